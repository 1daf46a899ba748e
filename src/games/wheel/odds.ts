import { type Exact, exact, ratio } from "../exact";
import { refuse } from "../validate";
import { GameWheel } from "./game-wheel";
import { isDoubled, SLICE_COUNT, SPIN_RULES, SPINS, SPINS_PER_GAME, totalOf } from "./rules";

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
export function wheelOdds(
  wheel: Pick<GameWheel, "slices" | "position" | "spinRule"> = new GameWheel(),
): WheelOdds {
  if (!SPIN_RULES.includes(wheel?.spinRule)) refuse("wheel", "a GameWheel", wheel);
  const { slices, position, spinRule } = wheel;
  const { bound, step } = SPINS[spinRule];
  const steps = Array.from({ length: bound }, (_, draw) => step(draw));
  // For each index, where a spin from there can land, and by how many of the draws.
  const landings = slices.map((_, from) =>
    slices.map((slice, index) => {
      const draws = steps.filter((each) => (from + each) % SLICE_COUNT === index).length;
      return { slice, index, draws };
    }),
  );
  const landingsFrom = (index: number) => landings[index] ?? [];

  let doubled = 0;
  let total = 0;
  for (const first of landingsFrom(position)) {
    for (const second of landingsFrom(first.index)) {
      for (const third of landingsFrom(second.index)) {
        const ways = first.draws * second.draws * third.draws;
        if (isDoubled(first.slice, second.slice, third.slice)) doubled += ways;
        total += ways * totalOf(first.slice, second.slice, third.slice);
      }
    }
  }

  const games = bound ** SPINS_PER_GAME;
  return {
    landing: landingsFrom(position).map(({ draws }) => exact(ratio(draws, bound))),
    doubled: exact(ratio(doubled, games)),
    expectedTotal: exact(ratio(total, games)),
  };
}
