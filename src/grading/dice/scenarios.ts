import { type DiceRules, FACES, tierOf } from "../../games/dice/rules";
import type { Line } from "../engine/check";
import { brokeLimit, hasBroken, type Run } from "../engine/run";
import { type Step, textOf } from "../engine/subject";
import { transcriptOf } from "../engine/transcript";
import { groupBy } from "../group";
import { readLines } from "../text/lines";
import { looksFair, SAMPLE_SIZE } from "./fairness";
import { isFinished, type Round, readRound, rollsOf, sumsIn, wagerOf } from "./read-round";
import { readSentences, type Sentence } from "./read-sentence";
import { findScript, playRounds, type RoundScript } from "./script";
import type { DiceContext } from "./subject";

export type Played = Round & Run & Step;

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
export async function playMany({ subject, rules, note, once }: DiceContext): Promise<Played[]> {
  const script = await once(scriptOf);
  if (script.wantsComma) note("The program reads 3,5 and not 3.5, so wagers were typed that way.");
  const queue = wagersFor(rules).map((each) => (script.wantsComma ? each.replace(".", ",") : each));
  const firstPass = queue.length;
  // A thousand runs print the same few lines, so each is read once.
  const known = new Map<string, Sentence[]>();
  const sentencesOf = (line: Line): Sentence[] => {
    const key = `${line.line} ${line.text}`;
    if (!known.has(key)) known.set(key, readSentences(line));
    return known.get(key) as Sentence[];
  };

  const played: Played[] = [];
  let brokenLimits = 0;
  let recorded = 0;

  while (queue.length > 0 && played.length < SAMPLE_SIZE) {
    // Once every wager has been tried, one request can play each several times.
    if (played.length >= firstPass && queue.length < LOOK_EVERY) queue.push(...queue);
    const wagers = queue.slice(0, LOOK_EVERY - (played.length % LOOK_EVERY));
    for (const step of await playRounds(subject, script, wagers)) {
      const input = queue.shift() as string;
      const run = { ...step, input, output: textOf(step), transcript: transcriptOf(step) };
      played.push({ ...readRound(readLines(run.output).flatMap(sentencesOf)), ...run });
      recorded += run.output.length;
      if (brokeLimit(run)) brokenLimits++;
      // A crash may depend on the dice, so that wager is tried again.
      if (!hasBroken(run) || run.ending === "threw") queue.push(input);
    }
    const isSpent = subject.isShortOfTime?.() || recorded > MAX_RECORDED;
    if (brokenLimits === MAX_BROKEN_LIMITS || (played.length >= firstPass && isSpent)) break;
    if (played.length % LOOK_EVERY === 0 && isEnough(played, rules)) break;
  }
  return played;
}

/** Whether to stop: the dice look fair and each size of wager has met every sum, or no dice show. */
function isEnough(played: readonly Played[], rules: DiceRules): boolean {
  if (played.every(({ said }) => said.roll.length === 0)) return true;
  if (!looksFair(rollsOf(played))) return false;
  const tiers = groupBy(
    played.filter(({ dice }) => dice),
    (round) => tierOf(wagerOf(round), rules),
  );
  return [...tiers.values()].every((each) => sumsIn(each).size === SUMS);
}

export function isConstant(played: readonly Played[]): boolean {
  return played.every(({ output }) => output === played[0]?.output);
}

/** The rounds that can be judged. If the output never changes there are none, even if it is right. */
export async function wholeRounds(context: DiceContext): Promise<Played[]> {
  const played = await context.once(playMany);
  if (isConstant(played)) return [];
  return played.filter((round) => isFinished(round) || round.ending === "returned");
}
