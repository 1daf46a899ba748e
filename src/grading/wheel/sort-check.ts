import { JavaRandom } from "../../games/random/java-random";
import { type Draw, drawFrom } from "../../games/random/rng";
import { shuffle } from "../../games/random/shuffle";
import { colorAt, SLICE_COUNT } from "../../games/wheel/rules";
import { brokeLimit } from "../engine/step";
import { about, tally } from "../engine/tally";
import {
  failed,
  isFailed,
  isPassed,
  PASSED,
  skipped,
  unlessCausedBy,
  type Verdict,
} from "../engine/verdict";
import { IN_ORDER, sortFacts } from "./facts";
import {
  callOn,
  isUsable,
  judgeMade,
  makeWheel,
  newWheelFaults,
  PRIZE_LISTS,
  type Prizes,
  type WheelCheck,
  workingPrizes,
} from "./scenarios";
import { isReadable, judgeReordering, type Slices, type WheelTurn, withWheel } from "./slices";

export const sort: WheelCheck = {
  id: "wheel/sort",
  title: "sort orders the prizes within each color",
  async judge(context) {
    const { subject } = context;
    const takesPrizes = (await context.once(workingPrizes)) !== undefined;
    const faults = await context.once(newWheelFaults);
    const draw = drawFrom(new JavaRandom(20));
    const verdicts: Verdict[] = [];
    let isSlow = false;
    const trySorting = async (prizes: Prizes | undefined): Promise<void> => {
      const wheel = await makeWheel(subject, takesPrizes ? prizes : undefined);
      if (isUsable(wheel) && prizes === undefined) {
        if (!isPassed(judgeReordering(await callOn(wheel, "scramble")))) return;
      } else if (wheel.last.after && !takesPrizes) {
        const order = mixedOrder(wheel.last.after, draw);
        await wheel.change("the slices of each color are mixed up", await subject.arrange(order));
      }
      const sortOnce = async (isFirst: boolean) =>
        about(
          sortFacts(wheel.last.after, isFirst),
          judgeSorted(await callOn(wheel, "sort"), faults),
        );
      verdicts.push(
        isUsable(wheel)
          ? await sortOnce(prizes !== undefined)
          : unlessCausedBy(faults, judgeMade(wheel)),
      );
      // The second call shows a sort that undoes itself.
      if (isPassed(verdicts.at(-1))) verdicts.push(await sortOnce(false));
      isSlow = brokeLimit(wheel.last);
    };

    for (const prizes of [...PRIZE_LISTS, undefined]) if (!isSlow) await trySorting(prizes);
    if (takesPrizes && verdicts.some(isFailed)) {
      for (const prizes of variedPrizes(draw)) if (!isSlow) await trySorting(prizes);
    }
    // A sort that does nothing would pass on a wheel that is in order.
    const hasSorted = verdicts.some((each) => !(isPassed(each) && each.facts?.[IN_ORDER]));
    return hasSorted ? (tally(verdicts, "calls") as Verdict) : skipped("wheel/scramble", ...faults);
  },
};

/** Lists that differ in one thing at a time, to show when a faulty sort goes wrong. */
function variedPrizes(draw: Draw): Prizes[] {
  return Array.from({ length: 64 }, (_, number) => {
    const [hasTie, hasZero, hasShortPrizes] = [1, 2, 4].map((bit) => number & bit);
    const rising = Array.from(
      { length: SLICE_COUNT },
      (_, index) => (hasShortPrizes ? 5 : 100) + index * 40,
    );
    if (number % 16 === 0) return rising;
    const prizes = shuffle(rising, draw);
    // Indexes that are 10 apart have one color.
    const index = draw(10);
    if (hasTie) prizes[index] = prizes[index + 10] as number;
    if (hasZero && hasShortPrizes) prizes[(index + 1) % SLICE_COUNT] = 0;
    return prizes;
  });
}

function mixedOrder(slices: Slices, draw: Draw): number[] {
  const indexes = shuffle([...slices.keys()], draw);
  const take = (color: string): number[] =>
    indexes.splice(
      indexes.findIndex((index) => slices[index]?.color === color),
      1,
    );
  return slices.flatMap(({ color }) => take(color));
}

function judgeSorted(call: WheelTurn, faults: readonly string[]): Verdict {
  const kept = judgeReordering(call);
  if (!isPassed(kept) || !isReadable(call)) return unlessCausedBy(faults, kept);
  const { after } = call;
  const fall = firstFall(after);
  if (fall === undefined) return PASSED;
  const [index, next] = fall;
  const prizeAt = (at: number): string => `$${after[at]?.prizeAmount}`;
  const verdict = failed(
    withWheel(call, after[index]?.color),
    `The ${after[index]?.color} prizes must rise with the index, but after this call they do not.`,
    `${prizeAt(next)} somewhere before ${prizeAt(index)}`,
    `${prizeAt(index)} at index ${index}, and ${prizeAt(next)} at index ${next}`,
  );
  // A sort that picks its slices by `i % 5 == 0` would be right once the wheel has the right colors.
  const recolored = after.map((slice, at) => ({ ...slice, color: colorAt(at) }));
  const isOwnFault = after.length === SLICE_COUNT && firstFall(recolored) !== undefined;
  return isOwnFault ? verdict : unlessCausedBy(faults, verdict);
}

/** The first two slices of one color, by index, of which the later has the lower prize. */
function firstFall(slices: Slices): [number, number] | undefined {
  for (const [index, slice] of slices.entries()) {
    const next = slices.findIndex(({ color }, at) => at > index && color === slice.color);
    if ((slices[next]?.prizeAmount ?? Infinity) < slice.prizeAmount) return [index, next];
  }
  return undefined;
}
