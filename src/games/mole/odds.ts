import { type Exact, exact, ratio, times } from "../exact";
import { requireInteger } from "../validate";
import { type MoleRuleChanges, readMoleRules } from "./options";

/** The exact odds of whack-a-mole, for a player who never tries a cell twice. */
export interface MoleOdds {
  /** The chance of whacking every mole. */
  readonly win: Exact;
  /** The score, on average. */
  readonly expectedScore: Exact;
}

/** Past this, a fraction can have tens of thousands of digits. */
const MAX_SIDE_FOR_ODDS = 100;

/**
 * The odds of whack-a-mole, under the standard rules or yours, on a grid of up to 100 × 100.
 *
 * @example
 * ```ts
 * import { moleOdds } from "@course/games";
 *
 * console.log(Math.round(1 / moleOdds().win.value), moleOdds().expectedScore.fraction);
 * console.log(moleOdds({ gridDimension: 4, moles: 2, attempts: 12 }).win.fraction);
 * // → 1685 5
 * // → 11/20
 * ```
 */
export function moleOdds(rules?: MoleRuleChanges): MoleOdds {
  const { gridDimension, moles, attempts } = readMoleRules(rules);
  requireInteger(
    "For odds, rules.gridDimension",
    gridDimension,
    1,
    MAX_SIDE_FOR_ODDS,
    "invalid-rules",
  );
  const cells = gridDimension ** 2;
  const tried = Math.min(attempts, cells);
  // The player wins if each mole in turn lands on one of the tried cells that are still free.
  let win = ratio(1, 1);
  for (let placed = 0; placed < moles; placed++) {
    win = times(win, ratio(Math.max(0, tried - placed), cells - placed));
  }
  return { win: exact(win), expectedScore: exact(ratio(moles * tried, cells)) };
}
