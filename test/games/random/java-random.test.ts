import fc from "fast-check";
import { expect, it } from "vitest";
import { JavaRandom } from "../../../src/games/index";
import { refusal, viaJson } from "../../support/refusal";

it("treats a number and a bigint as the same seed", () => {
  fc.assert(
    fc.property(fc.maxSafeInteger(), (seed) => {
      expect(new JavaRandom(seed).nextInt()).toBe(new JavaRandom(BigInt(seed)).nextInt());
    }),
  );
});

it.each([2 ** 53, 1.5, Number.NaN, "42", undefined])(
  "refuses the seed %s, and advises a bigint",
  (seed) => {
    expect(refusal(() => new JavaRandom(seed))).toMatch(
      /^invalid-seed: seed must be a safe integer .*bigint/,
    );
  },
);

it.each([2n ** 63n, -(2n ** 63n) - 1n])("refuses the seed %s, which is no Java long", (seed) => {
  expect(refusal(() => new JavaRandom(seed))).toBe(
    `invalid-seed: seed must be a Java long, from -2^63 to 2^63 - 1, but got ${seed}n.`,
  );
});

it.each([0, -1, 1.5, 2 ** 31, null])("refuses the bound %s, and draws nothing", (bound) => {
  const random = new JavaRandom(1);
  expect(refusal(() => random.nextInt(bound))).toBe(
    `invalid-argument: bound must be a whole number from 1 to 2147483647, but got ${bound}.`,
  );
  expect(random.toJSON()).toEqual(new JavaRandom(1).toJSON());
});

it.each([
  [7, 7, "bound must be a whole number from 8 to 2147483647, but got 7."],
  [1, 2 ** 31, "bound must be a whole number from 2 to 2147483647, but got 2147483648."],
  [1, null, "bound must be a whole number from 2 to 2147483647, but got null."],
  [0.5, 7, "origin must be a whole number from -2147483648 to 2147483646, but got 0.5."],
  [
    undefined,
    7,
    "origin must be a whole number from -2147483648 to 2147483646, but got undefined.",
  ],
])("refuses the range from %s to %s, and draws nothing", (origin, bound, message) => {
  const random = new JavaRandom(1);
  expect(refusal(() => random.nextInt(origin, bound))).toBe(`invalid-argument: ${message}`);
  expect(random).toEqual(new JavaRandom(1));
});

it("refuses a bigint as a bound", () => {
  expect(refusal(() => new JavaRandom(1).nextInt(6n))).toMatch(/^invalid-argument: .* got 6n\.$/);
});

it("goes on from a snapshot where it stopped", () => {
  fc.assert(
    fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), (seed) => {
      const random = new JavaRandom(seed);
      random.nextDouble();
      expect(JavaRandom.fromJSON(viaJson(random)).nextDouble()).toBe(random.nextDouble());
    }),
  );
});

it.each([-1, 2 ** 48, 0.5, undefined])("refuses a snapshot whose state is %s", (state) => {
  expect(refusal(() => JavaRandom.fromJSON({ version: 1, state }))).toBe(
    `invalid-snapshot: snapshot.state must be a whole number from 0 to 281474976710655, but got ${state}.`,
  );
});

it.each([
  [null, "snapshot must be a plain object { version, state }, but got null."],
  ["{}", 'snapshot must be a plain object { version, state }, but got "{}".'],
  [{ state: 1 }, "snapshot.version must be 1, but got undefined."],
  [{ version: 2, seed: 1 }, "snapshot.version must be 1, but got 2."],
  [{ version: 1, state: 1, x: 1 }, 'A key of snapshot must be "version" or "state", but got "x".'],
])("refuses the snapshot %j", (snapshot, message) => {
  expect(refusal(() => JavaRandom.fromJSON(snapshot))).toBe(`invalid-snapshot: ${message}`);
});
