import { type Build, buildVerdicts } from "../build";
import type { CheckId } from "../checks";
import { badEnding, hasBroken, type Run } from "../run";
import { type Line, quote, readLines } from "../text/lines";
import {
  type Findings,
  failed,
  forAll,
  isFailed,
  judgeEach,
  notesOf,
  PASSED,
  skipped,
  type Verdict,
  type Verdicts,
} from "../verdict";
import { judgeFairness, looksFair } from "./fairness";
import { diceOf, judgeLogic, judgeWording, missingSentence } from "./judges";
import { PARTS, type Round, readRound } from "./round";
import { readSentences, type Sentence } from "./sentence";

/** Fresh runs of a dice program, each with one typed wager as its input. */
export interface DiceRecording {
  readonly build: Build;
  readonly runs: readonly Run[];
  readonly readsClock: boolean;
}

type Played = Round & { readonly run: Run };

export function judgeDiceRecording({ build, runs, readsClock }: DiceRecording): Findings {
  const built = buildVerdicts("dice", build);
  if (runs.length === 0) return { verdicts: built, notes: [] };

  const played = readRuns(runs);
  const rounds = played.filter((round) => isFinished(round) || round.run.ending === "returned");
  const verdicts = {
    ...built,
    "dice/runs": judgeEach(played, judgeEnding),
    ...judgeRounds(rounds, readsClock),
  };
  const notes = notesOf(
    rounds.some(({ run }) => run.ending === "waiting") &&
      "After its round the program waits for more input; the handout asks for one round.",
  );
  return {
    verdicts: isConstant(runs) ? withoutCredit(verdicts, played[0] as Played) : verdicts,
    notes,
  };
}

/** Whether the runs so far leave the fairness of readable dice in doubt. */
export function needsMoreRuns(runs: readonly Run[]): boolean {
  const rolls = rollsOf(readRuns(runs));
  return rolls.length > 0 && !looksFair(rolls);
}

/** A thousand runs print the same few lines, so each is read once. */
function readRuns(runs: readonly Run[]): Played[] {
  const known = new Map<string, Sentence[]>();
  const sentencesOf = (line: Line): Sentence[] => {
    const key = `${line.line} ${line.text}`;
    const sentences = known.get(key) ?? readSentences(line);
    known.set(key, sentences);
    return sentences;
  };
  return runs.map((run) => ({
    ...readRound(readLines(run.output).flatMap(sentencesOf), run.input),
    run,
  }));
}

function rollsOf(rounds: readonly Round[]): (readonly [number, number])[] {
  return rounds.map(diceOf).filter((dice) => dice !== undefined);
}

function isFinished({ said }: Round): boolean {
  return said.winnings.length > 0;
}

/** Waiting or exiting is a fault only while the round is unfinished. */
function judgeEnding(round: Played): Verdict {
  const { run } = round;
  const fine = run.ending === "returned" || (!hasBroken(run) && isFinished(round));
  return fine ? PASSED : badEnding(run, "one whole round, then a normal end");
}

function judgeRounds(rounds: readonly Round[], readsClock: boolean): Verdicts {
  if (rounds.length === 0) {
    const ids: CheckId[] = [
      "dice/wording",
      "dice/tier",
      "dice/roll",
      "dice/outcome",
      "dice/payout",
      "dice/fair",
    ];
    return forAll(ids, skipped("dice/runs"));
  }
  const verdicts = judgeLogic(rounds);
  // A sentence that the program can print, but leaves out for some wagers or sums, shows a hole
  // in its conditions: a fault of logic and not of wording.
  const known = (["tier", "outcome"] as const).filter((part) =>
    rounds.some(({ said }) => said[part].length > 0),
  );
  const holeIn = (round: Round) => known.find((part) => isHole(round, part));
  for (const part of known) {
    const round = rounds.find((each) => holeIn(each) === part);
    if (round) verdicts[`dice/${part}`] = missingSentence(round, part);
  }
  verdicts["dice/wording"] = judgeEach(rounds, (round) => judgeWording(round, holeIn(round)));

  const rolls = rollsOf(rounds);
  if (isFailed(verdicts["dice/roll"])) verdicts["dice/fair"] = skipped("dice/roll");
  else if (rolls.length === 0) verdicts["dice/fair"] = skipped("dice/wording");
  else verdicts["dice/fair"] = judgeFairness(rolls, readsClock);
  return verdicts;
}

/** Whether nothing at all stands between the sentences before and after this one. */
function isHole({ said, sentences }: Round, part: "tier" | "outcome"): boolean {
  const index = PARTS.indexOf(part);
  const [before, after] = [PARTS[index - 1], PARTS[index + 1]].map((each) => each && said[each][0]);
  if (said[part].length > 0 || !before || !after) return false;
  const between = sentences.slice(sentences.indexOf(before) + 1, sentences.indexOf(after));
  return between.every((sentence) => sentence.part === "rolling");
}

function isConstant(runs: readonly Run[]): boolean {
  return runs.every((run) => run.output === runs[0]?.output);
}

/** A text that never changes may happen to fit a rule, but nothing in the program follows it. */
function withoutCredit(verdicts: Verdicts, first: Played): Verdicts {
  const kept = Object.entries(verdicts).map(([id, verdict]) => [
    id,
    id === "dice/compiles" || isFailed(verdict) ? verdict : skipped("dice/runs"),
  ]);
  const constant = failed(
    "The output is the same for every wager; read the wager and play a round with it.",
    {
      input: first.run.input,
      expected: "a round that depends on the wager and the dice",
      actual: quote(first.sentences),
    },
  );
  const runs = verdicts["dice/runs"];
  return { ...Object.fromEntries(kept), "dice/runs": isFailed(runs) ? runs : constant };
}
