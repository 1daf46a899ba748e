import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  DEFAULT_PRIZES,
  GameWheel,
  JavaRandom,
  Slice,
  STARTER_PRIZES,
  scriptedRng,
} from "../../../src/games/index";
import { LISTING } from "../../support/handout";
import { refusal, viaJson } from "../../support/refusal";

const PATTERN = LISTING.match(/black|red|blue/g);
const anyPrizes = fc.array(fc.oneof(fc.nat(5), fc.nat(2 ** 31 - 1)), {
  minLength: 20,
  maxLength: 20,
});
const ofColor = (wheel, color) => wheel.slices.filter((slice) => slice.color === color);
const prizesOf = (slices) => slices.map((slice) => slice.prizeAmount);

/** How many of the draws lead to each index, from index 0. */
function landings(spin, draws) {
  const counts = Array(20).fill(0);
  for (let draw = 0; draw < draws; draw++) {
    const nextInt = (bound) => (bound === draws ? draw : -1);
    const wheel = new GameWheel({ spin, rng: { nextInt } });
    wheel.spinWheel();
    counts[wheel.position]++;
  }
  return counts;
}

describe("a new wheel", () => {
  it("lists the handout's slices", () => {
    expect(new GameWheel().toString()).toBe(LISTING);
  });

  it("offers the starter code's prizes", () => {
    const factor = { black: 1000, red: 100, blue: 200 };
    expect(prizesOf(new GameWheel(STARTER_PRIZES).slices)).toEqual(
      PATTERN.map((color, i) => i * factor[color]),
    );
  });

  it("answers the handout's getters", () => {
    const slice = new GameWheel().getSlice(19);
    expect([slice.getColor(), slice.getPrizeAmount()]).toEqual(["red", 190]);
  });

  it("takes -0 as 0, which survives JSON", () => {
    expect(new GameWheel({ position: -0 }).position).toBe(0);
  });

  it("cannot be changed through what goes in or comes out", () => {
    const prizes = [...DEFAULT_PRIZES];
    const wheel = new GameWheel(prizes);
    prizes.fill(0);
    wheel.toJSON().prizes.fill(0);
    const shared = [DEFAULT_PRIZES, STARTER_PRIZES, wheel.slices, wheel.getSlice(0)];
    expect(wheel.toString()).toBe(LISTING);
    wheel.sort();
    expect([...shared, wheel.slices].every(Object.isFrozen)).toBe(true);
  });
});

describe("spinning", () => {
  it("gives the next ten slices weight 3, the other nine weight 2, and never repeats", () => {
    expect(landings("handout", 48)).toEqual([0, ...Array(10).fill(3), ...Array(9).fill(2)]);
  });

  it("repeats a slice 2 times in 50 under the starter's rule", () => {
    expect(landings("starter", 50)).toEqual([2, ...Array(10).fill(3), ...Array(9).fill(2)]);
  });
});

describe("scramble and sort", () => {
  it("reaches each of the 24 orders of the black slices by exactly one sequence of draws", () => {
    const orders = new Set();
    for (let lot = 0; lot < 24; lot++) {
      const draws = [lot % 4, Math.floor(lot / 4) % 3, Math.floor(lot / 12), ...Array(14).fill(0)];
      const wheel = new GameWheel({ rng: scriptedRng(draws) });
      wheel.scramble();
      orders.add(prizesOf(ofColor(wheel, "black")).join());
    }
    expect(orders.size).toBe(24);
  });

  it("keeps the color pattern and the slices through any sequence of calls", () => {
    const calls = fc.array(fc.constantFrom("spinWheel", "scramble", "sort"));
    fc.assert(
      fc.property(anyPrizes, fc.integer(), calls, (prizes, seed, methods) => {
        const wheel = new GameWheel({ prizes, rng: new JavaRandom(seed) });
        const original = wheel.slices;
        for (const method of methods) {
          const before = wheel.position;
          const returned = wheel[method]();
          expect(wheel.position !== before).toBe(method === "spinWheel");
          if (method === "spinWheel") expect(returned).toBe(wheel.slices[wheel.position]);
          expect(wheel.slices.map((slice) => slice.color)).toEqual(PATTERN);
          expect(original.every((slice) => wheel.slices.includes(slice))).toBe(true);
        }
      }),
    );
  });

  it("sorts each color by prize, keeps ties in order, and changes nothing the second time", () => {
    fc.assert(
      fc.property(anyPrizes, (prizes) => {
        const wheel = new GameWheel(prizes);
        const original = wheel.slices;
        wheel.sort();
        for (const color of ["black", "red", "blue"]) {
          const keys = ofColor(wheel, color).map(
            (slice) => slice.prizeAmount * 20 + original.indexOf(slice),
          );
          expect(keys).toEqual(keys.toSorted((a, b) => a - b));
        }
        const sorted = wheel.slices;
        wheel.sort();
        expect(wheel.slices.every((slice, index) => slice === sorted[index])).toBe(true);
      }),
    );
  });

  it("stays as it was if the RNG fails midway", () => {
    const wheel = new GameWheel({ rng: scriptedRng([0, 0, 0, 0, 0]) });
    expect(refusal(() => wheel.scramble())).toMatch(/^rng-exhausted/);
    expect(wheel.toString()).toBe(LISTING);
  });
});

describe("snapshots", () => {
  it("bring back the prizes, the position and the spin rule", () => {
    const options = fc.record({
      prizes: anyPrizes,
      position: fc.nat(19),
      spin: fc.constantFrom("handout", "starter"),
    });
    fc.assert(
      fc.property(options, fc.nat(47), (state, draw) => {
        const wheel = new GameWheel({ ...state, rng: scriptedRng([draw]) });
        expect(wheel.toJSON()).toEqual({ version: 1, ...state });
        const copy = GameWheel.fromJSON(viaJson(wheel), { rng: scriptedRng([draw]) });
        expect(copy.spinWheel()).toEqual(wheel.spinWheel());
        expect(copy.toJSON()).toEqual(wheel.toJSON());
      }),
    );
  });

  it.each(["prizes", "spin", "position"])("need their %s", (key) => {
    const damaged = viaJson({ ...new GameWheel().toJSON(), [key]: undefined });
    expect(refusal(() => GameWheel.fromJSON(damaged))).toContain(
      `invalid-snapshot: ${key} must be`,
    );
  });
});

it.each([
  [
    () => new GameWheel([1, 2]),
    "invalid-prizes: prizes must be an array of 20, but got an array of 2.",
  ],
  [
    () => new GameWheel(Array(20)),
    "invalid-prizes: prizes[0] must be a whole number from 0 to 2147483647, but got undefined.",
  ],
  [() => new GameWheel(DEFAULT_PRIZES.with(7, -1)), "invalid-prizes: prizes[7]"],
  [() => new GameWheel(DEFAULT_PRIZES.with(7, 2 ** 31)), "invalid-prizes: prizes[7]"],
  [() => new GameWheel(new JavaRandom(1)), "invalid-option: A generator goes inside the options"],
  [() => new GameWheel(scriptedRng([])), "write { rng }"],
  [
    () => new GameWheel(DEFAULT_PRIZES, {}),
    "invalid-option: A second argument must be left out (pass { prizes, rng })",
  ],
  [() => new GameWheel({ spin: "fast" }), 'invalid-option: spin must be "handout" or "starter"'],
  [
    () => new GameWheel({ position: 20 }),
    "invalid-option: position must be a whole number from 0 to 19",
  ],
  [
    () => new GameWheel().getSlice(20),
    "invalid-argument: index must be a whole number from 0 to 19",
  ],
  [
    () => GameWheel.fromJSON(new GameWheel().toJSON(), { spin: "starter" }),
    'A key of options must be "rng"',
  ],
  [() => new Slice("green", 1), 'color must be "black" or "red" or "blue", but got "green".'],
  [() => new Slice("red", 0.5), "prizeAmount must be a whole number"],
])("names the bad argument (%#)", (call, message) => {
  expect(refusal(call)).toContain(message);
});
