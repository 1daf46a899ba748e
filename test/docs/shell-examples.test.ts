import { chmodSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import manifest from "../../package.json";
import { folder, run } from "../support/cli";
import { stepsOf, TERM } from "../support/pages";

const read = (file) => readFileSync(file, "utf8");

/** Saves the page's files and runs its commands, those in sentences too. test/package/first-visit.test.ts has the other pages. */
async function follow(root, statusOf) {
  let cwd = root;
  // This npx starts at once, and never asks a registry.
  const tools = folder({ npx: '#!/bin/sh\nPATH="$ROOT/node_modules/.bin:$PATH" exec "$@"\n' });
  chmodSync(join(tools, "npx"), 0o755);
  const PATH = [tools, dirname(process.execPath), process.env.PATH].join(":");
  const env = {
    ...process.env,
    PATH,
    ROOT: root,
    npm_config_offline: "true",
    npm_config_audit: "false",
  };

  for (const { file, text, command } of stepsOf(TERM)) {
    if (file) {
      writeFileSync(join(cwd, file), text);
      continue;
    }
    const { status, stderr } = await run("sh", ["-c", command], { cwd, env });
    expect(status, `${command}\n${stderr}`).toBe(statusOf(command));
    if (command.startsWith("cd ")) cwd = join(cwd, command.slice("cd ".length));
  }
  for (const command of read(TERM).match(/(?<=[^`]`)(?:npx course-games|node check\.mjs)[^`]*/g)) {
    const options = { cwd: join(cwd, "lab"), env, input: "-1 -1\n" };
    const { status, stderr } = await run("sh", ["-c", command], options);
    expect(status, `${command}\n${stderr}`).toBe(statusOf(command));
  }
}

describe.runIf(process.platform !== "win32")("the commands", () => {
  it("on the teacher's page lead from the tarball alone to a filled gradebook", async () => {
    // Packed from a copy that does not build, which would replace dist under the other tests' feet.
    const copy = folder({ "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
    for (const path of ["dist", "examples"]) cpSync(path, join(copy, path), { recursive: true });
    const cwd = folder();
    await run("npm", ["pack", "--pack-destination", cwd], { cwd: copy });

    // Only the first submission is a model. Nobody in the practice class has followed the new rules.
    const statusOf = (command) =>
      /--class|report(?!.*--gradebook)|check\.mjs/.test(command) ? 1 : 0;
    await follow(cwd, statusOf);
    expect(read(join(cwd, "practice/filled.csv.1.bak"))).toMatch(/Ann,101,A,20.00\nBo,102,A,\d/);
    expect(read(join(cwd, "practice/filled.csv"))).toContain("Ann,101,A,23.00\nBo,102,A,16.00");
    expect(Object.keys(unzipSync(readFileSync(join(cwd, "practice/feedback.zip"))))).toEqual([
      "ann_101_9001_feedback.txt",
      "bo_102_9003_feedback.txt",
    ]);
  });
});
