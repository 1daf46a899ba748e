import { type Exact, exact, ratio } from "../exact";
import { refuse } from "../validate";
import { GameWheel } from "./game-wheel";
import { isDoubled, SLICE_COUNT, SPINS, SPINS_PER_GAME, totalOf } from "./rules";
import type { Slice } from "./slice";

/** The exact odds of a wheel, from where it stands. */
export interface WheelOdds {
  /** By index, the chance that the next spin lands there. */
  readonly landing: readonly Exact[];
  /** The chance that the next game is doubled. */
  readonly doubled: Exact;
  /** The next game's total, on average. */
  readonly expectedTotal: Exact;
}

/**
 * The odds of a wheel's next spin and next game. Without a wheel, those of a new one.
 *
 * @example
 * ```ts
 * import { wheelOdds } from "@course/games";
 *
 * const { landing, doubled } = wheelOdds();
 * console.log(landing[0].fraction, landing[1].fraction, doubled.fraction);
 * // → 0 1/16 421/3456
 * ```
 */
export function wheelOdds(wheel: Pick<GameWheel, "toJSON"> = new GameWheel()): WheelOdds {
  if (typeof wheel?.toJSON !== "function") refuse("wheel", "a GameWheel", wheel);
  const snapshot = wheel.toJSON();
  const { slices, position } = GameWheel.fromJSON(snapshot);
  const { bound, step } = SPINS[snapshot.spin];
  const steps = Array.from({ length: bound }, (_, draw) => step(draw));
  // ways[from][to] is the number of draws that take the wheel from one index to the other.
  const ways = slices.map((_, from) =>
    slices.map((_, to) => steps.filter((each) => (from + each) % SLICE_COUNT === to).length),
  );

  let [doubled, total] = [0, 0];
  const spinFrom = (from: number, land: (slice: Slice, to: number, count: number) => void): void =>
    ways[from]?.forEach((count, to) => {
      land(slices[to] as Slice, to, count);
    });
  spinFrom(position, (first, i, a) =>
    spinFrom(i, (second, j, b) =>
      spinFrom(j, (third, _, c) => {
        if (isDoubled(first, second, third)) doubled += a * b * c;
        total += a * b * c * totalOf(first, second, third);
      }),
    ),
  );

  const games = bound ** SPINS_PER_GAME;
  return {
    landing: (ways[position] as number[]).map((count) => exact(ratio(count, bound))),
    doubled: exact(ratio(doubled, games)),
    expectedTotal: exact(ratio(total, games)),
  };
}
