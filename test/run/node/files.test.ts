import { transform } from "sucrase";
import { describe } from "vitest";
import { allAfter } from "../../support/checks";
import { fails } from "../../support/programs";
import { diceScript, unbuiltDice } from "../../support/scripts";
import { editedTs, gradingOf } from "../../support/submissions";

const [dice, wheel, mole] = ["dice", "wheel", "mole"].map(gradingOf);
const GAME = diceScript("play(prompt(QUESTION));");
const NO_MODULES = [
  [/^import .*"\.\/.*/gm, ""],
  [/^export /gm, ""],
];
const stripped = (text) =>
  transform(text, { transforms: ["typescript"], disableESTransforms: true }).code;

describe("correct code passes", () => {
  const { "Runner.ts": _, ...classes } = editedTs("wheel", ...NO_MODULES);
  wheel("as one script that also plays", {
    "all.ts": `${Object.values(classes).join("\n")} const wheel = new GameWheel(); while (prompt("Again?") !== "n") Game.play(wheel);`,
  });
  wheel(
    "as the scripts of a web page",
    Object.fromEntries(
      Object.entries(classes).map(([name, text]) => [
        `js/${name.replace(".ts", ".js")}`,
        stripped(text),
      ]),
    ),
  );
  wheel(
    "with default exports, and imports that end in .js or in nothing",
    editedTs(
      "wheel",
      ["export class Slice", "export default class Slice"],
      ['{ Slice } from "./Slice.ts"', 'Slice from "./slice.js"'],
      ['Game.ts"', 'Game"'],
    ),
  );
  wheel("with CommonJS and a module mixed, and prizes in JSON", {
    ...editedTs(
      "wheel",
      ["export class Slice", "module.exports = class Slice"],
      ['import { Slice } from "./Slice.ts"', 'const Slice = require("./Slice")'],
      [/\[\s+4000[^\]]*\]/g, 'require("./prizes.json")'],
    ),
    "prizes.json": JSON.stringify([...Array(20).keys()]),
  });
  wheel(
    "with an enum, parameter properties and #private fields",
    editedTs(
      "wheel",
      [
        'const COLORS = ["black", "red", "blue"]',
        'enum Color { Black = "black", Red = "red", Blue = "blue" } const COLORS = Object.values(Color)',
      ],
      [
        /private readonly color[\s\S]*= prizeAmount;/g,
        "constructor(private color: string, private prizeAmount: number) {",
      ],
      ["private readonly slices", "#parts"],
      ["this.slices.", "this.#parts."],
      [/this\.slices\b/g, "this.#parts"],
      ["getSlice", "partAt"],
    ),
  );
  wheel(
    "with play as a function",
    editedTs(
      "wheel",
      [/export class Game \{\s+static/g, "export function"],
      ["money!`); } } }", "money!`); } }"],
    ),
  );
  wheel("with play as a method of a game", editedTs("wheel", ["static play", "play"]));

  mole(
    "with #private fields",
    editedTs("mole", [/(?<=^ {2}|this\.)(?=score|moleGrid)/gm, "#"], ["game.score", "0"]),
  );
  mole(
    "with methods that are fields",
    editedTs("mole", [
      "whack(x: number, y: number): void {",
      "whack = (x: number, y: number) => {",
    ]),
  );
  const [body, main] = editedTs("mole")["WhackAMole.ts"].split("async function main");
  mole(
    "beside a file that only tries the class",
    {
      "src/WhackAMole.ts": body,
      "src/demo.ts": 'import { WhackAMole } from "./WhackAMole"; new WhackAMole(3, 3).printGrid();',
      "src/play.ts": `import { WhackAMole } from "./WhackAMole"; ${body.split("\n")[0]} async function main${main}`,
    },
    { notes: 1 },
  );
  mole("in the style of prototypes, behind require.main", {
    "mole.js": `function WhackAMole(attempts, size) {
      Object.assign(this, { score: 0, molesLeft: 0, attemptsLeft: attempts });
      this.moleGrid = [...Array(size)].map(() => Array(size).fill("*"));
    }
    WhackAMole.prototype.place = function (x, y) { return this.moleGrid[x][y] == "*" && !!(this.moleGrid[x][y] = "M", ++this.molesLeft); };
    WhackAMole.prototype.whack = function (x, y) { this.attemptsLeft--; if (this.moleGrid[x]?.[y] == "M") { this.moleGrid[x][y] = "W"; this.score++; this.molesLeft--; } };
    WhackAMole.prototype.printGrid = function () { console.table(this.moleGrid); };
    WhackAMole.prototype.printGridToUser = function () { return this.moleGrid.map((row) => row.join("").replace(/M/g, "*")); };
    if (require.main === module) {
      game = new WhackAMole(50, 10);
      while (game.molesLeft < 10) game.place(Math.random() * 10 | 0, Math.random() * 10 | 0);
      while (game.molesLeft && game.attemptsLeft) {
        [x, y] = prompt(game.attemptsLeft + " attempts: ").split(",").map(Number);
        if (x == -1) { game.printGrid(); break; }
        game.whack(x, y);
      }
    }`,
  });

  dice("beside its compiled copy, tests and settings", {
    "dice.ts": GAME,
    "dice.js": "throw 1",
    "dist/dice.js": "throw 1",
    "dice.test.ts": 'import "./dice"; import "vitest";',
    "jest.config.js": "module.exports = {",
    "node_modules/x/index.js": "throw 1",
    "package.json": '{"main": "index.js"}',
  });
  dice(
    "among other programs, one of them broken",
    {
      "a.js": "let = ;",
      "b.js": GAME,
      "guess.js": "prompt('Dice?')",
    },
    { fullSample: true },
  );
  dice("alone in a file that is named like a test", { "test.js": GAME });
  dice("that reads a file beside its source", {
    "src/dice.js": `console.log(require("fs").readFileSync(__dirname + "/logo.txt", "utf8"), process.hrtime());\n${GAME}`,
    "src/logo.txt": "DICE",
  });
  mole(
    "behind a module's test for being the main one",
    editedTs("mole", [
      /^main\(\);/gm,
      'if (process.argv[1] === require("url").fileURLToPath(import.meta.url)) await main();',
    ]),
  );
  dice("with a package that it can do without", {
    "dice.js": `try { require("figlet"); } catch {}\n${GAME}`,
  });
});

describe("a fault is named, with the student's own file and line", () => {
  dice(
    "a syntax error",
    editedTs("dice", ["const sum =", "const sum = ="]),
    unbuiltDice(true, "DiceGame.ts, line 29", "const sum = = first", "not tsc"),
  );
  dice(
    "a syntax error in JavaScript, whose parser is exact",
    { "dice.js": `let = = 1;\n${GAME}` },
    unbuiltDice(false, "Fix the compiler error in dice.js, line 1"),
  );
  dice(
    "a file that is not there",
    { "dice.js": `require("./rules");\n${GAME}` },
    unbuiltDice(true, 'dice.js:1: cannot find "./rules"', "was not handed in"),
  );
  dice(
    "a file whose name is misspelled",
    { "dice.js": `require("./rulez");\n${GAME}`, "rules.js": "" },
    unbuiltDice(false, 'cannot find "./rulez"'),
  );
  dice("a crash after an await", editedTs("dice", ["input.close()", "input.shut()"]), {
    failed: "runs",
    skipped: allAfter("dice/runs"),
    review: true,
    says: ["stopped at DiceGame.ts:11", "TypeError: input.shut is not a function"],
  });
  dice("a wrong type is no fault", editedTs("dice", ["let multiplier", "let multiplier: string"]));
  wheel("a broken Game costs only the play checks", editedTs("wheel", ["let total", "let let"]), {
    failed: "compiles",
    skipped: allAfter("wheel/sort"),
    review: true,
    says: ["Game.ts, line 8"],
  });
  wheel(
    "a misnamed class",
    editedTs("wheel", ["class Game {", "class Spin {"]),
    fails("compiles", "Rename the class Spin to Game"),
  );
  wheel(
    "a misnamed wheel",
    editedTs("wheel", [/GameWheel(?!\.ts)/g, "Wheel"]),
    fails("compiles", "Rename the class Wheel to GameWheel"),
  );
  mole(
    "a misnamed field",
    editedTs("mole", ["molesLeft", "moles"]),
    fails("members", "Declare molesLeft"),
  );
});

describe("modules work as they do in Node", () => {
  const asking = (start) => diceScript(`${start}; play(prompt(question));`);
  const QUESTION = '"Enter your wager amount: "';
  dice("with names that end as a second upload's do", {
    "dice.ts": asking(
      'import { a } from "./part-1"; import { b } from "./part-2"; let question = a + b',
    ),
    "part-1.ts": 'export const a = "Enter your ";',
    "part-2.ts": 'export const b = "wager amount: ";',
  });
  dice("with a second upload of an imported file", {
    "dice.ts": asking('import { question } from "./words"'),
    "words-1.ts": `export const question = ${QUESTION};`,
  });
  for (const mark of ["-1-1", "-7-0b9e6c2a-1f3d-4c5e-8a7b-9d0e1f2a3b4c"]) {
    dice(`with an imported file that Canvas marked ${mark}`, {
      "dice.ts": asking('import { question } from "./part-1.ts"'),
      [`part-1${mark}.ts`]: `export const question = ${QUESTION};`,
    });
  }
  dice("with an alias for a folder", {
    "src/dice.ts": asking('import { question } from "@/words"'),
    "src/words.ts": `export const question = ${QUESTION};`,
  });
  dice("with an await at the top of a file that is imported by an import", {
    "dice.mjs": asking('import { question } from "./words.mjs"'),
    "words.mjs": 'import { late } from "./late.mjs"; export const question = late;',
    "late.mjs": `export const late = await new Promise((done) => setTimeout(done, 5, ${QUESTION}));`,
  });
  dice("with an await at its own top, and a constant from another file", {
    "dice.mjs": `${asking('import { question } from "./words.mjs"')}; await 0;`,
    "words.mjs": `export const question = ${QUESTION};`,
  });
  dice("with an import below its first use", {
    "dice.ts": `${asking("")}\nimport {\n  question, // the prompt\n} from "./words"`,
    "words.ts": `export const question = ${QUESTION};`,
  });
  for (const test of [
    'import.meta.url === "file://" + process.argv[1]',
    'process.argv[1]?.endsWith("dice.js")',
    '!(import.meta.url !== "file:///" + process.argv[1])',
  ]) {
    dice(`behind ${test}`, {
      "my lab/dice.ts": diceScript(`if (${test}) play(prompt(QUESTION));`),
    });
  }
});

describe("TypeScript means what it means to tsc", () => {
  const withClass = (code) => ({ "dice.ts": diceScript(`${code}; play(prompt(question));`) });
  dice(
    "with a field that reads a parameter property, beside a # and an @ in a comment",
    withClass(`// Lab #3, @author A, namespace x
      class Words { text = this.start + "amount: "; constructor(private start: string) {} }
      const question = new Words("Enter your wager ").text`),
  );
  dice(
    "with a static block that reads a static field",
    withClass(
      "class Words { static a = QUESTION; static b; static { Words.b = Words.a.trim(); } } const question = Words.b",
    ),
  );
  for (const [what, code] of [
    ["a namespace", "\n  namespace Words { export const question = QUESTION; }"],
    ["a decorator", "const same = (f) => f;\nclass Words { @same ask() {} }"],
  ]) {
    dice(
      `or asks for review, as ${what} does`,
      withClass(code),
      unbuiltDice(true, `dice.ts:11: ${what}`),
    );
  }
});
