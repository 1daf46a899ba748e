import fc from "fast-check";
import { expect, it } from "vitest";
import { DiceGame, parseWager, scriptedRng } from "../../../src/games/index";
import { DICE_SAMPLES } from "../../support/handout";
import { refusal, viaJson } from "../../support/refusal";

const game = new DiceGame({ rng: scriptedRng([]) });
const rolling = (dice) => new DiceGame({ rng: scriptedRng(dice.map((die) => die - 1)) });

it.each(DICE_SAMPLES)("prints the handout's run for $typed", ({ typed, dice, text }) => {
  expect(game.prompt).toBe("Enter your wager amount: ");
  expect(game.format(rolling(dice).play(parseWager(typed)))).toBe(text);
});

it.each([
  [[6, 6], "Big Winner!", "Big winner!", "299.84999999999997"],
  [[5, 6], "Medium Winner!", "Medium winner!", "199.89999999999998"],
  [[4, 6], "Small Winner.", "Small winner.", "99.94999999999999"],
  [[3, 6], "Draw.", "Draw.", "19.99"],
  [[2, 6], "You lose.", "You lose.", "0.0"],
])("words the roll %j as the samples or as the rules do", (dice, sample, rules, amount) => {
  const result = game.resolve(19.99, dice);
  expect(game.format(result).split("\n")[3]).toBe(sample);
  expect(new DiceGame({ wording: "rules" }).format(result)).toBe(
    `Medium bet.\nYou rolled ${dice[0]} and 6.\n${rules}\nYou won $${amount}`,
  );
});

it.each([
  [-0.01, "invalid", 0],
  [-0, "invalid", 0],
  [0, "invalid", 0],
  [0.01, "small", 0.01],
  [14.99, "small", 14.99],
  [15, "medium", 15],
  [59.99, "medium", 59.99],
  [60, "high", 60],
])("puts a wager of %d in the tier %s", (offered, tier, wager) => {
  expect(game.resolve(offered, [2, 3])).toMatchObject({ tier, wager, winnings: wager });
});

it("pays each of the 36 rolls by its sum", () => {
  const table = [
    ["big", 15, 2, 12],
    ["medium", 10, 3, 11],
    ["small", 5, 4, 10],
    ["draw", 1, 5, 9],
    ["lose", 0, 6, 7, 8],
  ];
  for (let lot = 0; lot < 36; lot++) {
    const dice = [Math.floor(lot / 6) + 1, (lot % 6) + 1];
    const sum = dice[0] + dice[1];
    const [outcome, multiplier] = table.find((row) => row.slice(2).includes(sum));
    expect(rolling(dice).play(2)).toEqual({
      wager: 2,
      tier: "small",
      dice,
      sum,
      outcome,
      multiplier,
      winnings: 2 * multiplier,
    });
  }
});

it("gives results that survive JSON", () => {
  const die = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(fc.double({ min: -1e300, max: 1e300, noNaN: true }), die, die, (wager, ...dice) => {
      const result = game.resolve(wager, dice);
      expect(viaJson(result)).toEqual(result);
      expect(game.format(viaJson(result))).toBe(game.format(result));
    }),
  );
});

it.each([Number.NaN, Infinity, -Infinity, 1.2e307, null, undefined])(
  "refuses the wager %s before it draws",
  (wager) => {
    const message = `invalid-wager: The wager must be a finite number whose winnings do not overflow, but got ${wager}.`;
    expect(refusal(() => game.play(wager))).toBe(message);
    expect(refusal(() => game.resolve(wager, [1, 1]))).toBe(message);
  },
);

const result = () => game.resolve(1, [1, 1]);
it.each([
  [
    () => new DiceGame({ wording: "Rules" }),
    'invalid-option: wording must be "sample" or "rules", but got "Rules".',
  ],
  [
    () => new DiceGame({ seed: 1 }),
    'invalid-option: A key of options must be "rng" or "wording" or "rules", but got "seed".',
  ],
  [
    () => game.resolve(1, [1]),
    "invalid-argument: dice must be an array of 2, but got an array of 1.",
  ],
  [() => game.resolve(1, "12"), 'dice must be an array of 2, but got "12".'],
  [() => game.resolve(1, [0, 1]), "dice[0] must be a whole number from 1 to 6, but got 0."],
  [() => game.resolve(1, [1, 7]), "dice[1] must be a whole number from 1 to 6, but got 7."],
  [() => game.format(null), "result must be an object, but got null."],
  [() => game.format({ ...result(), tier: "toString" }), "result.tier must be"],
  [() => game.format({ ...result(), outcome: "huge" }), "result.outcome must be"],
  [() => game.format({ ...result(), dice: null }), "dice must be"],
  [() => game.format({ ...result(), winnings: null }), "result.winnings must be a finite number"],
])("names the bad argument (%#)", (call, message) => {
  expect(refusal(call)).toContain(message);
});
