import { describe, expect, it } from "vitest";
import { told } from "../../support/reports";
import { edited, editedTs, gradeFiles } from "../../support/submissions";
import { describeWithJdk } from "../../support/tools";

// Each row plants a fault in a model solution. It gives the check that fails, what the line has to
// do with the failure, and a piece of text that only that line has.

const BOTH = [
  ["dice", "tier", "print", '"Small bet."', [["wager < 15", "wager <= 15"]]],
  ["dice", "payout", "print", "You won", [["multiplier = 10", "multiplier = 12"]]],
  ["dice", "wording", "print", "Enter yuor", [["Enter your", "Enter yuor"]]],
  ["dice", "wording", "declaration", / main\(.*\{/, [["wager = 0;", "return;"]]],
  // Two statements print these words, and only one is wrong.
  ["dice", "outcome", "print", "// second", [['"Draw.");', '"Small Winner."); // second']]],
  ["wheel", "play-total", "print", "Total prize", [["total *= 2", "total *= 3"]]],
  ["wheel", "play-wording", "declaration", /static.* play\(/, [[/^.*Three .*$/gm, ""]]],
  ["wheel", "sort", "declaration", / sort\(\)/, [[/pile\.sort.*/g, ""]]],
  [
    "wheel",
    "to-string",
    "declaration",
    "// wheel",
    [
      [/ - (?=" \+ slices|\$\{slice\})/g, ": "],
      [/(?<=toString.*\{)(?=\s+(?:List|return this.slices))/g, " // wheel"],
    ],
  ],
  ["mole", "whack", "declaration", / whack\(.*\{/, [["score++", "score--"]]],
  ["mole", "constructor", "declaration", "numAttempts", [["= numAttempts", "= 9"]]],
  [
    "mole",
    "members",
    "declaration",
    /printGridtoUser\(\).*\{/,
    [["printGridToUser", "printGridtoUser"]],
  ],
  ["mole", "main-win", "wait", /x = input.nextInt|input.question/, [["game.molesLeft > 0 &&", ""]]],
  ["mole", "main-win", "end", /Game over/, [["game.molesLeft > 0", "game.molesLeft > 1"]]],
];

const JAVA = [
  ["mole", "print-user", "print", "line.trim()", [["print(false)", "print(true)"]]],
  ["mole", "main-hides", "print", "line.trim()", [["game.printGridToUser()", "game.printGrid()"]]],
  ["wheel", "sort", "stop", "pile.get(9)", [["pile.sort(", "pile.get(9); pile.sort("]]],
  [
    "wheel",
    "sort",
    "stop",
    "while (true)",
    [["void sort() {", "void sort() {\nif (currentPos >= 0) while (true) {}\n"]],
  ],
  ["wheel", "play-spins", "stop", "% 21", [["slices.get(currentPos)", "slices.get(20 % 21)"]]],
];

const TYPESCRIPT = [
  ["mole", "print-user", "print", '"M", "?"', [['"M", "*"', '"M", "?"']]],
  ["mole", "main-hides", "print", 'join(" "));', [["game.printGridToUser()", "game.printGrid()"]]],
  ["wheel", "sort", "stop", "pile[9]", [["pile.sort(", "pile[9].getColor(); pile.sort("]]],
  [
    "wheel",
    "sort",
    "stop",
    "while (true)",
    [["sort(): void {", "sort(): void {\nwhile (true) {}\n"]],
  ],
  ["wheel", "play-spins", "stop", "null.x", [["const step =", "null.x; const step ="]]],
];

function onlyLineWith(files, clue) {
  const found = Object.entries(files).flatMap(([file, text]) =>
    text.split("\n").flatMap((code, index) => {
      const fits = typeof clue === "string" ? code.includes(clue) : clue.test(code);
      return fits ? { source: { file, line: index + 1 }, sourceText: code.trim() } : [];
    }),
  );
  expect(found).toHaveLength(1);
  return found[0];
}

async function evidenceOf(game, check, files) {
  const report = await gradeFiles(game, files, { runSeconds: 1 });
  const { status, evidence } = report.checks.find(({ id }) => id === `${game}/${check}`);
  expect(status, told(report)).toBe("failed");
  return evidence;
}

function pointsAtTheLine(edit, rows, [helperFile, helper], greeting) {
  it.each(rows)("%s/%s: %s", async (game, check, sourceKind, clue, edits) => {
    const files = edit(game, ...edits);
    expect(await evidenceOf(game, check, files)).toMatchObject({
      sourceKind,
      ...onlyLineWith(files, clue),
    });
  });

  it("also where a helper in another folder prints it", async () => {
    const files = {
      ...edit("dice", ["wager < 15", "wager < 9"], ...greeting),
      [helperFile]: helper,
    };
    expect(await evidenceOf("dice", "tier", files)).toMatchObject(onlyLineWith(files, "(text)"));
  });

  it("with a caret for a compiler error", async () => {
    const files = edit("mole", [/(?<=printGrid\(\).*\{)/g, "\tcount(1 2);"]);
    const { source, sourceText } = onlyLineWith(files, "count(");
    const evidence = await evidenceOf("mole", "compiles", files);
    const [, code, caret] = evidence.actual.split("\n");
    expect(evidence.source).toEqual(source);
    expect(code.trim()).toBe(sourceText.replace("\t", " "));
    expect(code.slice(caret.length - 1).trim()).toBe("2);");
  });

  it("but at none for unfair dice", async () => {
    const files = edit("dice", [/(?<=first =).*/g, " 3;"]);
    expect(await evidenceOf("dice", "fair", files)).not.toHaveProperty("source");
  });
}

describeWithJdk("in Java, a failure points at its line", () => {
  const helper =
    "class Out {\r\n  static void say(String text) {\r\n    System.out.println(text);\r\n  }\r\n}";
  pointsAtTheLine(
    edited,
    [...BOTH, ...JAVA],
    ["my util/Out (1).java", helper],
    [["System.out.println", "Out.say"]],
  );

  it("with a caret under a name that is not declared", async () => {
    const files = edited("mole", ["void printGrid() {", "void printGrid() { scroe++;"]);
    const [, code, caret] = (await evidenceOf("mole", "compiles", files)).actual.split("\n");
    expect(code.slice(caret.length - 1)).toBe("scroe++;");
  });
});

describe("in TypeScript, a failure points at its line", () => {
  const helper = "export function say(text: string): void {\r\n  console.log(text);\r\n}";
  pointsAtTheLine(
    editedTs,
    [...BOTH, ...TYPESCRIPT],
    ["my util/out.ts", helper],
    [
      ["console.log", "say"],
      ["function rollDie", 'import { say } from "./my util/out.ts";\nfunction rollDie'],
    ],
  );
});
