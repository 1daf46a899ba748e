import { transform } from "sucrase";
import { describe } from "vitest";
import { fails } from "../support/programs";
import { DICE_UNRUN, diceScript, unbuiltDice } from "../support/scripts";
import { editedTs, gradingOf } from "../support/submissions";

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
    { notes: 1, says: ["src/play.ts was run"] },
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
    { "a.js": "let = ;", "b.js": GAME, "guess.js": "prompt('Dice?')" },
    { notes: 1, says: ["b.js was run"] },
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
    unbuiltDice(false, "DiceGame.ts, line 29", "const sum = = first"),
  );
  dice(
    "a file that is not there",
    { "dice.js": `require("./rules");\n${GAME}` },
    unbuiltDice(false, 'dice.js:1: cannot find "./rules"'),
  );
  dice("a namespace", { "dice.ts": `namespace Dice {\n${GAME}}` }, unbuiltDice(true, "namespace"));
  dice("a crash after an await", editedTs("dice", ["input.close()", "input.shut()"]), {
    failed: "runs",
    skipped: DICE_UNRUN,
    says: ["TypeError: input.shut is not a function (at DiceGame.ts:11)"],
  });
  dice("a wrong type is no fault", editedTs("dice", ["let multiplier", "let multiplier: string"]));
  wheel("a broken Game costs only the play checks", editedTs("wheel", ["let total", "let let"]), {
    failed: "compiles",
    skipped: "play-spins play-total play-wording",
    says: ["Game.ts, line 8"],
  });
  wheel(
    "a misnamed class",
    editedTs("wheel", ["class Game {", "class Spin {"]),
    fails("compiles", "Rename the class Spin to Game"),
  );
  mole(
    "a misnamed field",
    editedTs("mole", ["molesLeft", "moles"]),
    fails("members", "Declare molesLeft"),
  );
});
