import { type DiceRules, FACES, OUTCOME_SENTENCES, outcomeOf } from "../../games/dice/rules";
import { compiles } from "../engine/compile-check";
import { about, tally } from "../engine/tally";
import {
  isFailed,
  isPassed,
  PASSED,
  seenIn,
  skipped,
  undecided,
  unlessCausedBy,
  type Verdict,
  worst,
} from "../engine/verdict";
import { allDifferences } from "../text/mismatch";
import { factsOf } from "./facts";
import { FIRST_LOOK, judgeFairness, SAMPLE_SIZE } from "./fairness";
import {
  PARTS,
  pastedRounds,
  type Round,
  readRound,
  rollsOf,
  type SentencePart,
  sumsIn,
  wagerOf,
} from "./read-round";
import { readSentences } from "./read-sentence";
import { judgeOutcome, judgePayout, judgeRoll, judgeTier, outcomesPaid } from "./round-judges";
import { endsNormally } from "./runs-check";
import { type DiceRun, diceRuns, isCutBefore, playedRounds, SUMS } from "./scenarios";
import type { DiceCheck } from "./subject";
import { holesIn, judgeWording, missingSentence } from "./wording";

const OUTCOMES = Object.keys(OUTCOME_SENTENCES).length;
const UNREADABLE = skipped("dice/runs", "dice/wording");

const wording: DiceCheck = {
  id: "dice/wording",
  title: "Its sentences are exact and in order",
  async judge(context) {
    const rounds = await context.once(playedRounds);
    const holes = holesIn(rounds);
    const parts = context.subject.main ? PARTS : PARTS.slice(1);
    const verdicts = rounds.flatMap((round) => {
      const expected = parts.filter((part) => part !== holes(round) && !isCutBefore(round, part));
      return judgeWording(round, context.rules, expected);
    });
    const verdict = allDifferences(verdicts);
    const hasSeenAll = rounds.some((round) => !isCutBefore(round, "winnings"));
    return verdict && (hasSeenAll || isFailed(verdict)) ? verdict : skipped("dice/runs");
  },
  judgeText({ once, lines, rules }) {
    const rounds = once(pastedRounds);
    return rounds.length > 0
      ? allDifferences(rounds.flatMap((round) => judgeWording(round, rules)))
      : worst(judgeWording(readRound(lines.slice(0, 100).flatMap(readSentences)), rules));
  },
};

/**
 * A check that judges each round by itself. Where no round fails, `judgeSample` says whether the
 * rounds were enough to have shown a fault.
 */
function logic(
  name: SentencePart | "payout",
  title: string,
  judge: (round: Round, rules: DiceRules) => Verdict | undefined,
  judgeSample: (rounds: readonly DiceRun[], rules: DiceRules) => Verdict = () => PASSED,
): DiceCheck {
  return {
    id: `dice/${name}`,
    title,
    async judge({ once, rules }) {
      const rounds = await once(playedRounds);
      const holes = holesIn(rounds);
      const verdictOn = (round: Round): Verdict | undefined =>
        holes(round) === name
          ? missingSentence(round, rules, name as SentencePart)
          : judge(round, rules);
      const verdict =
        tally(
          rounds.map((round) => about(factsOf(round, rules), verdictOn(round))),
          "runs",
        ) ?? UNREADABLE;
      return isPassed(verdict) ? judgeSample(rounds, rules) : verdict;
    },
    judgeText({ once, rules }) {
      const rounds = once(pastedRounds);
      if (rounds.length === 0) return undefined;
      return worst(rounds.map((round) => judge(round, rules))) ?? UNREADABLE;
    },
  };
}

/** Passes if the rounds that count, out of all, have shown every sum. */
function judgeSums(rounds: readonly DiceRun[], part: SentencePart, counted = rounds): Verdict {
  const sums = sumsIn(counted.filter((round) => !isCutBefore(round, part)));
  // Dice that cannot show every sum, as with `nextInt(5) + 1`, may still show each outcome.
  const isWhole = rollsOf(rounds).length === SAMPLE_SIZE && sums.size === sumsIn(rounds).size;
  // So may a program that crashes for one sum, which costs it dice/runs.
  const hasCrashed =
    rounds.length >= FIRST_LOOK && rounds.some((round) => isCutBefore(round, part));
  const outcomes = new Set([...sums].map(outcomeOf));
  if (sums.size === SUMS || ((isWhole || hasCrashed) && outcomes.size === OUTCOMES)) return PASSED;
  const doubt = undecided(
    "Some sums never came up, so they were not judged. Read how they are handled.",
  );
  return unlessCausedBy(["dice/roll", "dice/fair", "dice/runs"], doubt);
}

/** A program that prints "You lose." for nearly every roll is never seen to pay. */
function judgePaying(rounds: readonly DiceRun[], rules: DiceRules): Verdict {
  const canWin = rounds.filter((round) => wagerOf(round) > 0);
  const sums = judgeSums(rounds, "winnings", canWin);
  const paid = new Set(canWin.flatMap((round) => outcomesPaid(round, rules)));
  return isPassed(sums) && paid.size < OUTCOMES / 2
    ? skipped("dice/outcome", "dice/wording")
    : sums;
}

const fair: DiceCheck = {
  id: "dice/fair",
  title: "The dice are fair and independent",
  async judge({ subject, once, hasFailed }) {
    const rounds = await once(playedRounds);
    const rolls = rollsOf(rounds);
    if (hasFailed("dice/roll")) return skipped("dice/roll");
    if (rolls.length === 0) return UNREADABLE;
    // No one line of code makes dice unfair, so only the run's text is shown.
    const verdict = seenIn(
      { transcript: rounds[0]?.transcript },
      judgeFairness(rolls, subject.readsClock === true, subject.language),
    );
    // If `payouts[sum]` crashes for a 12, the rounds that are left look uneven.
    const isWholeSample = rolls.length === (await once(diceRuns)).length;
    return isWholeSample ? verdict : unlessCausedBy(["dice/runs", "dice/wording"], verdict);
  },
};

export const DICE_CHECKS: readonly DiceCheck[] = [
  compiles("dice", "The program compiles"),
  endsNormally,
  wording,
  logic("tier", "The comment fits the wager", judgeTier),
  logic("roll", `It reports two dice from 1 to ${FACES}`, judgeRoll),
  logic("outcome", "The outcome fits the dice", judgeOutcome, (rounds) =>
    judgeSums(rounds, "outcome"),
  ),
  logic(
    "payout",
    "The winnings fit the dice, or the outcome that is printed",
    judgePayout,
    judgePaying,
  ),
  fair,
];
