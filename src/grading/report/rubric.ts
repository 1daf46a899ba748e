import { GameError } from "../../games/errors";
import { describe, isPlainObject, refuse, requireOneOf } from "../../games/validate";
import { CHECK_IDS, CHECKS, type GameName } from "../checks";
import { nearest } from "../text/distance";

/**
 * Points by check id, where 0 turns a check off. A check that is not listed is worth 1, or 0 if it
 * was added after version 0.2.0. One rubric may serve several games, and may carry `"version": 1`.
 */
export type Rubric = Readonly<Record<string, number>>;

export const MAX_POINTS = 1_000_000;

/**
 * The checks that count without being named. Never add to this list: teachers' maximum scores, and
 * the rubrics and results that they have saved, depend on it.
 */
const DEFAULT_CHECKS: readonly string[] = [
  "dice/compiles",
  "dice/runs",
  "dice/wording",
  "dice/tier",
  "dice/roll",
  "dice/outcome",
  "dice/payout",
  "dice/fair",
  "wheel/compiles",
  "wheel/to-string",
  "wheel/scramble",
  "wheel/scramble-random",
  "wheel/sort",
  "wheel/play-spins",
  "wheel/play-total",
  "wheel/play-wording",
  "mole/compiles",
  "mole/members",
  "mole/constructor",
  "mole/place",
  "mole/whack",
  "mole/print-grid",
  "mole/print-user",
  "mole/main-setup",
  "mole/main-announces",
  "mole/main-hides",
  "mole/main-give-up",
  "mole/main-win",
  "mole/main-attempts",
];

/** What a check is worth. */
export const worthOf = (id: string, rubric: Rubric): number =>
  rubric[id] ?? (DEFAULT_CHECKS.includes(id) ? 1 : 0);

/**
 * The checks to judge. A default check is judged even if it is worth 0, since its failure may explain
 * another's. Any other check is not run until the rubric names it.
 */
export function checksFor<G extends GameName>(
  game: G,
  rubric: Rubric,
): (typeof CHECKS)[G][number][] {
  return CHECKS[game].filter(({ id }) => DEFAULT_CHECKS.includes(id) || id in rubric);
}

export function requireRubric(rubric: unknown): Rubric {
  const code = "invalid-rubric";
  if (!isPlainObject(rubric)) refuse("A rubric", "an object of check id to points", rubric, code);
  const { version = 1, ...points } = rubric;
  requireOneOf("A rubric's version", version, [1], code);
  for (const [id, value] of Object.entries(points)) {
    if (!CHECK_IDS.includes(id)) {
      const guess = nearest(id.slice(0, 40), CHECK_IDS);
      throw new GameError(
        code,
        `The rubric names the unknown check ${describe(id)}. Did you mean "${guess}"?`,
      );
    }
    if (!(typeof value === "number" && value >= 0 && value <= MAX_POINTS)) {
      refuse(`The points for ${id}`, `a number from 0 to ${MAX_POINTS}`, value, code);
    }
  }
  return points as Rubric;
}
