import { describe } from "vitest";
import { allAfter } from "../../support/checks";
import { brokenDice, diceScript, unbuiltDice } from "../../support/scripts";
import { editedTs, gradingOf } from "../../support/submissions";

const grades = gradingOf("dice");
const RL = 'require("readline").createInterface({ input: process.stdin, output: process.stdout })';

describe("a dice game passes that reads with", () => {
  const ways = {
    "a callback": `const rl = ${RL}; rl.question(QUESTION, (line) => { rl.close(); play(line); });`,
    "line events": `const rl = ${RL}; rl.setPrompt(QUESTION); rl.prompt(); rl.on("line", (line) => { play(line); rl.close(); }).on("close", () => process.exit(0));`,
    "for await": `console.log(QUESTION); for await (const line of ${RL}) { play(line); process.exit(); }`,
    promisify: `const rl = ${RL}; require("util").promisify(rl.question).call(rl, QUESTION).then(play).then(() => rl.pause());`,
    "readline/promises, at the top level": `import rl from "node:readline/promises"; import { stdin, stdout } from "node:process"; play(await rl.createInterface(stdin, stdout).question(QUESTION)); stdin.unref();`,
    "process.stdin":
      'console.log(QUESTION); process.stdin.on("data", (data) => { play(data.toString()); process.stdin.pause(); });',
    "fs.readSync":
      'console.log(QUESTION); const b = Buffer.alloc(99); play(b.toString("utf8", 0, require("fs").readSync(0, b)));',
    "the browser's prompt": "alert('Welcome!'); play(window.prompt(QUESTION));",
    "prompt-sync, inside a catch-all":
      'const prompt = require("prompt-sync")(); while (true) { try { play(prompt(QUESTION)); process.exit(); } catch {} }',
    "readline-sync":
      'const io = require("readline-sync"); if (io.keyInYNStrict("Ready?")) play(io.questionFloat(QUESTION));',
    "inquirer and chalk": `import inquirer from "inquirer"; import chalk from "chalk";
      const { go, wager } = await inquirer.prompt([{ type: "list", name: "go", message: "Menu", choices: ["Help", "Play"] }, { type: "number", name: "wager", message: chalk.bold.hex("#f00")(QUESTION), when: (all) => all.go == "Play" }]);
      if (go == "Play") play(wager);`,
    "a dynamic import, and colors":
      'require("colors"); import("inquirer").then((m) => m.default.prompt({ name: "w", message: QUESTION.green.bold })).then(({ w }) => play(w));',
    "a namespace import of prompt-sync, and colors/safe.js":
      'import * as promptSync from "prompt-sync"; import colors from "colors/safe.js"; play(promptSync()(colors.red(QUESTION)));',
    "a later inquirer, which validates the typed text":
      'const { w } = await require("inquirer").default.prompt({ name: "w", message: QUESTION, filter: Number, validate: (text) => text.trim() != "" }); play(w);',
    "a listener that plays at the exit, and exits again":
      'const typed = prompt(QUESTION); process.on("exit", () => { play(typed); process.exit(0); });',
    "a listener for rejections":
      'process.on("unhandledRejection", play); Promise.reject(prompt(QUESTION));',
    "a fallback for a file that is not there":
      'try { require("fs").readFileSync("best.txt"); } catch (error) { if (error instanceof Error) play(prompt(QUESTION)); }',
    "a require of its own":
      'import { createRequire } from "module"; const require = createRequire(import.meta.url); play(require("prompt-sync")()(QUESTION));',
    "pauses of every kind": `const end = Date.now() + 2000; while (Date.now() < end); console.clear();
      ${RL}.question(QUESTION, (wager) => { let ticks = 0; const timer = setInterval(async () => { if (++ticks < 30) return; clearInterval(timer); await require("timers/promises").setTimeout(60000); play(wager); process.exit(); }, 1000); });`,
    "a time limit on the player": `const limit = setTimeout(() => process.exit(1), 30000); ${RL}.question(QUESTION, (wager) => { clearTimeout(limit); play(wager); process.stdin.destroy(); });`,
  };
  for (const [name, program] of Object.entries(ways))
    grades(name, { "dice.js": diceScript(program) });
});

grades(
  "a lost point asks for review where a package was imitated",
  { "dice.js": diceScript('require("chalk"); play(prompt(QUESTION));').replace("< 15", "< 10") },
  { failed: "tier", review: true },
);

describe("input that cannot be served is named, with a review", () => {
  const unserved = (says) => brokenDice(says, { review: true });
  grades(
    "readFileSync",
    { "dice.js": diceScript('play(require("fs").readFileSync(0, "utf8"));') },
    unserved(/stopped at dice.js:10 .*readFileSync/),
  );
  grades(
    "reading to the end",
    {
      "dice.js": diceScript(
        'let all = ""; console.log(QUESTION); process.stdin.on("data", (d) => { all += d; }).on("end", () => play(all));',
      ),
    },
    unserved("to the end of its input"),
  );
  grades(
    "a web page",
    { "dice.js": diceScript('play(document.querySelector("input").value);') },
    unserved("document is not defined"),
  );
  grades(
    "another package",
    { "dice.js": diceScript('require("figlet");') },
    unbuiltDice(true, "imports figlet, a package that the grader lacks"),
  );
  gradingOf("mole")(
    "another package, which the mole's class does not need",
    editedTs("mole", [
      "/** A square",
      'import ask from "prompt"; const reader = ask.start(); /** A square',
    ]),
    { failed: "compiles", skipped: allAfter("mole/print-user"), review: true },
  );
  grades(
    "a feature that is lacking, even if only some runs need it",
    {
      "dice.js": diceScript(
        "const typed = prompt(QUESTION); play(typed); if (typed < 0) Math.later();",
      ),
    },
    { failed: "runs", review: true, says: ["the grader may lack that feature"] },
  );
  grades(
    "the model answer",
    { "dice.ts": 'import { DiceGame } from "@course/games"; new DiceGame();' },
    unbuiltDice(true, "model answer"),
  );
});

describe("a mole game passes that reads with", () => {
  const READ = 'await input.question("Row and column: ")';
  gradingOf("mole")(
    "a stopwatch running",
    editedTs(
      "mole",
      ["score = 0;", "seconds = 0; timer = setInterval(() => this.seconds++, 1000); score = 0;"],
      ["input.close();", "input.close(); clearInterval(game.timer);"],
    ),
  );
  gradingOf("mole")("a blocking prompt", editedTs("mole", [READ, 'prompt("Row and column: ")']));
  gradingOf("mole")(
    "inquirer's lists",
    editedTs("mole", [
      READ,
      'Object.values(await require("inquirer").prompt(["x", "y"].map((name) => ({ type: "list", name, message: name, choices: [-1, ...game.moleGrid.keys()] })))).join(" ")',
    ]),
  );
});

describe("input that is closed at the wrong time costs one check", () => {
  const NO_CLOSE = ["input.close();", ""];
  grades("in dice, never", editedTs("dice", NO_CLOSE), {
    failed: "runs",
    says: ["its input is still open"],
  });
  gradingOf("mole")("in a mole game, never", editedTs("mole", NO_CLOSE), {
    failed: "main-give-up",
    says: ["its input is still open"],
  });
});

gradingOf("mole")(
  "a missing await is named, and not taken for a missing loop",
  editedTs(
    "mole",
    ["while (game.molesLeft > 0", "(async () => { while (game.molesLeft > 0"],
    ["console.log(game.molesLeft === 0", "})(); console.log(game.molesLeft === 0"],
  ),
  {
    failed: "main-give-up main-win main-attempts",
    skipped: "main-hides",
    says: ["closed while a question waited"],
  },
);
