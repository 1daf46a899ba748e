import { describe } from "vitest";
import { findJavaSandbox, findJdk } from "../../src/run/java/jdk";

/** Like `describe`, but skipped without the tool. With REQUIRE_TOOLS set, its absence fails. */
export function describeWith(tool, found) {
  if (!found && process.env.REQUIRE_TOOLS) throw new Error(`These tests need ${tool}.`);
  return (name, tests) => describe.skipIf(!found)(found ? name : `${name} (needs ${tool})`, tests);
}

export const jdk = await findJdk().catch(() => undefined);
export const describeWithJdk = describeWith("a JDK", jdk);
export const hasSandbox = jdk !== undefined && typeof findJavaSandbox(jdk) !== "string";
export const describeWithSandbox = (name, tests) =>
  describeWith("bubblewrap", hasSandbox)(name, tests);
