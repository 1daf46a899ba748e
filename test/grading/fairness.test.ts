import { describe, expect, it } from "vitest";
import { JavaRandom } from "../../src/games/index";
import { FIRST_LOOK, judgeFairness, looksFair, SAMPLE_SIZE } from "../../src/grading/dice/fairness";
import { isImplausible } from "../../src/grading/engine/statistics";

const fair = (random) => random.nextInt(6) + 1;
const rounded = (random) => Math.round(random.nextDouble() * 5 + 1);

/** The verdicts on many programs, each sampled as the grader does it. */
function simulate(programs, roll, readsClock = false) {
  const random = new JavaRandom(2024);
  const verdicts = new Set();
  let run = 0;
  const rolls = (length) => Array.from({ length }, () => roll(random, run++));
  for (let program = 0; program < programs; program++) {
    const sample = rolls(FIRST_LOOK);
    if (!looksFair(sample)) sample.push(...rolls(SAMPLE_SIZE - FIRST_LOOK));
    verdicts.add(judgeFairness(sample, readsClock).status);
  }
  return [...verdicts].sort().join(" or ");
}

/** Each run is seeded with the next millisecond. */
const fromClock = (roll) => (_random, run) => roll(new JavaRandom(1_700_000_000_000 + run));

describe("the bound", () => {
  it.each([
    [3600, 1 / 6, 1e-8],
    [3600, 1 / 36, 1e-8],
    [1000, 1 / 36, 0.01],
    [30, 1 / 6, 1e-4],
  ])("holds for the exact binomial distribution of %d trials at %d", (trials, chance, risk) => {
    let logChance = trials * Math.log(1 - chance);
    let alarm = 0;
    for (let hits = 0; hits <= trials; hits++) {
      if (isImplausible(hits, trials, chance, risk)) alarm += Math.exp(logChance);
      logChance += Math.log(((trials - hits) / (hits + 1)) * (chance / (1 - chance)));
    }
    expect(alarm).toBeLessThan(risk);
    expect(alarm).toBeGreaterThan(risk / 100);
  });

  it("is spent as the manual says: a face fails outside 467 to 742 of 3,600", () => {
    const withOnes = (ones) =>
      Array.from({ length: 3600 }, (_, n) => [
        n < ones ? 1 : 2 + (Math.floor(n / 6) % 5),
        1 + (n % 6),
      ]);
    expect([466, 467, 742, 743].map((ones) => judgeFairness(withOnes(ones), false).status)).toEqual(
      ["failed", "passed", "passed", "failed"],
    );
    expect(judgeFairness(withOnes(743).slice(0, -1), false).status).toBe("passed");
  });

  it("passes 300 fair programs", () => {
    expect(simulate(300, (random) => [fair(random), fair(random)])).toBe("passed");
  });
});

it.each([
  ["a five-sided die", (random) => [fair(random), random.nextInt(5) + 1]],
  ["one rounded die", (random) => [rounded(random), fair(random)]],
  ["one value used twice", (random) => Array(2).fill(fair(random))],
  [
    "a second die that avoids the first",
    (random) =>
      [0, 1 + random.nextInt(5)].map(
        (
          (first) => (step) =>
            1 + ((first + step) % 6)
        )(fair(random)),
      ),
  ],
  ["a fixed seed", () => [3, 4]],
])("catches %s in all of 50 programs", (_name, roll) => {
  expect(simulate(50, roll)).toBe("failed");
});

it.each([
  ["nextInt", "passed", fromClock((random) => [fair(random), fair(random)])],
  [
    "dice that a second seed ties together",
    "undecided",
    (random) => ((first) => [first, 1 + ((first + random.nextInt(3)) % 6)])(fair(random)),
  ],
  [
    "a seed that stays for 50 runs",
    "undecided",
    (_random, run) =>
      ((random) => [fair(random), fair(random)])(new JavaRandom(Math.floor(run / 50))),
  ],
  ["five-sided dice", "failed", fromClock((random) => [0, 1].map(() => 1 + random.nextInt(5)))],
  ["one value used twice", "failed", fromClock((random) => Array(2).fill(fair(random)))],
  ["a fixed seed after all", "failed", () => [3, 4]],
])("a program that reads the clock and rolls with %s is %s", (_name, verdict, roll) => {
  expect(simulate(20, roll, true)).toBe(verdict);
});

it("does not pass a sample that is too small, but can fail one", () => {
  const even = (length) =>
    Array.from({ length }, (_, n) => [1 + (n % 6), 1 + (Math.floor(n / 6) % 6)]);
  expect([999, 1000].map((length) => judgeFairness(even(length), false).status)).toEqual([
    "undecided",
    "passed",
  ]);
  expect([999, 1000].map((length) => looksFair(even(length)))).toEqual([false, true]);
  expect(judgeFairness(Array(20).fill([3, 4]), false).status).toBe("failed");
});

it("names the pair, where each die alone is fair", () => {
  const doubles = Array.from({ length: 3600 }, (_, n) => [1 + (n % 6), 1 + (n % 6)]);
  expect(judgeFairness(doubles, false).evidence).toEqual({
    input: "3600 runs",
    expected: "the roll is 1 and 1 in about 100 of 3600 runs",
    actual: "the roll is 1 and 1 in 600 of 3600 runs",
  });
});

it("names the face that is furthest off", () => {
  const rolls = Array.from({ length: 3600 }, (_, n) => [1 + (n % 6), 1 + (Math.floor(n / 6) % 4)]);
  expect(judgeFairness(rolls, false).evidence.actual).toMatch("the second die shows 5 in 0 of");
});

it("leaves to a person what a clock can explain, and nothing else", () => {
  const status = (rolls, readsClock) => judgeFairness(rolls, readsClock).status;
  const streaks = (rolls, length) =>
    Array.from({ length: 1000 }, (_, n) => rolls[Math.floor(n / length) % rolls.length]);
  const THREE = [
    [1, 2],
    [3, 4],
    [5, 6],
  ];
  expect(judgeFairness(streaks(THREE, 50), false).message).toContain("a seed from the clock");
  expect(status(streaks(THREE, 5), false)).toBe("failed");
  expect(status(streaks(THREE, 5), true)).toBe("failed");
  expect(status(streaks(THREE.slice(1), 50), false)).toBe("failed");
});
