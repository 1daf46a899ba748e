import { cloneOf } from "../clone";
import { openSnapshot } from "../snapshot";
import { MAX_INT, refuse, requireInteger } from "../validate";

/** A saved {@link JavaRandom}. */
export interface JavaRandomSnapshot {
  /** The format's version. */
  readonly version: 1;
  /** The generator's 48 bits of state. */
  readonly state: number;
}

/**
 * Gives the same numbers as `java.util.Random` for the same seed.
 *
 * It is for reproducing games. Its output is predictable, so never use it for secrets or money.
 * Nearby seeds give alike first draws: see [seeds](../../../docs/library.md#seeds).
 *
 * @example
 * ```ts
 * import { JavaRandom } from "@course/games";
 *
 * const random = new JavaRandom(42);
 * console.log(random.nextInt(10), random.nextInt(10), random.nextInt(10));
 * // → 0 3 8
 * ```
 */
export class JavaRandom {
  // The 48-bit state is split, 32 and 16, so that a draw needs no BigInt.
  private _high = 0;
  private _low = 0;

  /** Takes any Java `long`. A seed beyond ±(2^53 - 1) has to be a bigint. */
  constructor(seed: number | bigint) {
    if (typeof seed !== "bigint" && !Number.isSafeInteger(seed)) {
      refuse("seed", "a safe integer (pass a bigint for a larger seed)", seed, "invalid-seed");
    }
    const long = BigInt(seed);
    if (long !== BigInt.asIntN(64, long)) {
      refuse("seed", "a Java long, from -2^63 to 2^63 - 1", seed, "invalid-seed");
    }
    this._restore(Number(BigInt.asUintN(48, long ^ 0x5deece66dn)));
  }

  /** A whole number from 0 to `bound - 1`; without a bound, any 32-bit integer. */
  nextInt(bound?: number): number;
  /** A whole number from `origin` to `bound - 1`, as in Java 17: `nextInt(1, 7)` rolls a die. */
  nextInt(origin: number, bound: number): number;
  nextInt(first?: number, second?: number): number {
    if (second !== undefined) return this._between(first, second);
    return first === undefined ? this._next32() : this._below(first);
  }

  private _below(bound: number): number {
    // Spelled out, because a call to `requireInteger` on every draw shows in the benchmark.
    if (typeof bound !== "number" || (bound | 0) !== bound || bound < 1) {
      refuse("bound", `a whole number from 1 to ${MAX_INT}`, bound);
    }
    const bits = this._next32() >>> 1;
    // A power of two takes the top bits, which are the most random ones.
    if ((bound & (bound - 1)) === 0) return bits >>> Math.clz32(bound);
    // The last, incomplete run of `bound` values would favour small answers, so it is redrawn.
    const answer = bits % bound;
    return bits - answer <= 0x7fffffff - (bound - 1) ? answer : this._below(bound);
  }

  private _between(first: unknown, second: unknown): number {
    const origin = requireInteger("origin", first, -MAX_INT - 1, MAX_INT - 1);
    const bound = requireInteger("bound", second, origin + 1, MAX_INT);
    const size = bound - origin;
    // Here Java takes the low bits for a power of two, so this is not `origin + nextInt(size)`.
    if ((size & (size - 1)) === 0) return origin + (this._next32() & (size - 1));
    if (size <= MAX_INT) return origin + this._below(size);
    // The range holds more than half of all integers, so one of them soon falls into it.
    const answer = this._next32();
    return answer >= origin && answer < bound ? answer : this._between(origin, bound);
  }

  /** A number in [0, 1) with 53 random bits. */
  nextDouble(): number {
    if (arguments[0] !== undefined)
      refuse("nextDouble's bound", "left out (scale the result)", arguments[0]);
    return ((this._next32() >>> 6) * 2 ** 27 + (this._next32() >>> 5)) / 2 ** 53;
  }

  /** A generator that gives the same numbers from here on, without using up this one's. */
  clone(): this {
    return cloneOf(this);
  }

  /** The state, as plain data: see [saving a game](../../../docs/library.md#saving-a-game). */
  toJSON(): JavaRandomSnapshot {
    return { version: 1, state: (this._high >>> 0) * 2 ** 16 + this._low };
  }

  /** Goes on where {@link toJSON} stopped: see [saving a game](../../../docs/library.md#saving-a-game). */
  static fromJSON(snapshot: unknown): JavaRandom {
    const { state } = openSnapshot(snapshot, ["state"]);
    const random = new JavaRandom(0);
    random._restore(requireInteger("snapshot.state", state, 0, 2 ** 48 - 1, "invalid-snapshot"));
    return random;
  }

  private _restore(state: number): void {
    this._high = (state / 2 ** 16) | 0;
    this._low = state & 0xffff;
  }

  /** Steps to (state × 0x5DEECE66D + 11) mod 2^48 and returns the top 32 bits. */
  private _next32(): number {
    const low = (Math.imul(this._low, 0xe66d) + 11) | 0;
    const carry = Math.imul(this._low, 0x5deec) + (low >>> 16);
    this._high = (Math.imul(this._high, 0xdeece66d) + carry) | 0;
    this._low = low & 0xffff;
    return this._high;
  }
}
