import type { BatchEnvironment } from "../classroom/graders";
import { CliError } from "../os/cli-error";
import { findSandbox } from "../os/sandbox";
import { warn } from "./warn";

interface SandboxFlags {
  readonly sandbox?: boolean;
}

/**
 * What to do without a sandbox. One named submission runs, as it would by hand. A class is refused,
 * at once, until the teacher has said --no-sandbox.
 */
export function sandboxPolicy(
  { sandbox }: SandboxFlags,
  isClass: boolean,
  uid: number | undefined,
): BatchEnvironment["chooseSandbox"] {
  const choose: BatchEnvironment["chooseSandbox"] = (find) => {
    const found = sandbox === false ? undefined : find();
    if (typeof found !== "string") return found;
    if (sandbox) throw new CliError(`--sandbox was asked for, but ${found}.`);
    if (isClass) {
      throw new CliError(
        `There is no sandbox: ${found}.\nWithout one, each student's code has your permissions: it can read, change and send your files and the other students' work. To grade all the same, add --no-sandbox.`,
      );
    }
    warn(`This code runs with your own permissions. There is no sandbox: ${found}.`);
    return undefined;
  };
  if (isClass) choose(() => findSandbox([], ["/bin/sh", "-c", ":"], uid));
  return choose;
}
