// Each loop is written out: a shared one would call many functions and so inline none.
import { DiceGame, JavaRandom } from "@course/games";
import { Dice, DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import PeerJavaRandom from "java-random";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import seedrandom from "seedrandom";
import { nanoseconds, row } from "./measure.js";

const BATCH = 1000;
const ours = new JavaRandom(42);
const xoroshiro = xoroshiro128plus(42);
const arc4 = seedrandom("42");
const peerJava = new PeerJavaRandom(42);

const dice = {
  JavaRandom(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += ours.nextInt(6) + 1;
    return sum;
  },
  "pure-rand (xoroshiro128+)"(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += uniformInt(xoroshiro, 1, 6);
    return sum;
  },
  seedrandom(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += Math.floor(arc4() * 6) + 1;
    return sum;
  },
  "java-random"(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += peerJava.nextInt(6) + 1;
    return sum;
  },
  "Math.random (no seed)"(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += Math.floor(Math.random() * 6) + 1;
    return sum;
  },
};

console.log("\nOne die");
const times = {};
for (const [name, batch] of Object.entries(dice)) {
  times[name] = await nanoseconds(BATCH, batch);
  row(name, times[name], "ns");
}
const pureRand = times["pure-rand (xoroshiro128+)"];
row("JavaRandom ÷ pure-rand", times.JavaRandom / pureRand, "×", "target: at most 0.75");

// Results are kept, so that the compiler cannot skip building them.
const kept = Array(BATCH);
const game = new DiceGame({ rng: new JavaRandom(42) });
const play = await nanoseconds(BATCH, (count) => {
  for (let i = 0; i < count; i++) kept[i] = game.play(i);
  return kept;
});

const allocation = await nanoseconds(BATCH, (count) => {
  for (let i = 0; i < count; i++) {
    kept[i] = { wager: i, tier: "", dice: [i, i], sum: i, outcome: "", multiplier: i, winnings: i };
  }
  return kept;
});

const twoDice = new Dice.StandardDice(6, 2);
const parsed = new DiceRoll("2d6");
NumberGenerator.generator.engine = NumberGenerator.engines.nativeMath;
const rpg = {
  "StandardDice.roll": await nanoseconds(BATCH, (count) => {
    for (let i = 0; i < count; i++) kept[i] = twoDice.roll().value;
    return kept;
  }),
  "DiceRoll.roll": await nanoseconds(BATCH, (count) => {
    for (let i = 0; i < count; i++) kept[i] = parsed.roll();
    return kept;
  }),
};

console.log("\nOne round");
row("DiceGame.play", play, "ns");
row("of which: allocating an object of the result's shape", allocation, "ns");
for (const [name, time] of Object.entries(rpg)) row(`rpg-dice-roller 2d6, ${name}`, time, "ns");
row("DiceGame.play ÷ two pure-rand dice", play / (2 * pureRand), "×", "target: at most 2.5");
row(
  "rpg-dice-roller's quickest ÷ DiceGame.play",
  Math.min(...Object.values(rpg)) / play,
  "×",
  "target: at least 10",
);
