import { execFileSync } from "node:child_process";
import { GameWheel, JavaRandom, WhackAMole } from "@course/games";
import { median, nanoseconds, row } from "./measure.js";

const rng = new JavaRandom(42);
const empty = (size) => new WhackAMole(Number.MAX_SAFE_INTEGER, size, { rng });

/** Times a call that changes each cell once, on fresh games of a million cells in all. */
function onceEachCell(size, prepare, act) {
  return median(
    Array.from({ length: 7 }, () => {
      const games = Array.from({ length: 1e6 / size ** 2 }, () => prepare(size));
      const start = performance.now();
      for (const game of games) act(game, size);
      return performance.now() - start;
    }),
  );
}

function filled(size) {
  const game = empty(size);
  game.placeRandomly(size ** 2);
  return game;
}

let consumed = 0;
const CALLS = {
  place: [
    empty,
    (game, size) => {
      for (let x = 0; x < size; x++) for (let y = 0; y < size; y++) consumed += game.place(x, y);
    },
  ],
  whack: [
    filled,
    (game, size) => {
      for (let x = 0; x < size; x++) {
        for (let y = 0; y < size; y++) consumed += game.whack(x, y).score;
      }
    },
  ],
  visibleCell: [
    filled,
    (game, size) => {
      for (let x = 0; x < size; x++) {
        for (let y = 0; y < size; y++) consumed += game.visibleCell(x, y) === "W";
      }
    },
  ],
};

console.log("\nOne call");
const wheel = new GameWheel({ rng });
const spin = await nanoseconds(1000, (count) => {
  for (let i = 0; i < count; i++) consumed += wheel.spinWheel().prizeAmount;
  return consumed;
});
row("spinWheel", spin, "ns");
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
  const times = [];
  for (const game of [filled(100), filled(1000)]) {
    times.push(await nanoseconds(game.gridDimension ** 2, () => work(game)));
  }
  row(`${name}, 100 × 100`, times[0], "ns");
  row(`${name}, 1,000 × 1,000`, times[1], "ns", `${(times[1] / times[0]).toFixed(2)} × as long`);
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
