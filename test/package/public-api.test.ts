import ts from "typescript";
import { expect, it } from "vitest";
import { CHECK_IDS } from "../../src/grading/checks";
import { cli } from "../support/cli";

/** What an entry point exports, by name, without private members. */
function declarations(file) {
  const program = ts.createProgram([file], {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
  });
  const [checker, printer] = [program.getTypeChecker(), ts.createPrinter({ removeComments: true })];
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((symbol) => checker.getAliasedSymbol(symbol).declarations)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .join("\n")
    .replace(/^ +private (?!constructor).*\n|^declare /gm, "");
}

async function usage(command) {
  const { stdout } = await cli([command, "--help"]);
  return stdout.match(/^Usage:.*|^ {2}--\S+( <.*?>)?/gm).join("\n");
}

// A change here is a change to what users rely on. Add, never remove; `npm run test:slow -- -u` records it.
it("the public API is as the committed report says", async () => {
  const sections = {
    "@course/games": declarations("dist/index.d.ts"),
    "@course/games/grading": declarations("dist/grading.d.ts"),

    "check ids": CHECK_IDS.join("\n"),
    commands: (
      await Promise.all(
        [
          "dice",
          "wheel",
          "mole",
          "check",
          "grade",
          "autograder",
          "report",
          "override",
          "handout",
          "starter",
        ].map(usage),
      )
    ).join("\n"),
  };
  const report = Object.entries(sections).map(([title, text]) => `## ${title}\n\n${text.trim()}\n`);
  await expect(report.join("\n")).toMatchFileSnapshot("../fixtures/public-api.txt");
});
