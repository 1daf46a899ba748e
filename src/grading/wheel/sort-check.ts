import { JavaRandom } from "../../games/random/java-random";
import { type Draw, drawFrom } from "../../games/random/rng";
import { shuffle } from "../../games/random/shuffle";
import { colorAt, SLICE_COUNT } from "../../games/wheel/rules";
import { brokeLimit } from "../engine/step";
import {
  failed,
  isPassed,
  PASSED,
  skipped,
  tally,
  unlessCausedBy,
  type Verdict,
} from "../engine/verdict";
import {
  callOn,
  isUsable,
  judgeMade,
  makeWheel,
  newWheelFaults,
  PRIZE_LISTS,
  type WheelCheck,
  workingPrizes,
} from "./scenarios";
import {
  hasMoved,
  isReadable,
  judgeReordering,
  type Slices,
  type WheelTurn,
  withWheel,
} from "./slices";

export const sort: WheelCheck = {
  id: "wheel/sort",
  title: "sort orders the prizes within each color",
  async judge(context) {
    const { subject } = context;
    const takesPrizes = (await context.once(workingPrizes)) !== undefined;
    const faults = await context.once(newWheelFaults);
    const draw = drawFrom(new JavaRandom(20));
    const verdicts: (Verdict | undefined)[] = [];
    for (const prizes of [...PRIZE_LISTS, undefined]) {
      const wheel = await makeWheel(subject, takesPrizes ? prizes : undefined);
      if (isUsable(wheel) && prizes === undefined) {
        if (!isPassed(judgeReordering(await callOn(wheel, "scramble")))) continue;
      } else if (wheel.last.after && !takesPrizes) {
        const order = mixedOrder(wheel.last.after, draw);
        await wheel.change("the slices of each color are mixed up", await subject.arrange(order));
      }
      // The second call shows a sort that undoes itself.
      const sortOnce = async () => judgeSorted(await callOn(wheel, "sort"), faults);
      const verdict = isUsable(wheel) ? await sortOnce() : unlessCausedBy(faults, judgeMade(wheel));
      verdicts.push(isPassed(verdict) ? ((await sortOnce()) ?? PASSED) : verdict);
      if (brokeLimit(wheel.last)) break;
    }
    return tally(verdicts, "wheels") ?? skipped("wheel/scramble", ...faults);
  },
};

function mixedOrder(slices: Slices, draw: Draw): number[] {
  const indexes = shuffle([...slices.keys()], draw);
  const take = (color: string): number[] =>
    indexes.splice(
      indexes.findIndex((index) => slices[index]?.color === color),
      1,
    );
  return slices.flatMap(({ color }) => take(color));
}

/** Returns nothing if the wheel was already in order, since a sort that does nothing would pass. */
function judgeSorted(call: WheelTurn, faults: readonly string[]): Verdict | undefined {
  const kept = judgeReordering(call);
  if (!isPassed(kept) || !isReadable(call)) return unlessCausedBy(faults, kept);
  const { after } = call;
  const fall = firstFall(after);
  if (fall === undefined) return hasMoved(call) ? PASSED : undefined;
  const [index, next] = fall;
  const prizeAt = (at: number): string => `$${after[at]?.prizeAmount}`;
  const verdict = failed(
    withWheel(call),
    `The ${after[index]?.color} prizes must rise with the index; sort each color, lowest first.`,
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
