import { GameError } from "../../games/errors";
import { describe, isPlainObject, refuse, requireOneOf } from "../../games/validate";
import { CHECK_IDS } from "../checks";
import { nearest } from "../text/distance";

/**
 * Points by check id. A check that is not listed is worth 1, and 0 turns a check off. One rubric
 * may serve several games, and may carry `"version": 1`.
 */
export type Rubric = Readonly<Record<string, number>>;

export const MAX_POINTS = 1_000_000;

/** What a check is worth. */
export const worthOf = (id: string, rubric: Rubric): number => rubric[id] ?? 1;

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
