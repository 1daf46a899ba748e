// Each loop is written out: a shared one would call many functions and so inline none.
import { DiceGame, JavaRandom } from "@course/games";
import { Dice, DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import PeerJavaRandom from "java-random";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import seedrandom from "seedrandom";
import { race, row } from "./measure.js";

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

const game = new DiceGame({ rng: new JavaRandom(42) });
const twoDice = new Dice.StandardDice(6, 2);
const parsed = new DiceRoll("2d6");
NumberGenerator.generator.engine = NumberGenerator.engines.nativeMath;
const kept = Array(BATCH);

const rounds = {
  "play, adding up the winnings"(count) {
    let won = 0;
    for (let i = 0; i < count; i++) won += game.play(i).winnings;
    return won;
  },
  // Keeping the results stops the compiler from skipping any part of them.
  "play, keeping the results"(count) {
    for (let i = 0; i < count; i++) kept[i] = game.play(i);
    return kept;
  },
  "only allocating objects of that shape"(count) {
    for (let i = 0; i < count; i++) {
      kept[i] = {
        wager: i,
        tier: "",
        dice: [i, i],
        sum: i,
        outcome: "",
        multiplier: i,
        winnings: i,
      };
    }
    return kept;
  },
  "rpg-dice-roller, StandardDice.roll"(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += twoDice.roll().value;
    return sum;
  },
  "rpg-dice-roller, DiceRoll.roll"(count) {
    for (let i = 0; i < count; i++) kept[i] = parsed.roll();
    return kept;
  },
};

const batches = Object.entries({ ...dice, ...rounds });
const times = await race(
  Object.fromEntries(batches.map(([name, batch]) => [name, [BATCH, batch]])),
);
const timesOf = (prefix) => Object.entries(times).filter(([name]) => name.startsWith(prefix));
const pureRand = times["pure-rand (xoroshiro128+)"];
const rpg = Math.min(...timesOf("rpg").map(([, time]) => time));

console.log("\nOne die");
for (const name of Object.keys(dice)) row(name, times[name], "ns");
row("JavaRandom ÷ pure-rand", times.JavaRandom / pureRand, "×", "target: at most 0.75");

console.log("\nOne round of two dice");
for (const name of Object.keys(rounds)) row(name, times[name], "ns");
for (const [name, time] of timesOf("play")) {
  row(`${name} ÷ two pure-rand dice`, time / (2 * pureRand), "×", "target: at most 2.5");
  row(`rpg-dice-roller ÷ ${name}`, rpg / time, "×", "target: at least 10");
}
