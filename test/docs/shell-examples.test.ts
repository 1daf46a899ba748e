import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import manifest from "../../package.json";
import { BIN, folder, run, under } from "../support/cli";
import { model } from "../support/submissions";
import { hasSandbox } from "../support/tools";
import { zip } from "../support/zips";

const read = (file) => readFileSync(file, "utf8");
const TERM = "docs/a-term.md";
const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (file) => file.endsWith(".md") && file !== TERM && read(file).includes("```sh"),
);

/** A fenced block, perhaps after the name under which to save it, as in "`rules.json`:". */
const BLOCK = /(?:`(?<name>[\w.]+)`:\n\n)?^```(?<kind>\w+)\n(?<text>.*?)^```/gms;

/** Saves a page's files and runs its commands, in the page's order. */
async function follow(page, cwd, bin, statusOf) {
  // This npx starts at once, and never asks a registry.
  const tools = folder({
    npx: '#!/bin/sh\nwhile [ "$1" != course-games ]; do shift; done\nexec "$@"\n',
    "course-games": `#!/bin/sh\nexec ${bin} "$@"\n`,
  });
  for (const name of readdirSync(tools)) chmodSync(join(tools, name), 0o755);
  const PATH = [tools, dirname(process.execPath), process.env.PATH].join(":");
  const env = { ...process.env, PATH, npm_config_offline: "true", npm_config_audit: "false" };

  for (const { groups } of read(page).matchAll(BLOCK)) {
    if (groups.kind !== "sh") {
      if (groups.name) writeFileSync(join(cwd, groups.name), groups.text);
      continue;
    }
    const commands = groups.text
      .replaceAll("\\\n", "")
      .split("\n")
      // Installing and testing are what runs this test.
      .map((line) => line.replace("npm ci && ", ""))
      .filter((line) => /^[a-z]/.test(line) && !/^npm (test|install path)/.test(line));
    for (const line of commands) {
      // The teacher's page must work as it is. Elsewhere, a class stands for a real one.
      const isClass = page !== TERM && /grade \w+ (?:--class|\S+\/ )/.test(line);
      const command = isClass && !hasSandbox ? `${line} --no-sandbox` : line;
      // The input gives up a game of whack-a-mole.
      const { status, stderr } = await run("sh", ["-c", command], { cwd, env, input: "-1 -1\n" });
      expect(status, `${command}\n${stderr}`).toBe(statusOf(command));
    }
  }
}

describe.runIf(process.platform !== "win32")("the commands", () => {
  it.each(PAGES)("in %s work on model solutions", async (page) => {
    const mole = model("mole", ".ts");
    const cwd = folder({
      ...mole,
      ...under("alice/", mole),
      ...under("examples/mole/", mole),
      "bob.zip": zip(mole),
      "submissions.zip": zip({
        "ann_101_9001_mole.ts": mole["WhackAMole.ts"],
        "bo_102_9002_mole.ts": mole["WhackAMole.ts"],
      }),
      "export.csv": "Student,ID,Moles (5)\nPoints Possible,,10.00\nAnn,101,\nBo,102,\n",
    });
    await follow(page, cwd, `"${process.execPath}" "${BIN}"`, () => 0);
    if (read(page).includes("filled.csv")) {
      expect(read(join(cwd, "filled.csv"))).toContain("Ann,101,10.00\nBo,102,10.00");
    }
  });

  it("on the teacher's page lead from the tarball alone to a filled gradebook", async () => {
    // Packed from a copy that does not build, which would replace dist under the other tests' feet.
    const copy = folder({ "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
    for (const path of ["dist", "examples"]) cpSync(path, join(copy, path), { recursive: true });
    const cwd = folder();
    await run("npm", ["pack", "--pack-destination", cwd], { cwd: copy });

    // Only the first submission is a model. Nobody in the practice class has followed the new rules.
    const statusOf = (command) => (/--class|report|check\.mjs/.test(command) ? 1 : 0);
    await follow(TERM, cwd, "node_modules/.bin/course-games", statusOf);
    expect(read(join(cwd, "filled.csv"))).toMatch(/Ann,101,A,20.00\nBo,102,A,\d/);
    expect(read(join(cwd, "refilled.csv"))).toContain("Ann,101,A,23.00\nBo,102,A,16.00");
    expect(Object.keys(unzipSync(readFileSync(join(cwd, "feedback-2.zip"))))).toEqual([
      "ann_101_9001_feedback.txt",
      "bo_102_9003_feedback.txt",
    ]);
  });
});
