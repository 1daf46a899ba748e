import { describe, expect, it } from "vitest";
import { CLASSES, fileOf } from "../../src/classroom/assignment/classes";
import { sourceOf } from "../../src/classroom/assignment/starter-sources";
import { chooseWork } from "../../src/classroom/choose/choose-work";
import { readHandIn } from "../../src/classroom/download/hand-in";
import { submissionsAt } from "../../src/classroom/download/submission";
import { readRules } from "../../src/grading/rules";
import { folder, under } from "../support/cli";
import { model } from "../support/submissions";
import { zip } from "../support/zips";

const HELLO = 'class Hello { public static void main(String[] a) { System.out.println("Hi"); } }';
const DICE = { java: model("dice")["DiceGame.java"], ts: model("dice", ".ts")["DiceGame.ts"] };
const starter = (game, language) =>
  Object.fromEntries(
    CLASSES[game].map((spec) => [fileOf(spec, language), sourceOf(spec, language)]),
  );

async function choose(game, files, more = {}) {
  const handIn = await readHandIn(...submissionsAt(folder(files)), folder());
  return chooseWork(handIn, { game, rules: readRules(), ...more });
}

describe.each(["dice", "wheel", "mole"])("for %s", (game) => {
  describe.each([".java", ".ts"])("work in %s", (extension) => {
    it.each(["java", "typescript"])(
      "beats a starter in %s, and a stray program",
      async (language) => {
        const files = {
          ...starter(game, language),
          "A.java": HELLO,
          ...under("a/b/", model(game, extension)),
        };
        const work = await choose(game, files, { language });
        expect(work.sources[0].path).toMatch(new RegExp(`^a/b/.*${extension}$`));
        const graded = Object.keys(under("a/b/", model(game, extension)));
        expect(work.remarksOn(graded)).toEqual({ notes: [], doubts: [] });
      },
    );
  });
});

it.each([
  ["DiceGame.java.txt", { "DiceGame.java.txt": DICE.java }],
  ["DiceGame.ts-1.txt", { "DiceGame.ts-1.txt": DICE.ts }],
  ["Lab.jar/DiceGame.java", { "Lab.jar": zip({ "DiceGame.java": DICE.java }) }],
  ["DiceGame.js", { ...starter("dice", "typescript"), "DiceGame.js": DICE.ts }],
  ["DiceGame.ts", { ...starter("dice", "typescript"), "dist/DiceGame.js": "function main() {}" }],
  ["DiceGame.ts", { "DiceGame.ts": "console.log('wager');", "dist/DiceGame.js": DICE.ts }],
  ["dist/DiceGame.js", { ...starter("dice", "typescript"), "dist/DiceGame.js": DICE.ts }],
  ["bin/DiceGame.java", { ...starter("dice", "java"), "bin/DiceGame.java": DICE.java }],
  [
    "Main.java",
    { "DiceGame.java": `/* ${DICE.java.replaceAll("*/", "")} */`, "Main.java": DICE.java },
  ],
  ["src/Main.java", { "old/DiceGame.java": DICE.java, "src/Main.java": DICE.java }],
  ["DiceGame.java", { "DiceGame.ts": DICE.ts, "DiceGame.java": DICE.java }],
  ["DiceGame.ts", { "DiceGame.ts": DICE.ts, "DiceGame.java": DICE.java, "package.json": "{}" }],
])("%s is the likeliest file", async (path, files) => {
  expect((await choose("dice", files)).sources[0].path).toBe(path);
});

describe("a lost point is in doubt", () => {
  const doubtsOn = async (files, more = {}) => {
    const work = await choose("dice", files, more);
    return work.remarksOn([work.sources[0].path]).doubts.join(" ");
  };
  const OTHER = DICE.java.replace("15", "16");
  const RULES = { dice: { highFrom: 100 } };

  it.each([
    ["took DiceGame.java, and not DiceGame (1).java", { "DiceGame (1).java": OTHER }],
    ["took DiceGame.java, and not DiceGame.ts", { "DiceGame.ts": DICE.ts }],
    ["a rules.json with other numbers", { "rules-1.json": JSON.stringify(RULES) }],
  ])("where %s", async (reason, files) => {
    expect(await doubtsOn({ "DiceGame.java": DICE.java, ...files })).toContain(reason);
  });

  it("where no file holds the game, or only a starter lies beside what cannot be opened", async () => {
    expect(await doubtsOn({ "A.java": HELLO, "lab.pdf": "" })).toContain("only A.java, lab.pdf");
    expect(await doubtsOn({ ...starter("dice", "java"), "lab.rar": "" })).toContain("lab.rar");
  });

  it.each([
    ["a copy that differs in its comments", { "b/DiceGame.java": `// Ann\r\n${DICE.java}` }, {}],
    ["a build's copy", { "bin/DiceGame.java": OTHER }, {}],
    ["a draft", { "Draft.java": 'class Draft { String wager = "Enter your wager"; }' }, {}],
    ["a language that was not asked for", { "DiceGame.ts": DICE.ts }, { language: "java" }],
    ["the rules in force", { "rules.json": JSON.stringify(RULES) }, { rules: readRules(RULES) }],
    ["an archive beside finished work", { "lab.rar": "" }, {}],
  ])("not for %s", async (_name, files, more) => {
    expect(await doubtsOn({ "DiceGame.java": DICE.java, ...files }, more)).toBe("");
  });
});
