import { GameError } from "../errors";
import { refuse, requireInteger } from "../validate";

/**
 * An RNG that answers the given draws in order, for tests and demonstrations. It throws when they
 * run out, or when a draw is not below the bound asked for.
 *
 * @example
 * ```ts
 * import { DiceGame, scriptedRng } from "@course/games";
 *
 * // A die is its draw plus one.
 * console.log(new DiceGame({ rng: scriptedRng([2, 1]) }).play(50).dice.join(" and "));
 * // → 3 and 2
 * ```
 */
export function scriptedRng(draws: readonly number[]): {
  /** Answers the next draw. */
  nextInt(bound: number): number;
} {
  if (!Array.isArray(draws)) refuse("draws", "an array", draws);
  const script = Array.from(draws, (draw, i) => requireInteger(`draws[${i}]`, draw, 0));
  let used = 0;
  return {
    nextInt(bound, second?: unknown) {
      if (second !== undefined) refuse("A scripted nextInt's second argument", "left out", second);
      requireInteger("bound", bound, 1);
      if (used === script.length) {
        throw new GameError("rng-exhausted", `The scripted RNG has used all ${used} of its draws.`);
      }
      return requireInteger(`draws[${used}]`, script[used++], 0, bound - 1, "invalid-rng");
    },
  };
}
