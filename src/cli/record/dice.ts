import { DICE_RULES } from "../../dice/rules";
import { FIRST_LOOK, SAMPLE_SIZE } from "../../grading/dice/fairness";
import { type DiceRecording, needsMoreRuns } from "../../grading/dice/recording";
import { hasBroken, type Run } from "../../grading/run";
import { compileGame, loadName, notFound } from "../java/build";
import { brokeLimit, type Probe } from "../java/probe";
import { hasMain, mentions, type Project } from "../java/project";

const around = (limit: number): string[] => [
  `${limit}`,
  (limit + 0.01).toFixed(2),
  (limit - 0.01).toFixed(2),
];

/** The ordinary wagers come first, so that a program which hangs on odd ones is still judged. */
const WAGERS = [
  "50",
  "3.5",
  "99.99",
  "12345.67",
  "1000000",
  ...around(DICE_RULES.mediumFrom),
  ...around(DICE_RULES.highFrom),
  ...around(0),
  "-27",
];
/** Each broken limit costs seconds, and a few are evidence enough. */
const MAX_BROKEN_LIMITS = 3;
/** Bounds the memory that a wordy program's runs take. */
const MAX_RECORDED = 16 * 2 ** 20;

export async function recordDice(probe: Probe, project: Project): Promise<DiceRecording> {
  const main = project.find(
    (type) => hasMain(type) && type.name === "DiceGame",
    (type) => hasMain(type) && /wager/i.test(type.file.text),
    (type) => hasMain(type) && (mentions(type, "DiceGame") || /dice/i.test(type.file.text)),
    hasMain,
  );
  if (main === undefined) {
    return { build: notFound(project, "a main method"), runs: [], readsClock: false };
  }
  const { build, core } = await compileGame(probe, project, main);
  return {
    build,
    runs: core ? await playMany(probe, loadName(probe, main)) : [],
    readsClock: probe.readsClock,
  };
}

/** Plays every wager once, then goes on with those that worked until the sample is full. */
async function playMany(probe: Probe, main: string): Promise<Run[]> {
  const runs: Run[] = [];
  const queue = [...WAGERS];
  let [brokenLimits, recorded] = [0, 0];
  for (const wager of queue) {
    const run = await playOnce(probe, main, wager);
    runs.push(run);
    recorded += run.output.length;
    if (brokeLimit(run) && ++brokenLimits === MAX_BROKEN_LIMITS) break;
    const isSampling = runs.length >= WAGERS.length;
    const isSpent = !probe.hasTimeToSpare || recorded > MAX_RECORDED;
    if (runs.length === SAMPLE_SIZE || (isSampling && isSpent)) break;
    if (runs.length === FIRST_LOOK && !needsMoreRuns(runs)) break;
    // A crash may depend on the dice, so only a wager's first run rules it out.
    if (!hasBroken(run) || (isSampling && run.ending === "threw")) queue.push(wager);
  }
  return runs;
}

async function playOnce(probe: Probe, main: string, wager: string): Promise<Run> {
  const { run } = await probe.fresh(wager, "main", main, wager);
  // "Press Enter to roll" does no harm.
  if (run.ending !== "waiting" || !/\b(?:press|hit)\b/i.test(run.output)) return run;
  const { run: rest } = await probe.next(wager, "type", "");
  return { ...rest, output: run.output + rest.output };
}
