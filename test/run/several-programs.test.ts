import { describe, expect, it } from "vitest";
import { CLASSES, fileOf } from "../../src/classroom/assignment/classes";
import { sourceOf } from "../../src/classroom/assignment/starter-sources";
import { under } from "../support/cli";
import { edited, editedTs, gradeFiles, model } from "../support/submissions";
import { describeWithJdk } from "../support/tools";
import { zip } from "../support/zips";

const starter = (game, language) =>
  Object.fromEntries(
    CLASSES[game].map((spec) => [fileOf(spec, language), sourceOf(spec, language)]),
  );
const renamed = (files, to) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path.replace(/\.\w+$/, to), text]),
  );

const STARTER = { ...starter("mole", "typescript"), "README.md": "", "package.json": "{}" };
const RIGHT = model("mole", ".ts")["WhackAMole.ts"];
const FAULTY = RIGHT.replace("this.score++", "");

/** The files that counted, the points lost, and any doubt. */
async function outcomeOf(game, files, options) {
  const {
    files: graded,
    score,
    maxScore,
    doubts = [],
  } = await gradeFiles(game, files, {}, options);
  return [graded.join(), maxScore - score, ...doubts];
}

describe("the work is found", () => {
  it.each(["test.ts", "Test/WhackAMole.ts", "WhackAMole.ts-1.txt", "dist/WhackAMole.mts"])(
    "as %s beside the starter",
    async (path) => {
      expect(await outcomeOf("mole", { ...STARTER, [path]: RIGHT })).toEqual([path, 0]);
    },
  );

  it.each([
    ["old/WhackAMole.ts", "WhackAMole.ts"],
    ["WhackAMole.ts", "WhackAMole (1).ts"],
  ])("whether it is %s or %s", async (a, b) => {
    expect(await outcomeOf("mole", { [a]: RIGHT, [b]: FAULTY })).toEqual([a, 0]);
    expect(await outcomeOf("mole", { [a]: FAULTY, [b]: RIGHT })).toEqual([b, 0]);
  });

  it("among copies of several files in one folder", async () => {
    const faulty = editedTs("wheel", ["Total prize", "Total Prize"], ["Prize Amount", "Prize"]);
    const files = { ...faulty, ...renamed(model("wheel", ".ts"), " (1).ts") };
    expect(await outcomeOf("wheel", files)).toEqual([
      "Game (1).ts,GameWheel (1).ts,Slice (1).ts",
      0,
    ]);
  });

  it("but never in a build's copy of the student's source, nor in a test", async () => {
    const files = {
      "WhackAMole.ts": FAULTY,
      "dist/WhackAMole.js": "/* mole */",
      "mole.test.ts": 'import "vitest"; import "./WhackAMole.ts";',
    };
    expect(await outcomeOf("mole", files)).toEqual(["WhackAMole.ts", 1]);
  });

  it("beside long words, which no pattern may be slow on", async () => {
    const word = "a".repeat(1_000_000);
    const files = { "package.json": `{"name": "${word}"}`, "mole.ts": `// ${word}\n${RIGHT}` };
    expect(await outcomeOf("mole", files)).toEqual(["mole.ts", 0]);
  });

  it("with the members that its class inherits", async () => {
    const source = RIGHT.replace("class WhackAMole", "class Board").replace(
      "async function main",
      "class WhackAMole extends Board { constructor(a, b) { super(a, b); } }\nasync function main",
    );
    expect(source).toContain("extends Board");
    expect(await outcomeOf("mole", { "mole.ts": source })).toEqual(["mole.ts", 0]);
  });
});

describe("a lost point asks for review", () => {
  const RULES = { mole: { attempts: 40 } };
  it.each([
    ["the work may be in WhackAMole.txt", { ...STARTER, "WhackAMole.txt": RIGHT }],
    ["lab.rar is an archive", { "WhackAMole.ts": FAULTY, "lab.rar": "" }],
    [
      "could not be fully judged: b.ts",
      { "WhackAMole.ts": FAULTY, "b.ts": `import "blessed";${RIGHT}` },
    ],
    ["There is only a.js, lab.pdf", { "a.js": "", "lab.pdf": "" }],
    [
      "a rules.json with other numbers",
      { "WhackAMole.ts": FAULTY, "rules-1.json": JSON.stringify(RULES) },
    ],
  ])("where %s", async (reason, files) => {
    expect((await outcomeOf("mole", files)).slice(2).join()).toContain(reason);
  });

  it("where programs were left untried, and a note names them all", async () => {
    const copies = [..."abcdef"].map((name) => [`${name}.js`, `class WhackAMole {} // ${name}`]);
    expect(await gradeFiles("mole", Object.fromEntries(copies))).toMatchObject({
      doubts: [expect.stringContaining("too many programs")],
      notes: [
        expect.stringMatching(/best counts: a.js .*Also graded: b.js .*e.js .*Not graded: f.js/),
      ],
    });
  });

  it("not for the starter's own files, a worse copy, or the rules in force", async () => {
    expect(await outcomeOf("mole", STARTER)).toHaveLength(2);
    const files = {
      "a.ts": FAULTY,
      "b.ts": FAULTY.replace("this.molesLeft++", ""),
      "rules.json": JSON.stringify(RULES),
    };
    expect(await outcomeOf("mole", files, { rules: RULES })).toEqual(["a.ts", expect.any(Number)]);
  });
});

describeWithJdk("in Java, the work is found", () => {
  it("in a jar, beside a starter and a program in another language", async () => {
    const files = { ...starter("mole", "java"), "mole.ts": FAULTY, "Lab.jar": zip(model("mole")) };
    expect(await outcomeOf("mole", files)).toEqual(["Lab.jar/WhackAMole.java", 0]);
  });

  it("with all its files from one folder", async () => {
    const game = edited("wheel", ["Total prize", "Total Prize"]);
    const wheel = edited("wheel", ["Prize Amount", "Prize"]);
    const [files, lost] = await outcomeOf("wheel", { ...game, ...under("old/", wheel) });
    expect([files, lost]).toEqual(["Game.java,GameWheel.java,Slice.java", 1]);
  });

  it("with the members that it has from a base class and an interface", async () => {
    const files = {
      "Shown.java": `interface Shown { char[][] rows();
        default void printGrid() { for (char[] row : rows()) System.out.println(row); }
        default void printGridToUser() { for (char[] row : rows()) System.out.println(new String(row).replace('M', '*')); } }`,
      "Moles.java": `abstract class Moles implements Shown { int score, molesLeft, attemptsLeft; char[][] moleGrid;
        public char[][] rows() { return moleGrid; }
        boolean place(int x, int y) { if (moleGrid[x][y] != '*') return false; moleGrid[x][y] = 'M'; return ++molesLeft > 0; }
        void whack(int x, int y) { if (moleGrid[x][y] == 'M') { moleGrid[x][y] = 'W'; score++; molesLeft--; } } }`,
      "Lab.java": `class WhackAMole extends Moles {
        WhackAMole(int attempts, int size) { attemptsLeft = attempts; moleGrid = new char[size][size]; for (char[] row : moleGrid) java.util.Arrays.fill(row, '*'); }
        void whack(int x, int y) { attemptsLeft--; super.whack(x, y); }
        public static void main(String[] args) { var game = new WhackAMole(50, 10); var keys = new java.util.Scanner(System.in);
          while (game.molesLeft < 10) game.place((int) (Math.random() * 10), (int) (Math.random() * 10));
          System.out.println("50 attempts");
          while (game.molesLeft > 0 && game.attemptsLeft > 0) { int x = keys.nextInt(), y = keys.nextInt(); if (x < 0) break; game.whack(x, y); }
          game.printGrid(); } }`,
    };
    expect(await outcomeOf("mole", files)).toEqual(["Lab.java,Moles.java,Shown.java", 0]);
  });
});
