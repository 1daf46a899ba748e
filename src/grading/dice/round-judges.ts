import {
  type DiceOutcome,
  type DiceRules,
  FACES,
  multiplierOf,
  OUTCOME_SENTENCES,
  outcomeOf,
  TIER_SENTENCES,
  tierOf,
  winningsSentence,
} from "../../games/dice/rules";
import { formatJavaDouble } from "../../games/java-double";
import { failed, PASSED, skipped, undecided, type Verdict } from "../engine/verdict";
import { quote } from "../text/lines";
import { type Round, wagerOf } from "./read-round";
import type { Sentence } from "./read-sentence";

// Each judges one round by itself, and returns nothing if the round does not show its sentence.

const NO_WAGER = undecided(
  "The wager is not in the text. Give it as the input (--input) to have this judged.",
);

function wrong(round: Round, { line, text }: Sentence, message: string, expected: string): Verdict {
  return failed({ ...round, line }, message, expected, text);
}

export function judgeTier(round: Round, rules: DiceRules): Verdict | undefined {
  const { input, said } = round;
  const [first] = said.tier;
  if (first === undefined) return undefined;
  const right = input === undefined ? first.tier : tierOf(wagerOf(round), rules);
  const other = said.tier.find((sentence) => sentence.tier !== right);
  if (other === undefined) return input === undefined ? NO_WAGER : PASSED;
  const message = said.tier.some((sentence) => sentence.tier === right)
    ? "Print exactly one comment on the wager; chain the conditions with else if."
    : `A wager of ${input} is ${right}: small starts above 0, medium at ${rules.mediumFrom} and high at ${rules.highFrom}.`;
  return wrong(round, other, message, TIER_SENTENCES[right]);
}

export function judgeRoll(round: Round): Verdict | undefined {
  const [sentence] = round.said.roll;
  if (sentence === undefined) return undefined;
  if (round.dice) return PASSED;
  const message = `A die shows 1 to ${FACES}; draw a whole number from 0 to ${FACES - 1} and add 1.`;
  return wrong(round, sentence, message, `two whole numbers from 1 to ${FACES}`);
}

export function judgeOutcome(round: Round): Verdict | undefined {
  const { dice, said } = round;
  if (said.outcome.length === 0 || said.roll.length === 0) return undefined;
  if (dice === undefined) return skipped("dice/roll");
  const sum = dice[0] + dice[1];
  const other = said.outcome.find((sentence) => sentence.outcome !== outcomeOf(sum));
  if (other === undefined) return PASSED;
  const message =
    said.outcome.length > 1
      ? `${dice.join(" and ")} make ${sum}; print only that sum's outcome. In a switch, end each case with break, and chain conditions with else if.`
      : `${dice.join(" and ")} make ${sum}; print the one outcome that the rules give that sum.`;
  const expected = OUTCOME_SENTENCES[outcomeOf(sum)].sample;
  return wrong(round, { ...other, text: quote(said.outcome) }, message, expected);
}

/** To half a cent, or to one part in a million for `float` arithmetic. */
function isClose(amount: number, winnings: number): boolean {
  return Math.abs(amount - winnings) <= Math.max(0.005 + 1e-9, winnings * 1e-6);
}

/** A payout may fit the dice or a wrongly named outcome, since dice/outcome has that fault. */
function outcomesOf({ dice, said }: Round): DiceOutcome[] {
  const named = said.outcome.map((each) => each.outcome);
  return dice ? [outcomeOf(dice[0] + dice[1]), ...named] : named;
}

/** The outcomes whose winnings a round was seen to pay. */
export function outcomesPaid(round: Round, rules: DiceRules): DiceOutcome[] {
  const amounts = round.said.winnings.flatMap((sentence) => sentence.amounts);
  return outcomesOf(round).filter((outcome) =>
    amounts.some((amount) => isClose(amount, wagerOf(round) * multiplierOf(outcome, rules))),
  );
}

export function judgePayout(round: Round, rules: DiceRules): Verdict | undefined {
  const { input, said, dice } = round;
  const multipliers = outcomesOf(round).map((outcome) => multiplierOf(outcome, rules));
  const [multiplier] = multipliers;
  if (multiplier === undefined || said.winnings.length === 0) return undefined;
  // A loss pays nothing whatever the wager, so only a loss can be judged without it.
  if (input === undefined && multipliers.some((each) => each > 0)) return NO_WAGER;
  const wager = Math.max(0, wagerOf(round));
  const isRight = (amount: number) => multipliers.some((each) => isClose(amount, wager * each));
  const other = said.winnings.find(({ amounts }) => !amounts.some(isRight));
  if (other === undefined) return PASSED;

  const winnings = wager * multiplier;
  const cause = dice ? `${dice.join(" and ")} make ${dice[0] + dice[1]}, which` : "This outcome";
  const message =
    wager === 0
      ? "An invalid wager becomes 0 and wins nothing; set it to 0 before you multiply."
      : `${cause} pays ${multiplier} × the wager.`;
  return wrong(round, other, message, winningsSentence(formatJavaDouble(winnings)));
}
