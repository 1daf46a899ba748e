import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, it } from "vitest";
import { CHECK_IDS } from "../../src/grading/checks";
import { cli } from "../support/cli";

function declarations(file) {
  const source = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  return ts
    .createPrinter({ removeComments: true })
    .printFile(source)
    .replace(/(?<=^export \{.*,) /gm, "\n    ");
}

async function usage(command) {
  const { stdout } = await cli([command, "--help"]);
  return stdout.match(/^Usage:.*|^ {2}--\S+( <.*?>)?/gm).join("\n");
}

// A change here is a change to what users rely on. Add, never remove; `npm test -- -u` records it.
it("the public API is as the committed report says", async () => {
  const sections = {
    "@course/games": declarations("dist/index.d.ts"),
    "@course/games/grading": declarations("dist/grading.d.ts"),
    "shared types": readdirSync("dist")
      .filter((file) => /-.*\.d\.ts$/.test(file))
      .map((file) => declarations(`dist/${file}`))
      .join(""),
    "check ids": CHECK_IDS.join("\n"),
    commands: (
      await Promise.all(
        ["dice", "wheel", "mole", "check", "grade", "autograder", "report", "handout"].map(usage),
      )
    ).join("\n"),
  };
  const report = Object.entries(sections).map(([title, text]) => `## ${title}\n\n${text.trim()}\n`);
  await expect(report.join("\n")).toMatchFileSnapshot("../fixtures/public-api.txt");
});
