import { describe, expect, it } from "vitest";
import {
  DiceGame,
  formatJavaDouble,
  Game,
  GameWheel,
  JavaRandom,
  WhackAMole,
} from "../../src/games/index";
import answers from "../fixtures/java-oracle/answers.json";
import { refusal } from "../support/refusal";

// These answers pin the seeded games too: a difference here breaks every seed that users hold.
describe.each(answers.seeds)("as in Java, with seed $seed", (java) => {
  const seeded = () => new JavaRandom(BigInt(java.seed));
  const six = (draw, rng = seeded()) => Array.from({ length: 6 }, () => draw(rng));

  it("draws the same numbers", () => {
    expect(six((rng) => rng.nextInt())).toEqual(java.ints);
    expect(six((rng) => rng.nextDouble())).toEqual(java.doubles);
    for (const [bound, draws] of java.bounded) {
      expect(six((rng) => rng.nextInt(bound))).toEqual(draws);
    }
    for (const [origin, bound, draws] of java.ranged) {
      expect(six((rng) => rng.nextInt(origin, bound))).toEqual(draws);
    }
  });

  it("rolls the same dice", () => {
    const game = new DiceGame({ rng: seeded() });
    expect([1, 2, 3].flatMap((wager) => game.play(wager).dice)).toEqual(java.dice);
  });

  it("scrambles as Collections.shuffle does", () => {
    const wheel = new GameWheel({ rng: seeded() });
    wheel.scramble();
    expect(wheel.slices.map((slice) => slice.prizeAmount)).toEqual(java.scrambled);
  });

  it("spins to the same slices, game after game", () => {
    const wheel = new GameWheel({ rng: seeded() });
    const spins = [...Game.play(wheel).spins, ...Game.play(wheel).spins];
    expect(spins.map((spin) => spin.index)).toEqual(java.landings);
  });

  it("hides the moles in the same cells", () => {
    const cells = WhackAMole.standard({ rng: seeded() }).moleGrid.flat();
    expect([...cells.keys()].filter((index) => cells[index] === "M")).toEqual(java.moles);
  });
});

describe("formatJavaDouble", () => {
  it("writes every number as Double.toString does", () => {
    const ours = answers.doubles.map(([bits]) => [
      bits,
      formatJavaDouble(Buffer.from(bits, "hex").readDoubleBE()),
    ]);
    expect(ours).toEqual(answers.doubles);
  });

  it("refuses what is not a number", () => {
    expect(refusal(() => formatJavaDouble("5"))).toBe(
      'invalid-argument: value must be a number, but got "5".',
    );
  });
});
