import { DiceGame, type DiceResult } from "../../dice/dice-game";
import {
  type DiceRules,
  FACES,
  OUTCOME_SENTENCES,
  ROLLS,
  TIER_SENTENCES,
  tierOf,
  winningsSentence,
} from "../../dice/rules";
import { parseWager } from "../../dice/wager";
import { formatJavaDouble } from "../../java-double";
import type { CheckOf } from "../engine/check";
import { compiles } from "../engine/compile-check";
import { badEnding, hasBroken } from "../engine/run";
import {
  failed,
  isFailed,
  PASSED,
  skipped,
  tally,
  undecided,
  unlessCausedBy,
  type Verdict,
  worst,
} from "../engine/verdict";
import { quote } from "../text/lines";
import { allDifferences } from "../text/mismatch";
import { judgeFairness } from "./fairness";
import {
  isFinished,
  PARTS,
  type Part,
  pastedRounds,
  type Round,
  readRound,
  rollsOf,
  sumsIn,
} from "./read-round";
import { readSentences, type Sentence } from "./read-sentence";
import { isConstant, type Played, playMany, SUMS, wholeRounds } from "./scenarios";
import type { DiceSubject } from "./subject";
import { holesIn, judgeWording, missingSentence } from "./wording";

type DiceCheck = CheckOf<DiceSubject, DiceRules>;
type RoundJudge = (round: Round, game: DiceGame, rules: DiceRules) => Verdict | undefined;

const HOW_TO_ROLL = {
  Java: `nextInt(${FACES}) + 1`,
  JavaScript: `Math.floor(Math.random() * ${FACES}) + 1`,
};

const NO_WAGER = undecided(
  "The wager is not in the text. Give it as the input (--input) to have this judged.",
);
const UNREADABLE = skipped("dice/runs", "dice/wording");

const gameOf = (rules: DiceRules): DiceGame => new DiceGame({ wording: "rules", rules });

function wrong(
  { input }: Round,
  { line, text }: Sentence,
  message: string,
  expected: string,
): Verdict {
  return failed({ input, line }, message, expected, text);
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
    const game = gameOf(context.rules);
    const holes = holesIn(rounds);
    const parts = context.subject.main ? PARTS : PARTS.slice(1);
    const verdicts = rounds.flatMap((round) =>
      judgeWording(
        round,
        game,
        parts.filter((part) => part !== holes(round)),
      ),
    );
    return allDifferences(verdicts) ?? skipped("dice/runs");
  },
  judgeText(context) {
    const [rounds, game] = [context.once(pastedRounds), gameOf(context.rules)];
    if (rounds.length > 0) {
      return allDifferences(rounds.flatMap((round) => judgeWording(round, game)));
    }
    return worst(judgeWording(readRound(context.lines.slice(0, 100).flatMap(readSentences)), game));
  },
};

/**
 * A check of each round's logic. If it depends on the sum, `telling` picks the rounds that could
 * show a fault, and it passes only once those have shown every sum.
 */
function logic(
  name: string,
  title: string,
  judge: RoundJudge,
  telling?: (round: Round) => boolean,
): DiceCheck {
  const judgeAll = (rounds: readonly Round[], rules: DiceRules) => {
    const game = gameOf(rules);
    return rounds.map((round) => judge(round, game, rules));
  };
  return {
    id: `dice/${name}`,
    title,
    async judge(context) {
      const rounds = await context.once(wholeRounds);
      const holes = holesIn(rounds);
      const hole = rounds.find((round) => holes(round) === name);
      if (hole) return missingSentence(hole, gameOf(context.rules), name as Part);
      const verdict = tally(judgeAll(rounds, context.rules), "runs") ?? UNREADABLE;
      if (verdict !== PASSED || !telling || sumsIn(rounds.filter(telling)) === SUMS) return verdict;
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

const tier = logic("tier", "The comment fits the wager", (round, _game, rules) => {
  const { input, said } = round;
  const [first] = said.tier;
  if (first === undefined) return undefined;
  const right = input === undefined ? first.tier : tierOf(parseWager(input), rules);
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

const outcome = logic(
  "outcome",
  "The outcome fits the dice",
  (round, game) => {
    const { dice, said } = round;
    if (said.outcome.length === 0 || said.roll.length === 0) return undefined;
    if (dice === undefined) return skipped("dice/roll");
    const right = game.resolve(1, dice);
    const other = said.outcome.find((sentence) => sentence.outcome !== right.outcome);
    if (other === undefined) return PASSED;
    const message = `${dice.join(" and ")} make ${right.sum}; print the one outcome that the rules give that sum.`;
    return wrong(round, other, message, OUTCOME_SENTENCES[right.outcome].sample);
  },
  () => true,
);

/** To half a cent, or to one part in a million for `float` arithmetic. */
function isClose(amount: number, { winnings }: DiceResult): boolean {
  return Math.abs(amount - winnings) <= Math.max(0.005 + 1e-9, winnings * 1e-6);
}

const payout = logic(
  "payout",
  "The winnings fit the wager and the dice",
  (round, game) => {
    const { input, said } = round;
    // Paying for a wrong outcome is that outcome's fault, not a second one.
    const named = ROLLS.slice(0, FACES).filter((dice) =>
      said.outcome.some(({ outcome }) => outcome === game.resolve(1, dice).outcome),
    );
    const results = [round.dice, ...named]
      .filter((dice) => dice !== undefined)
      .map((dice) => game.resolve(parseWager(input ?? "1"), dice));
    const [right] = results;
    if (right === undefined || said.winnings.length === 0) return undefined;
    // A loss pays nothing whatever the wager, so only a loss can be judged without it.
    if (input === undefined && results.some((each) => each.multiplier > 0)) return NO_WAGER;
    const other = said.winnings.find(
      ({ amounts }) => !results.some((result) => amounts.some((amount) => isClose(amount, result))),
    );
    if (other === undefined) return PASSED;
    const cause = round.dice
      ? `${right.dice.join(" and ")} make ${right.sum}, which`
      : "This outcome";
    const advice = other.amounts.some(
      (amount) => Math.abs(amount - right.winnings) < 1 && amount !== 0,
    )
      ? "keep the cents"
      : "check what you multiply";
    const message =
      right.tier === "invalid"
        ? "An invalid wager becomes 0 and wins nothing; set it to 0 before you multiply."
        : `${cause} pays ${right.multiplier} × the wager; ${advice}.`;
    return wrong(round, other, message, winningsSentence(formatJavaDouble(right.winnings)));
  },
  ({ input }) => Number(input) > 0,
);

const fair: DiceCheck = {
  id: "dice/fair",
  title: "The dice are fair and independent",
  async judge({ subject, once, hasFailed }) {
    const rolls = rollsOf(await once(wholeRounds));
    if (hasFailed("dice/roll")) return skipped("dice/roll");
    if (rolls.length === 0) return UNREADABLE;
    const verdict = judgeFairness(
      rolls,
      subject.readsClock === true,
      HOW_TO_ROLL[subject.language],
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
  outcome,
  payout,
  fair,
];
