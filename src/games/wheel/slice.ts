import { MAX_INT, requireInteger, requireObject, requireOneOf } from "../validate";
import { COLORS, type SliceColor, sliceText } from "./rules";

/**
 * One slice of a wheel. It never changes.
 *
 * @example
 * ```ts
 * import { Slice } from "@course/games";
 *
 * console.log(new Slice("red", 50).toString());
 * // → Color: red, Prize Amount: $50
 * ```
 */
export class Slice {
  /** The slice's color. */
  readonly color: SliceColor;
  /** The prize, in whole dollars. */
  readonly prizeAmount: number;

  /** Makes a slice whose prize is a whole number from 0 to 2,147,483,647. */
  constructor(color: SliceColor, prizeAmount: number) {
    this.color = requireOneOf("color", color, COLORS);
    this.prizeAmount = requireInteger("prizeAmount", prizeAmount, 0, MAX_INT);
    Object.freeze(this);
  }

  /** {@link Slice.color}, as a Java getter. */
  getColor(): SliceColor {
    return this.color;
  }

  /** {@link Slice.prizeAmount}, as a Java getter. */
  getPrizeAmount(): number {
    return this.prizeAmount;
  }

  /** The slice as a game prints it. */
  toString(): string {
    return sliceText(this.color, this.prizeAmount);
  }
}

/** Anybody's slice: one with getters, or with fields. */
export type SliceLike =
  | {
      /** `"black"`, `"red"` or `"blue"`. */
      getColor(): string;
      /** Whole dollars. */
      getPrizeAmount(): number;
    }
  | {
      /** `"black"`, `"red"` or `"blue"`. */
      readonly color: string;
      /** Whole dollars. */
      readonly prizeAmount: number;
    };

export function readSlice(name: string, value: unknown): Slice {
  const slice = requireObject(name, value);
  return new Slice(
    typeof slice.getColor === "function" ? slice.getColor() : slice.color,
    typeof slice.getPrizeAmount === "function" ? slice.getPrizeAmount() : slice.prizeAmount,
  );
}
