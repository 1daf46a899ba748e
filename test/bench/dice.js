// Each loop is written out: a shared one would call many functions and so inline none.
import { DiceGame, diceOdds, JavaRandom, moleOdds, wheelOdds } from "@course/games";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { race, row } from "./measure.js";

const BATCH = 1000;
const ours = new JavaRandom(42);
const xoroshiro = xoroshiro128plus(42);

const dice = {
  JavaRandom(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += ours.nextInt(6) + 1;
    return sum;
  },
  "JavaRandom, nextInt(1, 7)"(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += ours.nextInt(1, 7);
    return sum;
  },
  "pure-rand (xoroshiro128+)"(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += uniformInt(xoroshiro, 1, 6);
    return sum;
  },
  "Math.random (no seed)"(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += Math.floor(Math.random() * 6) + 1;
    return sum;
  },
};

const game = new DiceGame({ rng: new JavaRandom(42) });
function rounds(count) {
  let won = 0;
  for (let i = 0; i < count; i++) won += game.play(i).winnings;
  return won;
}

const batches = Object.entries({ ...dice, "DiceGame.play": rounds });
const times = await race(
  Object.fromEntries(batches.map(([name, batch]) => [name, [BATCH, batch]])),
);
const pureRand = times["pure-rand (xoroshiro128+)"];

console.log("\nOne die, and one round");
for (const [name, time] of Object.entries(times)) row(name, time, "ns");
row("JavaRandom ÷ pure-rand", times.JavaRandom / pureRand, "×", "target: at most 0.75");
row(
  "a round ÷ two pure-rand dice",
  times["DiceGame.play"] / 2 / pureRand,
  "×",
  "target: at most 4",
);

console.log("\nThe odds of the handout's rules, on the first call");
for (const odds of [diceOdds, wheelOdds, moleOdds]) {
  const start = performance.now();
  odds();
  row(odds.name, performance.now() - start, "ms", "target: under 10");
}
