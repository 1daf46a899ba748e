import { cloneGame } from "../clone";
import { type Draw, drawFrom, nextInt, type RngOptions, setGenerator } from "../random/rng";
import { shuffle } from "../random/shuffle";
import { requireInteger, requireKeys } from "../validate";
import { readArguments, readSnapshot, type WheelOptions, type WheelSnapshot } from "./options";
import {
  COLORS,
  colorAt,
  DEFAULT_PRIZES,
  listingLine,
  SLICE_COUNT,
  SPINS,
  type SpinRule,
} from "./rules";
import { Slice } from "./slice";

const slicesWith = (prizes: readonly number[]): readonly Slice[] =>
  Object.freeze(prizes.map((prize, index) => new Slice(colorAt(index), prize)));
const PRESET_SLICES = /* @__PURE__ */ slicesWith(DEFAULT_PRIZES);

/**
 * A prize wheel of 20 slices. Every fifth index is black; the other odd ones are red and the other
 * even ones blue. [The manual](../../../docs/wheel.md) has the rules and the odds.
 *
 * @example
 * ```ts
 * import { GameWheel, JavaRandom } from "@course/games";
 *
 * const wheel = new GameWheel({ rng: new JavaRandom(1) });
 * console.log(`${wheel.spinWheel()} at ${wheel.position}`);
 * // → Color: black, Prize Amount: $10000 at 10
 * ```
 */
export class GameWheel {
  private _slices: readonly Slice[];
  private _position: number;
  private readonly _spin: SpinRule;
  declare private readonly _generator: Draw;

  /** A wheel with the preset prizes, or with twenty of your own in index order. */
  constructor(prizes?: readonly number[]);
  /** A wheel with its own RNG, prizes, spin rule or starting position. */
  constructor(options: WheelOptions | undefined);
  constructor(...args: unknown[]) {
    const { prizes, rng, spin, position } = readArguments(args);
    this._slices = prizes === DEFAULT_PRIZES ? PRESET_SLICES : slicesWith(prizes);
    this._position = position;
    this._spin = spin;
    setGenerator(this, drawFrom(rng));
  }

  /** The slices by index, frozen. `scramble` and `sort` replace the list. */
  get slices(): readonly Slice[] {
    return this._slices;
  }

  /** The index of the slice that the wheel stands at. */
  get position(): number {
    return this._position;
  }

  /** How the wheel spins: see {@link WheelOptions.spin}. */
  get spinRule(): SpinRule {
    return this._spin;
  }

  /** The slice at an index from 0 to 19. */
  getSlice(index: number): Slice {
    return this._slices[requireInteger("index", index, 0, SLICE_COUNT - 1)] as Slice;
  }

  /** Spins, with one draw, and returns the slice that the wheel lands on. */
  spinWheel(): Slice {
    const { bound, step } = SPINS[this._spin];
    this._position = (this._position + step(nextInt(this._generator, bound))) % SLICE_COUNT;
    return this.getSlice(this._position);
  }

  /** Reorders the slices at random. Each index keeps its color, and the position stays. */
  scramble(): void {
    this._reorderEachColor((slices) => shuffle(slices, this._generator));
  }

  /** Makes the prizes rise within each color. Each index keeps its color, and the position stays. */
  sort(): void {
    this._reorderEachColor((slices) => slices.sort((a, b) => a.prizeAmount - b.prizeAmount));
  }

  /** Takes out the slices of each color, reorders them, and deals them back into the same places. */
  private _reorderEachColor(reorder: (slices: Slice[]) => Slice[]): void {
    let wheel = this._slices;
    for (const color of COLORS) {
      const pile = reorder(wheel.filter((slice) => slice.color === color));
      wheel = wheel.map((slice) => (slice.color === color ? (pile.shift() as Slice) : slice));
    }
    this._slices = Object.freeze(wheel);
  }

  /** One numbered line a slice. */
  toString(): string {
    return this._slices.map((slice, index) => listingLine(index, `${slice}`)).join("\n");
  }

  /** An independent [copy](../../../docs/library.md#copying-a-game). Without an `rng`, it shares this wheel's. */
  clone(options?: RngOptions): this {
    return cloneGame(this, this._generator, options);
  }

  /** The state, as plain data: see [saving a game](../../../docs/library.md#saving-a-game). */
  toJSON(): WheelSnapshot {
    const prizes = this._slices.map((slice) => slice.prizeAmount);
    return { version: 1, prizes, spin: this._spin, position: this._position };
  }

  /** Undoes {@link toJSON}: see [saving a game](../../../docs/library.md#saving-a-game). */
  static fromJSON(snapshot: unknown, options: RngOptions = {}): GameWheel {
    requireKeys("options", options, ["rng"]);
    return new GameWheel({ ...readSnapshot(snapshot), rng: options.rng });
  }
}
