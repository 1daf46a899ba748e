import {
  type DiceRules,
  FACES,
  multiplierOf,
  OUTCOME_SENTENCES,
  outcomeOf,
  TIER_SENTENCES,
  tierOf,
  winningsSentence,
} from "../../dice/rules";
import { formatJavaDouble } from "../../java-double";
import type { CheckOf } from "../engine/check";
import { compiles } from "../engine/compile-check";
import { badEnding, hasBroken } from "../engine/run";
import {
  failed,
  isFailed,
  PASSED,
  seenIn,
  skipped,
  tally,
  undecided,
  unlessCausedBy,
  type Verdict,
  worst,
} from "../engine/verdict";
import { quote } from "../text/lines";
import { allDifferences } from "../text/mismatch";
import { judgeFairness, SAMPLE_SIZE } from "./fairness";
import {
  isFinished,
  PARTS,
  type Part,
  pastedRounds,
  type Round,
  readRound,
  rollsOf,
  sumsIn,
  wagerOf,
} from "./read-round";
import { readSentences, type Sentence } from "./read-sentence";
import { isConstant, type Played, playMany, SUMS, wholeRounds } from "./scenarios";
import type { DiceSubject } from "./subject";
import { holesIn, judgeWording, missingSentence } from "./wording";

type DiceCheck = CheckOf<DiceSubject, DiceRules>;
type RoundJudge = (round: Round, rules: DiceRules) => Verdict | undefined;

const HOW_TO_ROLL = {
  Java: `nextInt(${FACES}) + 1`,
  JavaScript: `Math.floor(Math.random() * ${FACES}) + 1`,
};

const NO_WAGER = undecided(
  "The wager is not in the text. Give it as the input (--input) to have this judged.",
);
const UNREADABLE = skipped("dice/runs", "dice/wording");

function wrong(round: Round, { line, text }: Sentence, message: string, expected: string): Verdict {
  return failed({ ...round, line }, message, expected, text);
}

const runs: DiceCheck = {
  id: "dice/runs",
  title: "It ends normally for every kind of wager",
  async judge(context) {
    const played = await context.once(playMany);
    // Waiting or exiting is a fault only while the round is unfinished.
    const endings = played.map((round) =>
      round.ending === "returned" || (!hasBroken(round) && isFinished(round))
        ? PASSED
        : badEnding(round, "one whole round, then a normal end"),
    );
    if (played.some((round) => round.ending === "waiting" && isFinished(round))) {
      context.note(
        "After its round the program waits for more input; the handout asks for one round.",
      );
    }
    const verdict = tally(endings, "runs") as Verdict;
    if (isFailed(verdict) || !isConstant(played)) return verdict;
    const first = played[0] as Played;
    const message =
      "The output is the same for every wager; read the wager and play a round with it.";
    return failed(
      first,
      message,
      "a round that depends on the wager and the dice",
      quote(first.sentences),
    );
  },
};

const wording: DiceCheck = {
  id: "dice/wording",
  title: "Its sentences are exact and in order",
  async judge(context) {
    const rounds = await context.once(wholeRounds);

    const holes = holesIn(rounds);
    const parts = context.subject.main ? PARTS : PARTS.slice(1);
    const verdicts = rounds.flatMap((round) => {
      const expected = parts.filter((part) => part !== holes(round));
      return judgeWording(round, context.rules, expected);
    });
    return allDifferences(verdicts) ?? skipped("dice/runs");
  },
  judgeText({ once, lines, rules }) {
    const rounds = once(pastedRounds);
    return rounds.length > 0
      ? allDifferences(rounds.flatMap((round) => judgeWording(round, rules)))
      : worst(judgeWording(readRound(lines.slice(0, 100).flatMap(readSentences)), rules));
  },
};

/**
  * A check that judges each round by itself. With `needsEverySum`, it passes only once the rounds
 * that this picks have shown every sum.

 */
function logic(
  name: string,
  title: string,
  judge: RoundJudge,
  needsEverySum?: (round: Round) => boolean,
): DiceCheck {
  const judgeAll = (rounds: readonly Round[], rules: DiceRules) =>
    rounds.map((round) => judge(round, rules));
  return {
    id: `dice/${name}`,
    title,
    async judge(context) {
      const rounds = await context.once(wholeRounds);
      const holes = holesIn(rounds);
      const hole = rounds.find((round) => holes(round) === name);
      if (hole) return missingSentence(hole, context.rules, name as Part);
      const verdict = tally(judgeAll(rounds, context.rules), "runs") ?? UNREADABLE;
      if (verdict !== PASSED || !needsEverySum) return verdict;
      const sums = sumsIn(rounds.filter(needsEverySum));
      if (sums.size === SUMS) return verdict;
      // Dice that cannot show every sum still test each outcome, if a full sample had them all.
      const outcomes = new Set([...sums].map(outcomeOf));
      const isWhole = rollsOf(rounds).length === SAMPLE_SIZE && sums.size === sumsIn(rounds).size;
      if (isWhole && outcomes.size === Object.keys(OUTCOME_SENTENCES).length) return verdict;
      const doubt = undecided(
        "Some sums never came up, so they were not judged. Read how they are handled.",
      );
      return unlessCausedBy(["dice/roll", "dice/fair", "dice/runs"], doubt);
    },
    judgeText(context) {
      const rounds = context.once(pastedRounds);
      return rounds.length === 0
        ? undefined
        : (worst(judgeAll(rounds, context.rules)) ?? UNREADABLE);
    },
  };
}

const tier = logic("tier", "The comment fits the wager", (round, rules) => {
  const { input, said } = round;
  const [first] = said.tier;
  if (first === undefined) return undefined;
  const right = input === undefined ? first.tier : tierOf(wagerOf(round), rules);
  const other = said.tier.find((sentence) => sentence.tier !== right);
  if (other === undefined) return input === undefined ? NO_WAGER : PASSED;
  const message = said.tier.some((sentence) => sentence.tier === right)
    ? "Print exactly one comment on the wager; chain the conditions with else if."
    : `A wager of ${input} is ${right}: small starts above 0, medium at ${rules.mediumFrom} and high at ${rules.highFrom}. Check your conditions.`;
  return wrong(round, other, message, TIER_SENTENCES[right]);
});

const roll = logic("roll", `It reports two dice from 1 to ${FACES}`, (round) => {
  const [sentence] = round.said.roll;
  if (sentence === undefined) return undefined;
  if (round.dice) return PASSED;
  const message = `A die shows 1 to ${FACES}; draw a whole number from 0 to ${FACES - 1} and add 1.`;
  return wrong(round, sentence, message, `two whole numbers from 1 to ${FACES}`);
});

function judgeOutcome(round: Round): Verdict | undefined {
  const { dice, said } = round;
  if (said.outcome.length === 0 || said.roll.length === 0) return undefined;
  if (dice === undefined) return skipped("dice/roll");
  const sum = dice[0] + dice[1];
  const other = said.outcome.find((sentence) => sentence.outcome !== outcomeOf(sum));
  if (other === undefined) return PASSED;
  const message = `${dice.join(" and ")} make ${sum}; print the one outcome that the rules give that sum.`;
  return wrong(round, other, message, OUTCOME_SENTENCES[outcomeOf(sum)].sample);
}

/** To half a cent, or to one part in a million for `float` arithmetic. */
function isClose(amount: number, winnings: number): boolean {
  return Math.abs(amount - winnings) <= Math.max(0.005 + 1e-9, winnings * 1e-6);
}

function judgePayout(round: Round, rules: DiceRules): Verdict | undefined {
  const { input, said, dice } = round;
  const sum = dice && dice[0] + dice[1];
  // A payout that fits a wrongly named outcome passes: dice/outcome has that fault.
  const outcomes = [...(sum ? [outcomeOf(sum)] : []), ...said.outcome.map((each) => each.outcome)];
  const multipliers = outcomes.map((outcome) => multiplierOf(outcome, rules));
  const [multiplier] = multipliers;
  if (multiplier === undefined || said.winnings.length === 0) return undefined;
  // A loss pays nothing whatever the wager, so only a loss can be judged without it.
  if (input === undefined && multipliers.some((each) => each > 0)) return NO_WAGER;
  const wager = Math.max(0, wagerOf(round));
  const isRight = (amount: number) => multipliers.some((each) => isClose(amount, wager * each));
  const other = said.winnings.find(({ amounts }) => !amounts.some(isRight));
  if (other === undefined) return PASSED;

  const winnings = wager * multiplier;
  const lostCents = other.amounts.some((amount) => Math.abs(amount - winnings) < 1 && amount !== 0);
  const cause = dice ? `${dice.join(" and ")} make ${sum}, which` : "This outcome";
  const message =
    wager === 0
      ? "An invalid wager becomes 0 and wins nothing; set it to 0 before you multiply."
      : `${cause} pays ${multiplier} × the wager; ${lostCents ? "keep the cents" : "check what you multiply"}.`;
  return wrong(round, other, message, winningsSentence(formatJavaDouble(winnings)));
}

const canWin = (round: Round): boolean => wagerOf(round) > 0;

const fair: DiceCheck = {
  id: "dice/fair",
  title: "The dice are fair and independent",
  async judge({ subject, once, hasFailed }) {
    const rounds = await once(wholeRounds);
    const rolls = rollsOf(rounds);
    if (hasFailed("dice/roll")) return skipped("dice/roll");
    if (rolls.length === 0) return UNREADABLE;
    const verdict = seenIn(
      rounds[0] as Played,
      judgeFairness(rolls, subject.readsClock === true, HOW_TO_ROLL[subject.language]),
    );
    // Rounds that crash or go unread for some dice leave the others looking uneven.
    const isWholeSample = rolls.length === (await once(playMany)).length;
    return isWholeSample ? verdict : unlessCausedBy(["dice/runs", "dice/wording"], verdict);
  },
};

export const DICE_CHECKS: readonly DiceCheck[] = [
  compiles("dice", "The program compiles"),
  runs,
  wording,
  tier,
  roll,
  logic("outcome", "The outcome fits the dice", judgeOutcome, () => true),
  logic("payout", "The winnings fit the wager and the dice", judgePayout, canWin),
  fair,
];
