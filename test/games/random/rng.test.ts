import { runInNewContext } from "node:vm";
import { describe, expect, it, vi } from "vitest";
import { DiceGame, scriptedRng } from "../../../src/games/index";
import { refusal } from "../../support/refusal";

const roll = (rng) => new DiceGame({ rng }).play(1).dice;

describe("an injected RNG", () => {
  it("gives floor(answer × bound) if it is a function", () => {
    expect([0, 0.49, 0.5, 1 - 2 ** -53].map((answer) => roll(() => answer)[0])).toEqual([
      1, 3, 4, 6,
    ]);
  });

  it("defaults to Math.random", () => {
    const random = vi.spyOn(Math, "random").mockReturnValue(0.7);
    expect(roll(undefined)).toEqual([5, 5]);
    random.mockRestore();
  });

  it.each([1, -0.1, Number.NaN, null])("may not answer %s as a function", (answer) => {
    expect(refusal(() => roll(() => answer))).toBe(
      `invalid-rng: The RNG's answer must be at least 0 and below 1, but got ${answer}.`,
    );
  });

  it.each([6, -1, 0.5, undefined])("may not answer %s to nextInt(6)", (answer) => {
    expect(refusal(() => roll({ nextInt: () => answer }))).toBe(
      `invalid-rng: The RNG's answer must be a whole number from 0 to 5, but got ${answer}.`,
    );
  });

  it.each([
    [null, "null"],
    [42, "42"],
    [{}, "an object"],
  ])("cannot be %j", (rng, shown) => {
    expect(refusal(() => new DiceGame({ rng }))).toBe(
      `invalid-rng: rng must be a function or an object with nextInt(bound), but got ${shown}.`,
    );
  });

  it.each([
    [new Error("no entropy"), "no entropy"],
    ["oops", '"oops"'],
  ])("is named as the cause if it throws %s", (cause, reason) => {
    const broken = () => {
      throw cause;
    };
    expect(refusal(() => roll(broken))).toBe(`invalid-rng: The RNG failed: ${reason}`);
    expect(() => roll(broken)).toThrow(expect.objectContaining({ name: "GameError", cause }));
  });
});

describe("options", () => {
  it.each([
    [new Map(), "an object"],
    [[], "an array of 0"],
  ])("are a plain object (%#)", (options, shown) => {
    expect(refusal(() => new DiceGame(options))).toBe(
      `invalid-option: options must be a plain object { rng, wording, rules }, but got ${shown}.`,
    );
  });

  it("may have no prototype, or come from another realm", () => {
    const bare = Object.assign(Object.create(null), { wording: "rules" });
    for (const options of [bare, runInNewContext('({ wording: "rules" })')]) {
      expect(new DiceGame(options).prompt).toBe("Enter your wager amount:");
    }
  });
});

describe("scriptedRng", () => {
  it("answers a copy of its draws in order, until they run out", () => {
    const draws = [5, 0];
    const rng = scriptedRng(draws);
    draws.fill(3);
    expect(roll(rng)).toEqual([6, 1]);
    expect(refusal(() => roll(rng))).toBe(
      "rng-exhausted: The scripted RNG has used all 2 of its draws.",
    );
  });

  it.each([
    [() => scriptedRng(3), "invalid-argument: draws must be an array, but got 3."],
    [
      () => scriptedRng([1, -1]),
      "invalid-argument: draws[1] must be a whole number of 0 or more, but got -1.",
    ],
    [
      () => scriptedRng([6]).nextInt(6),
      "invalid-rng: draws[0] must be a whole number from 0 to 5, but got 6.",
    ],
    [
      () => scriptedRng([0]).nextInt(0),
      "invalid-argument: bound must be a whole number of 1 or more, but got 0.",
    ],
  ])("refuses what it cannot answer (%#)", (call, message) => {
    expect(refusal(call)).toBe(message);
  });
});
