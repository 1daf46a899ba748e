import { JavaRandom } from "../../games/random/java-random";
import { type Draw, drawFrom } from "../../games/random/rng";
import { shuffle } from "../../games/random/shuffle";
import { SLICE_COUNT } from "../../games/wheel/rules";
import { unlessReturned } from "../engine/bad-ending";
import type { CheckOf, Context } from "../engine/check";
import { Recorder } from "../engine/recorder";
import { isFailed, isPassed, PASSED, type Verdict } from "../engine/verdict";
import { readWheelText, showsSlice, sliceOf } from "./read";
import { judgeNewWheel, type Slices, slicesIn, type WheelTurn } from "./slices";
import type { WheelSubject } from "./subject";

export type WheelContext = Context<WheelSubject>;
export type WheelCheck = CheckOf<WheelSubject>;
export type Prizes = readonly number[];

/** A student's wheel, and all that has been done to it. */
export type Wheel = Recorder<Slices | undefined, WheelSubject>;

export async function makeWheel(subject: WheelSubject, prizes?: Prizes): Promise<Wheel> {
  const wheel = new Recorder(subject, async ({ ending, state }) =>
    ending === "returned" ? (slicesIn(state) ?? (await listedSlices(subject))) : undefined,
  );
  const items = prizes?.join(", ");
  const list = subject.language === "Java" ? `new int[] {${items}}` : `[${items}]`;
  await wheel.call(`new GameWheel(${prizes ? list : ""})`, subject.create(prizes));
  return wheel;
}

/** Reads the slices from `toString`, for a wheel whose fields do not show them. */
async function listedSlices(subject: WheelSubject): Promise<Slices | undefined> {
  const { returned } = await subject.call("toString");
  const slices = readWheelText(`${returned}`).filter(showsSlice).map(sliceOf);
  const isWhole = slices.length === SLICE_COUNT && slices.every((each) => each !== undefined);
  return isWhole ? slices : undefined;
}

export const isUsable = ({ last }: Wheel): boolean => last.ending === "returned";

export const callOn = (wheel: Wheel, method: string): Promise<WheelTurn> =>
  wheel.call(`${method}()`, wheel.subject.call(method));

/** The same prizes for every student and every regrade. The first list has no two alike. */
export const PRIZE_LISTS = drawPrizes(drawFrom(new JavaRandom(20)));

function drawPrizes(draw: Draw): readonly [Prizes, ...Prizes[]] {
  const list = (prize: (index: number) => number): number[] =>
    Array.from({ length: SLICE_COUNT }, (_, index) => prize(index));
  const mixed = (prize: (index: number) => number): number[] => shuffle(list(prize), draw);
  return [
    mixed((index) => 15 + index * 61),
    list((index) => (SLICE_COUNT - index) * 10),
    mixed((index) => (index % 3) * 500),
    mixed((index) => 1_000_000 - index * 52_000),
    ...[10, 10, 1000, 1000, 1_000_000, 1_000_000].map((bound) => list(() => draw(bound))),
  ];
}

/** Judges a wheel that has just been made. */
export function judgeMade({ last }: Wheel): Verdict {
  return unlessReturned(last) ?? (last.after ? judgeNewWheel(last, last.after) : PASSED);
}

/** The grader's prizes if the constructor takes them, or else nothing, for the presets. */
export async function workingPrizes({ subject }: WheelContext): Promise<Prizes | undefined> {
  const [prizes] = PRIZE_LISTS;
  const wheel = await makeWheel(subject, prizes);
  const held = wheel.last.after?.map((slice) => slice.prizeAmount) ?? prizes;
  return isPassed(judgeMade(wheel)) && `${held}` === `${prizes}` ? prizes : undefined;
}

export async function freshWheel(context: WheelContext): Promise<Wheel> {
  return makeWheel(context.subject, await context.once(workingPrizes));
}

/** The check that reports a wrong new wheel, which may explain why a method fails on it. */
export async function newWheelFaults(context: WheelContext): Promise<string[]> {
  return isFailed(judgeMade(await freshWheel(context))) ? ["wheel/to-string"] : [];
}
