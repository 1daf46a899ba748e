import { COLORS, SLICE_COUNT } from "../../games/wheel/rules";
import { isImplausible, RARE_FAULT_SAMPLE } from "../engine/statistics";
import { brokeLimit } from "../engine/step";
import { about, tally } from "../engine/tally";
import {
  failed,
  isPassed,
  PASSED,
  skipped,
  undecided,
  unlessCausedBy,
  type Verdict,
} from "../engine/verdict";
import { USED_BEFORE } from "./facts";
import {
  callOn,
  freshWheel,
  isUsable,
  newWheelFaults,
  type WheelCheck,
  type WheelContext,
} from "./scenarios";
import {
  hasMoved,
  isReadable,
  judgeReordering,
  label,
  ofColor,
  type Reordering,
  show,
  UNREADABLE,
  type WheelTurn,
  withWheel,
} from "./slices";

/** A fair shuffle leaves the four blacks in place on all of these with a chance of 24^-24. */
const FRESH_WHEELS = 24;
/** So many wheels are tried before they count as alike, since `new Random(currentTimeMillis())` changes slowly. */
const MAX_WHEELS = 600;
const SCRAMBLES_EACH = RARE_FAULT_SAMPLE / FRESH_WHEELS;
const BIAS_RISK = 1e-4;

/** For each of many fresh wheels, its scrambles in order. */
async function scrambles(context: WheelContext): Promise<WheelTurn[][]> {
  const wheels: WheelTurn[][] = [];
  while (wheels.length < MAX_WHEELS) {
    const wheel = await freshWheel(context);
    const calls = [isUsable(wheel) ? await callOn(wheel, "scramble") : wheel.last];
    const repeats = wheels.length < FRESH_WHEELS ? SCRAMBLES_EACH : 1;
    while (calls.length < repeats && isPassed(judgeReordering(wheel.last))) {
      calls.push(await callOn(wheel, "scramble"));
    }
    wheels.push(calls);
    if (brokeLimit(wheel.last) || context.subject.isShortOfTime?.()) break;
    if (wheels.length % FRESH_WHEELS > 0) continue;
    const firsts = firstScrambles(wheels);
    if (!firsts.some(hasMoved) || isPassed(judgeRandomness(firsts))) break;
  }
  return wheels;
}

const firstScrambles = (wheels: readonly WheelTurn[][]): Reordering[] =>
  wheels.flatMap((calls) => calls.slice(0, 1)).filter(isReadable);

const scramble: WheelCheck = {
  id: "wheel/scramble",
  title: "scramble moves the slices and keeps the colors",
  async judge(context) {
    const wheels = await context.once(scrambles);
    const verdicts = wheels.flatMap((calls) =>
      calls.map((call, index) => about({ [USED_BEFORE]: index > 0 }, judgeReordering(call))),
    );
    const verdict = tally(verdicts, "calls") as Verdict;
    const readable = wheels.flat().filter(isReadable);
    const faults = await context.once(newWheelFaults);
    if (!isPassed(verdict) || readable.some(hasMoved)) return unlessCausedBy(faults, verdict);
    const [first] = readable as [Reordering];
    const message =
      "No slice ever moves. Shuffle the slices of each color, and put them back into the wheel.";
    const still = failed(withWheel(first), message, "another order", "the same order as before");
    // Wrong colors do not keep slices from moving, but a wheel without slices does.
    return unlessCausedBy(first.before.length === SLICE_COUNT ? [] : faults, still);
  },
};

const scrambleRandom: WheelCheck = {
  id: "wheel/scramble-random",
  title: "scramble is random",
  async judge(context) {
    const wheels = await context.once(scrambles);
    const firsts = firstScrambles(wheels);
    const isScrambleWrong = context.hasFailed("wheel/scramble");
    if (!firsts.some(hasMoved)) return isScrambleWrong ? skipped("wheel/scramble") : UNREADABLE;
    const verdict = judgeRandomness(firsts);
    const bias = isPassed(verdict) && !isScrambleWrong && biasIn(wheels.flat().filter(isReadable));
    if (bias) context.note(`scramble is random but biased: ${bias}. That costs no points.`);
    // A scramble that loses slices or mixes colors cannot be asked to move each color.
    return unlessCausedBy(["wheel/scramble", ...(await context.once(newWheelFaults))], verdict);
  },
};

function judgeRandomness(firsts: readonly Reordering[]): Verdict {
  const [first] = firsts;
  if (first === undefined || firsts.length < FRESH_WHEELS) {
    return undecided(
      "Too few wheels were scrambled in the time allowed. Read this method yourself.",
    );
  }
  const seen = { ...first, input: `${first.input}, in ${firsts.length} fresh runs` };
  if (firsts.every(({ after }) => show(after) === show(first.after))) {
    const message = "Every run gives the same order, so nothing in it is random.";
    return failed(
      seen,
      message,
      "different orders",
      `always an order that starts ${show(first.after.slice(0, 3))}`,
    );
  }
  const still = COLORS.find((color) =>
    firsts.every(({ after }) => show(ofColor(after, color)) === show(ofColor(first.after, color))),
  );
  if (still === undefined) return PASSED;
  return failed(
    seen,
    `The ${still} slices always end up in the same order; shuffle all three colors.`,
    `${still} slices in different orders`,
    `always ${show(ofColor(first.after, still))}`,
  );
}

/** Says so if some slice goes from one index to another clearly more or less often than its share. */
function biasIn(calls: readonly Reordering[]): string | false {
  const moves = calls.map(({ before, after }) => {
    const places = after.map(label);
    return before.map((slice) => places.indexOf(label(slice)));
  });
  // Two slices that look alike cannot be followed.
  if (new Set(moves[0]).size !== moves[0]?.length) return false;
  const colors = calls[0]?.before.map(({ color }) => color) ?? [];
  const indexes = [...colors.keys()];
  const still = indexes.find((index) => moves.every((move) => move[index] === index));
  if (still !== undefined) return `the slice at index ${still} never moves`;
  const isBiased = indexes.some((from) => {
    const targets = indexes.filter((to) => colors[to] === colors[from]);
    return targets.some((to) => {
      const hits = moves.filter((move) => move[from] === to).length;
      return isImplausible(
        hits,
        moves.length,
        1 / targets.length,
        BIAS_RISK / SLICE_COUNT / targets.length,
      );
    });
  });
  return isBiased && "some orders are likelier than others, unlike in a Fisher-Yates shuffle";
}

export const SCRAMBLE_CHECKS: readonly WheelCheck[] = [scramble, scrambleRandom];
