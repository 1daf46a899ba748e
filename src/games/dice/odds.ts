import { decimal, type Exact, exact, plus, ratio, times } from "../exact";
import { type DiceRuleChanges, readDiceRules } from "./options";
import { type DiceOutcome, multiplierOf, OUTCOME_SENTENCES, outcomeOf, ROLLS } from "./rules";

/** The exact odds of one round of dice. */
export interface DiceOdds {
  /** The chance of each outcome. */
  readonly outcomes: Readonly<Record<DiceOutcome, Exact>>;
  /** What is paid out on average for each dollar wagered. At 1 the game is fair. */
  readonly payback: Exact;
}

/**
 * The odds of the dice game, under the standard rules or yours.
 *
 * @example
 * ```ts
 * import { diceOdds } from "@course/games";
 *
 * console.log(diceOdds().outcomes.big.fraction, diceOdds().payback.fraction);
 * console.log(diceOdds({ multipliers: { big: 4, medium: 2, small: 2 } }).payback.value);
 * // → 1/18 3
 * // → 1
 * ```
 */
export function diceOdds(rules?: DiceRuleChanges): DiceOdds {
  const inForce = readDiceRules(rules);
  const rolled = ROLLS.map(([first, second]) => outcomeOf(first + second));
  const outcomes = {} as Record<DiceOutcome, Exact>;
  for (const name of Object.keys(OUTCOME_SENTENCES) as DiceOutcome[]) {
    outcomes[name] = exact(ratio(rolled.filter((each) => each === name).length, ROLLS.length));
  }
  const paid = rolled.map((outcome) => decimal(multiplierOf(outcome, inForce))).reduce(plus);
  const payback = times(paid, ratio(1, ROLLS.length));
  return { outcomes, payback: exact(payback) };
}
