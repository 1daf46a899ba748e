import { DiceGame } from "../../dice/dice-game";
import {
  DICE_RULES,
  FACES,
  OUTCOME_SENTENCES,
  PROMPT,
  TIER_SENTENCES,
  tierOf,
  winningsSentence,
} from "../../dice/rules";
import { parseWager } from "../../dice/wager";
import { formatJavaDouble } from "../../java-double";
import { quote } from "../text/lines";
import { judgeText } from "../text/mismatch";
import {
  failed,
  judgeEach,
  PASSED,
  skipped,
  undecided,
  type Verdict,
  type Verdicts,
} from "../verdict";
import { PARTS, type Part, type Round } from "./round";
import { modelOf, type Sentence } from "./sentence";

const game = new DiceGame({ wording: "rules" });

const NO_WAGER = undecided(
  "The wager is not in the text. Give it as the input (--input) to have this judged.",
);

const PART_NAMES: Readonly<Record<Part, string>> = {
  prompt: "the question for the wager",
  tier: "the comment on the wager",
  roll: "the line with the two dice",
  outcome: "the outcome",
  winnings: "the winnings",
};

/** The dice that a round reports, if both are real faces. */
export function diceOf({ said }: Round): readonly [number, number] | undefined {
  const dice = said.roll[0]?.dice;
  return dice?.every((die) => Number.isInteger(die) && die >= 1 && die <= FACES) ? dice : undefined;
}

/** What the round should have said, with stand-ins for an unknown wager or roll. */
export function expectedSentence(round: Round, part: Part): string {
  const result = game.resolve(parseWager(round.input ?? "50"), diceOf(round) ?? [3, 2]);
  return [PROMPT, ...game.format(result).split("\n")][PARTS.indexOf(part)] as string;
}

export function missingSentence(round: Round, part: Part): Verdict {
  return failed(`Print ${PART_NAMES[part]}: it is missing, or too far from the handout's words.`, {
    input: round.input,
    expected: expectedSentence(round, part),
    actual: quote(round.sentences),
    line: round.sentences[0]?.line,
  });
}

/** `excused` is a missing sentence that another check is charged for. */
export function judgeWording(round: Round, excused?: Part): Verdict {
  let previous = -1;
  return judgeEach(PARTS, (part) => {
    const [sentence] = round.said[part];
    if (sentence === undefined) return part === excused ? PASSED : missingSentence(round, part);
    const earlier = round.sentences[previous];
    const index = round.sentences.indexOf(sentence);
    if (earlier && index < previous) {
      return failed(`Print ${PART_NAMES[part]} after ${PART_NAMES[earlier.part as Part]}.`, {
        input: round.input,
        expected: quote([earlier, sentence]),
        actual: quote([sentence, earlier]),
        line: sentence.line,
      });
    }
    previous = index;
    return judgeText(modelOf(sentence), sentence, round.input);
  });
}

function wrong(round: Round, sentence: Sentence, expected: string, message: string): Verdict {
  return failed(message, {
    input: round.input,
    expected,
    actual: sentence.text,
    line: sentence.line,
  });
}

function judgeTier(round: Round): Verdict | undefined {
  const [first] = round.said.tier;
  if (first === undefined) return undefined;
  const tier = round.input === undefined ? first.tier : tierOf(parseWager(round.input), DICE_RULES);
  const other = round.said.tier.find((sentence) => sentence.tier !== tier);
  if (other === undefined) return round.input === undefined ? NO_WAGER : PASSED;
  const message = round.said.tier.some((sentence) => sentence.tier === tier)
    ? "Print exactly one comment on the wager; chain the conditions with else if."
    : `A wager of ${round.input} is ${tier}; check the limits, and < against <=, in your conditions.`;
  return wrong(round, other, TIER_SENTENCES[tier], message);
}

function judgeRoll(round: Round): Verdict | undefined {
  const [roll] = round.said.roll;
  if (roll === undefined) return undefined;
  if (diceOf(round)) return PASSED;
  return wrong(
    round,
    roll,
    `two whole numbers from 1 to ${FACES}`,
    `A die shows 1 to ${FACES}; roll each with nextInt(${FACES}) + 1.`,
  );
}

function judgeOutcome(round: Round): Verdict | undefined {
  const dice = diceOf(round);
  if (round.said.outcome.length === 0 || round.said.roll.length === 0) return undefined;
  if (dice === undefined) return skipped("dice/roll");
  const { outcome, sum } = game.resolve(1, dice);
  const other = round.said.outcome.find((sentence) => sentence.outcome !== outcome);
  if (other === undefined) return PASSED;
  const message = `${dice.join(" and ")} make ${sum}; print the one outcome that the rules give that sum.`;
  return wrong(round, other, OUTCOME_SENTENCES[outcome].sample, message);
}

/** A roll that has the outcome which the round names. */
function diceForOutcome({ said }: Round): readonly [number, number] | undefined {
  const rolls = Array.from({ length: FACES }, (_, index) => [1, index + 1] as const);
  return rolls.find((dice) => game.resolve(1, dice).outcome === said.outcome[0]?.outcome);
}

/** To half a cent, or to one part in a million for `float` arithmetic. */
function isClose(amount: number, winnings: number): boolean {
  return Math.abs(amount - winnings) <= Math.max(0.005 + 1e-9, winnings * 1e-6);
}

function judgePayout(round: Round): Verdict | undefined {
  // Paying for a wrong outcome is that outcome's fault, not a second one.
  const rolls = [diceOf(round), diceForOutcome(round)].filter((dice) => dice !== undefined);
  const results = rolls.map((dice) => game.resolve(parseWager(round.input ?? "1"), dice));
  const [result] = results;
  if (result === undefined || round.said.winnings.length === 0) return undefined;
  // A loss pays nothing whatever the wager, so only a loss can be judged without it.
  if (round.input === undefined && results.some((each) => each.multiplier > 0)) return NO_WAGER;
  const other = round.said.winnings.find(
    ({ amounts }) =>
      !results.some(({ winnings }) => amounts.some((amount) => isClose(amount, winnings))),
  );
  if (other === undefined) return PASSED;
  const message =
    result.tier === "invalid"
      ? "An invalid wager becomes 0 and wins nothing; set it to 0 before you multiply."
      : `A sum of ${result.sum} pays ${result.multiplier} × the wager; check the multiplier, and keep the cents.`;
  return wrong(round, other, winningsSentence(formatJavaDouble(result.winnings)), message);
}

/** The four checks of a round's logic, for transcripts and recordings alike. */
export function judgeLogic(rounds: readonly Round[]): Verdicts {
  const unreadable = skipped("dice/wording");
  return {
    "dice/tier": judgeEach(rounds, judgeTier, unreadable),
    "dice/roll": judgeEach(rounds, judgeRoll, unreadable),
    "dice/outcome": judgeEach(rounds, judgeOutcome, unreadable),
    "dice/payout": judgeEach(rounds, judgePayout, unreadable),
  };
}
