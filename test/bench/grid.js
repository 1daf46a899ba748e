import { execFileSync } from "node:child_process";
import { GameWheel, JavaRandom, WhackAMole } from "@course/games";
import { do_not_optimize } from "mitata";
import { median, race, row } from "./measure.js";

const rng = new JavaRandom(42);
const empty = (size) => new WhackAMole(Number.MAX_SAFE_INTEGER, size, { rng });

/** Times a call that changes each cell once, on fresh games of a million cells in all. */
function onceEachCell(size, prepare, act) {
  return median(
    Array.from({ length: 7 }, () => {
      const games = Array.from({ length: 1e6 / size ** 2 }, () => prepare(size));
      const start = performance.now();
      let sum = 0;
      for (const game of games) for (let x = 0; x < size; x++) sum += act(game, x, size);
      do_not_optimize(sum);
      return performance.now() - start;
    }),
  );
}

function filled(size) {
  const game = empty(size);
  game.placeRandomly(size ** 2);
  return game;
}

// Each loop is written out, so that its call can be inlined.
const CALLS = {
  place: [
    empty,
    (game, x, size) => {
      let placed = 0;
      for (let y = 0; y < size; y++) placed += game.place(x, y);
      return placed;
    },
  ],
  whack: [
    filled,
    (game, x, size) => {
      let scores = 0;
      for (let y = 0; y < size; y++) scores += game.whack(x, y).score;
      return scores;
    },
  ],
  visibleCell: [
    filled,
    (game, x, size) => {
      let whacked = 0;
      for (let y = 0; y < size; y++) whacked += game.visibleCell(x, y) === "W";
      return whacked;
    },
  ],
};

console.log("\nOne call");
const wheel = new GameWheel({ rng });
function spins(count) {
  let prizes = 0;
  for (let i = 0; i < count; i++) prizes += wheel.spinWheel().prizeAmount;
  return prizes;
}
row("spinWheel", (await race({ spin: [1000, spins] })).spin, "ns");
for (const [name, [prepare, act]] of Object.entries(CALLS)) {
  const [small, large] = [10, 1000].map((size) => onceEachCell(size, prepare, act));
  row(`${name}, 10 × 10`, small, "ns");
  row(`${name}, 1,000 × 1,000`, large, "ns", `${(large / small).toFixed(2)} × as long`);
}

const WHOLE_GRID = {
  fill: (game) => filled(game.gridDimension),
  printGrid: (game) => game.printGrid(),
  printGridToUser: (game) => game.printGridToUser(),
  "snapshot and back": (game) => WhackAMole.fromJSON(JSON.parse(JSON.stringify(game))),
};

console.log("\nThe whole grid, per cell");
for (const [name, work] of Object.entries(WHOLE_GRID)) {
  const onGrid = (game) => [game.gridDimension ** 2, () => work(game)];
  const { small, large } = await race({ small: onGrid(filled(100)), large: onGrid(filled(1000)) });
  row(`${name}, 100 × 100`, small, "ns");
  row(`${name}, 1,000 × 1,000`, large, "ns", `${(large / small).toFixed(2)} × as long`);
}

function peakMegabytes(code) {
  const script = `${code}; console.log(process.resourceUsage().maxRSS / 1024)`;
  return Number(execFileSync(process.execPath, ["-e", script]));
}

console.log("\nPeak memory of the process");
row("Node alone", peakMegabytes(""), "MB");
const allOfIt = `
  const { WhackAMole } = require("@course/games");
  const game = new WhackAMole(1, 1000);
  game.placeRandomly(1e6);
  game.printGrid();
  game.printGridToUser();
  WhackAMole.fromJSON(JSON.parse(JSON.stringify(game)))`;
row("fill, print, save and load 1,000 × 1,000", peakMegabytes(allOfIt), "MB", "target: under 100");
