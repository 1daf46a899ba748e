import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DiceGame, Game, GameWheel, WhackAMole } from "@course/games";
import { checkSolution } from "@course/games/grading";
import { median, row } from "./measure.js";

const ROUNDS = 7;
const GAMES = {
  dice: { main: "DiceGame", input: "50\n" },
  wheel: { main: "Runner", input: "play\n" },
  mole: { main: "WhackAMole", input: "-1 -1\n" },
};

const dice = new DiceGame();
const SOLUTIONS = {
  dice: { play: (wager) => dice.format(dice.play(wager)) },
  wheel: {
    create: (prizes) => new GameWheel(prizes),
    play: (wheel) => Game.format(Game.play(wheel)),
  },
  mole: { create: (attempts, size) => new WhackAMole(attempts, size) },
};

function seconds(command, args, input) {
  const start = performance.now();
  const { status, stderr } = spawnSync(command, args, { input });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return (performance.now() - start) / 1000;
}

const tool = (name) => (process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", name) : name);
const classes = mkdtempSync(join(tmpdir(), "games-bench-"));
console.log(`\nOne correct submission, ${spawnSync(tool("javac"), ["-version"]).stdout}`.trimEnd());
for (const [game, { main, input }] of Object.entries(GAMES)) {
  const folder = join("examples", game);
  const sources = readdirSync(folder)
    .filter((file) => file.endsWith(".java"))
    .map((file) => join(folder, file));
  const [plain, graded, scripts, imported] = [[], [], [], []];
  // Taking turns spreads any noise over both.
  for (let round = 0; round < ROUNDS; round++) {
    plain.push(
      seconds(tool("javac"), ["-d", classes, ...sources]) +
        seconds(tool("java"), ["-cp", classes, main], input),
    );
    graded.push(seconds(process.execPath, ["dist/cli.js", "grade", game, folder]));
    scripts.push(
      seconds(process.execPath, ["dist/cli.js", "grade", game, folder, "--language", "typescript"]),
    );
    const start = performance.now();
    await checkSolution(game, SOLUTIONS[game]);
    imported.push((performance.now() - start) / 1000);
  }
  row(`${game}: javac, then java`, median(plain), "s");
  row(`${game}: course-games grade`, median(graded), "s");
  row(`${game}: ratio`, median(graded) / median(plain), "×", "target: at most 1.5");
  row(`${game}: grade, in TypeScript`, median(scripts), "s");
  row(`${game}: TypeScript ÷ Java`, median(scripts) / median(graded), "×", "target: at most 0.5");
  row(`${game}: checkSolution`, median(imported) * 1000, "ms");
  row(
    `${game}: checkSolution ÷ grade`,
    median(imported) / median(graded),
    "×",
    "target: under 0.1",
  );
}
rmSync(classes, { recursive: true });
