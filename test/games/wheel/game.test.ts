import fc from "fast-check";
import { expect, it } from "vitest";
import { Game, GameWheel, Slice, scriptedRng } from "../../../src/games/index";
import { MIXED_PLAY, RED_PLAY } from "../../support/handout";
import { refusal, viaJson } from "../../support/refusal";

it("prints the handout's first game", () => {
  const result = Game.play(new GameWheel({ position: 19, rng: scriptedRng([0, 17, 7]) }));
  expect(Game.format(result)).toBe(MIXED_PLAY);
  expect(result.spins[1]).toStrictEqual({ color: "blue", prizeAmount: 2400, index: 18 });
});

it("prints the handout's second game", () => {
  expect(Game.format(Game.play(new GameWheel({ rng: scriptedRng([6, 5, 3]) })))).toBe(RED_PLAY);
});

it("adds the prizes, and doubles them exactly when the colors match", () => {
  const spin = fc.record({
    color: fc.constantFrom("black", "red", "blue"),
    prizeAmount: fc.nat(2 ** 31 - 1),
  });
  fc.assert(
    fc.property(spin, spin, spin, (a, b, c) => {
      const doubled = a.color === b.color && b.color === c.color;
      const total = (a.prizeAmount + b.prizeAmount + c.prizeAmount) * (doubled ? 2 : 1);
      const result = Game.resolve([a, b, c]);
      expect(result).toEqual({ spins: [a, b, c], doubled, total });
      expect(viaJson(result)).toStrictEqual(result);
      expect(Game.format(viaJson(result)).split("\n").slice(4)).toEqual(
        doubled ? [`Three ${a.color}s = double your money!`] : [],
      );
    }),
  );
});

const red = new Slice("red", 1);
const result = () => Game.resolve([red, red, red]);
it.each([
  [() => Game.play(), "wheel must be a GameWheel, but got undefined."],
  [() => Game.resolve([red, red]), "spins must be an array of 3"],
  [() => Game.resolve([red, red, null]), "spins[2] must be an object"],
  [() => Game.format("won"), "result must be an object"],
  [() => Game.format({ ...result(), total: -1 }), "result.total must be"],
  [() => Game.format({ ...result(), doubled: 1 }), "result.doubled must be true or false"],
])("names the bad argument (%#)", (call, message) => {
  expect(refusal(call)).toContain(message);
});
