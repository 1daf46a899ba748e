import { refuse, requireArray, requireInteger, requireObject, requireOneOf } from "../validate";
import { gameLines, type SliceColor, SPINS_PER_GAME, settle } from "./rules";
import { readSlice, type Slice, type SliceLike } from "./slice";

/** Where one spin landed. */
export interface WheelSpin {
  /** The slice's color. */
  readonly color: SliceColor;
  /** The slice's prize. */
  readonly prizeAmount: number;
  /** The slice's index. Present when {@link Game.play} spins a wheel that has a `position`. */
  readonly index?: number;
}

/** One game of three spins, as plain data. */
export interface WheelResult<Spin extends WheelSpin = WheelSpin> {
  /** The three spins, in order. */
  readonly spins: readonly [Spin, Spin, Spin];
  /** Whether all three have one color, which doubles the sum. */
  readonly doubled: boolean;
  /** The prize money, after any doubling. */
  readonly total: number;
}

/**
 * The wheel game: spin three times and add the prizes; three of one color double the sum.
 *
 * @example
 * ```ts
 * import { Game, GameWheel, scriptedRng } from "@course/games";
 *
 * const wheel = new GameWheel({ rng: scriptedRng([6, 5, 3]) });
 * console.log(Game.format(Game.play(wheel)));
 * // → Total prize money: $820
 * // → Spin 1 - Color: red, Prize Amount: $50
 * // → Spin 2 - Color: red, Prize Amount: $130
 * // → Spin 3 - Color: red, Prize Amount: $230
 * // → Three reds = double your money!
 * ```
 */
export class Game {
  private constructor() {}

  /** Spins the wheel three times, from wherever it stands. */
  static play(wheel: {
    spinWheel(): SliceLike;
    readonly position: number;
  }): WheelResult<Required<WheelSpin>>;
  /** Plays on any other wheel with a `spinWheel`, such as a student's own. */
  static play(wheel: { spinWheel(): SliceLike }): WheelResult;
  static play(wheel: { spinWheel(): SliceLike; readonly position?: unknown }): WheelResult {
    if (typeof wheel?.spinWheel !== "function") refuse("wheel", "a GameWheel", wheel);
    const spin = (): WheelSpin => {
      const { color, prizeAmount } = readSlice("The result of spinWheel()", wheel.spinWheel());
      const index = wheel.position as number;
      return Number.isInteger(index) ? { color, prizeAmount, index } : { color, prizeAmount };
    };
    return settle([spin(), spin(), spin()]);
  }

  /** The game that these three slices would give. */
  static resolve(spins: readonly (WheelSpin | SliceLike)[]): WheelResult {
    const [first, second, third] = requireSlices(spins);
    return settle([{ ...first }, { ...second }, { ...third }]);
  }

  /** The total, the three spins and, if it was earned, the bonus line. */
  static format(result: WheelResult): string {
    const { spins, doubled, total } = requireObject("result", result);
    return gameLines(
      requireSlices(spins),
      requireInteger("result.total", total, 0),
      requireOneOf("result.doubled", doubled, [true, false]),
    ).join("\n");
  }
}

function requireSlices(spins: unknown): [Slice, Slice, Slice] {
  return requireArray("spins", spins, SPINS_PER_GAME).map((spin, index) =>
    readSlice(`spins[${index}]`, spin),
  ) as [Slice, Slice, Slice];
}
