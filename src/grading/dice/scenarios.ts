import { type DiceRules, FACES, tierOf } from "../../games/dice/rules";
import type { Line } from "../engine/check";
import { brokeLimit, hasBroken, type Step, textOf } from "../engine/step";
import { transcriptOf } from "../engine/transcript";
import { groupBy } from "../group";
import { readLines } from "../text/lines";
import { looksFair, SAMPLE_SIZE } from "./fairness";
import {
  isFinished,
  PARTS,
  type Round,
  readRound,
  rollsOf,
  type SentencePart,
  sumsIn,
  wagerOf,
} from "./read-round";
import { readSentences, type Sentence } from "./read-sentence";
import { findScript, playRounds, type RoundScript } from "./script";
import type { DiceContext } from "./subject";

/** One run of the program, with the round that it printed. */
export type DiceRun = Round & Step & { readonly input: string; readonly transcript: string };

export const SUMS = 2 * FACES - 1;

/** Each broken limit costs seconds, and a few are evidence enough. */
const MAX_BROKEN_LIMITS = 3;
/** Bounds the memory that a wordy program's runs take. */
const MAX_RECORDED = 16 * 2 ** 20;
const LOOK_EVERY = 100;

/** The ordinary wagers come first, so that a program which hangs on odd ones is still judged. */
function wagersFor({ mediumFrom, highFrom }: DiceRules): string[] {
  const limits = [mediumFrom, highFrom, 0].flatMap((limit) => [
    `${limit}`,
    (limit + 0.01).toFixed(2),
    (limit - 0.01).toFixed(2),
  ]);
  return ["50", "3.5", "99.99", "12345.67", "1000000", ...limits, "-27"];
}

export const scriptOf = ({ subject }: DiceContext): Promise<RoundScript> => findScript(subject);

/** Plays every wager once, then goes on with those that worked until the sample is enough. */
export async function diceRuns({ subject, rules, note, once }: DiceContext): Promise<DiceRun[]> {
  const script = await once(scriptOf);
  if (script.decimalMark === ",")
    note("The program reads 3,5 and not 3.5, so wagers were typed that way.");
  const queue = wagersFor(rules).map((each) => each.replace(".", script.decimalMark));
  const firstPass = queue.length;
  // A thousand runs print the same few lines, so each is read once.
  const known = new Map<string, Sentence[]>();
  const sentencesOf = (line: Line): Sentence[] => {
    const key = `${line.line} ${line.text}`;
    if (!known.has(key)) known.set(key, readSentences(line));
    return known.get(key) as Sentence[];
  };

  const runs: DiceRun[] = [];
  let brokenLimits = 0;
  let recorded = 0;

  while (queue.length > 0 && runs.length < SAMPLE_SIZE) {
    // Once every wager has been tried, one request can play each several times.
    if (runs.length >= firstPass && queue.length < LOOK_EVERY) queue.push(...queue);
    const wagers = queue.slice(0, LOOK_EVERY - (runs.length % LOOK_EVERY));
    for (const step of await playRounds(subject, script.lines, wagers)) {
      const input = queue.shift() as string;
      const run = { ...step, input, output: textOf(step), transcript: transcriptOf(step) };
      // `printf("You won $%d", 2.5)` crashes in the middle of its line.
      const whole =
        run.ending === "threw" ? run.output.slice(0, run.output.lastIndexOf("\n") + 1) : run.output;
      runs.push({ ...readRound(readLines(whole).flatMap(sentencesOf)), ...run });
      recorded += run.output.length;
      if (brokeLimit(run)) brokenLimits++;
      // A crash in `payouts[sum]` depends on the dice, so that wager is tried again.
      if (!hasBroken(run) || run.ending === "threw") queue.push(input);
    }
    const isSpent = subject.isShortOfTime?.() || recorded > MAX_RECORDED;
    if (brokenLimits === MAX_BROKEN_LIMITS || (runs.length >= firstPass && isSpent)) break;
    if (runs.length % LOOK_EVERY === 0 && isEnough(runs, rules)) break;
  }
  return runs;
}

/** Whether to stop: the dice look fair and each size of wager has met every sum, or no dice show. */
function isEnough(runs: readonly DiceRun[], rules: DiceRules): boolean {
  if (runs.every(({ said }) => said.roll.length === 0)) return true;
  if (!looksFair(rollsOf(runs))) return false;
  const tiers = groupBy(
    runs.filter(({ dice }) => dice),
    (round) => tierOf(wagerOf(round), rules),
  );
  return [...tiers.values()].every((each) => sumsIn(each).size === SUMS);
}

export function isConstant(runs: readonly DiceRun[]): boolean {
  return runs.every(({ output }) => output === runs[0]?.output);
}

/** The rounds that can be judged. If the output never changes there are none, even if it is right. */
export async function playedRounds(context: DiceContext): Promise<DiceRun[]> {
  const runs = await context.once(diceRuns);
  if (isConstant(runs)) return [];
  return runs.filter((round) => isFinished(round) || ["returned", "threw"].includes(round.ending));
}

/** Whether a run crashed before it could print this part. */
export const isCutBefore = ({ ending, said }: DiceRun, part: SentencePart): boolean =>
  ending === "threw" && PARTS.slice(PARTS.indexOf(part)).every((each) => said[each].length === 0);
