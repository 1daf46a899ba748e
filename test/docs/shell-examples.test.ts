import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { BIN, folder, run, under } from "../support/cli";
import { model } from "../support/submissions";
import { zip } from "../support/zips";

const read = (file) => readFileSync(file, "utf8");
const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (file) => file.endsWith(".md") && read(file).includes("```sh"),
);

/** What the examples take for granted: some submissions, a gradebook, and the command itself. */
function classroom(page) {
  const mole = model("mole", ".ts");
  const settings = [...page.matchAll(/`(\w+\.json)`:\n\n```json\n(.*?)```/gs)].map(
    ([, name, text]) => [name, text],
  );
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
    "rubric.json": "{}",
    ...Object.fromEntries(settings),
    "bin/course-games": `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
    "bin/npx": '#!/bin/sh\nwhile [ "$1" != course-games ]; do shift; done\nexec "$@"\n',
  });
  for (const name of ["course-games", "npx"]) chmodSync(join(cwd, "bin", name), 0o755);
  return cwd;
}

it.runIf(process.platform !== "win32").each(PAGES)(
  "the commands in %s work as they stand",
  async (file) => {
    const page = read(file);
    const cwd = classroom(page);
    const env = { ...process.env, PATH: `${join(cwd, "bin")}:${process.env.PATH}` };
    const commands = page
      .match(/(?<=^```sh\n).*?(?=^```)/gms)
      .flatMap((block) => block.replaceAll("\\\n", "").split("\n"))
      // Installing and testing are what runs this test.
      .map((line) => line.replace("npm ci && ", ""))
      .filter((line) => /^[a-z]/.test(line) && !/^npm (test|install path)/.test(line));
    for (const command of commands) {
      // Status 1 is a grade. The input gives up a game of whack-a-mole.
      const { status, stderr } = await run("sh", ["-c", command], { cwd, env, input: "-1 -1\n" });
      expect(status, `${command}\n${stderr}`).toBeLessThan(2);
    }
    if (page.includes("filled.csv"))
      expect(read(join(cwd, "filled.csv"))).toMatch(/Ann,101,\d.*\nBo,102,\d/);
  },
);
