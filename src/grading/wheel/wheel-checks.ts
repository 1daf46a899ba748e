import { JavaRandom } from "../../random/java-random";
import { type Draw, drawFrom } from "../../random/rng";
import { shuffle } from "../../random/shuffle";
import { colorAt, SLICE_COUNT } from "../../wheel/rules";
import { compiles } from "../engine/compile-check";
import { brokeLimit, unlessReturned } from "../engine/run";
import {
  failed,
  isFailed,
  PASSED,
  seenIn,
  skipped,
  tally,
  type Verdict,
  worst,
} from "../engine/verdict";
import { quote } from "../text/lines";
import { readWheelText, showsSlice, splitListings } from "./read";
import {
  callOn,
  freshWheel,
  isUsable,
  judgeMade,
  makeWheel,
  onSoundWheel,
  PRIZE_LISTS,
  type Prizes,
  type Wheel,
  type WheelCheck,
  workingPrizes,
} from "./scenarios";
import { SCRAMBLE_CHECKS } from "./scramble-checks";
import { hasMoved, isReadable, judgeReordering, type Slices, type WheelCall } from "./slices";
import { judgeListing, pastedLines } from "./text-judges";

const listing: WheelCheck = {
  id: "wheel/to-string",
  title: `toString returns the ${SLICE_COUNT} numbered lines`,
  async judge(context) {
    const takesPrizes =
      (await makeWheel(context.subject, PRIZE_LISTS[0])).last.ending !== "missing";
    if (!takesPrizes) {
      context.note(
        "GameWheel has no constructor that takes an array of prizes, so only its presets were tried.",
      );
    }
    for (const prizes of takesPrizes ? [undefined, PRIZE_LISTS[0]] : [undefined]) {
      const wheel = await makeWheel(context.subject, prizes);
      const made = judgeMade(wheel);
      const verdict = isFailed(made) ? made : await judgeToString(wheel, prizes);
      if (isFailed(verdict)) return verdict;
    }
    const wheel = await freshWheel(context);
    await callOn(wheel, "toString");
    // After a scramble that spoils the wheel, toString is not to blame.
    return judgeReordering(await callOn(wheel, "scramble")) === PASSED
      ? judgeToString(wheel)
      : PASSED;
  },
  judgeText: (context) =>
    worst(splitListings(context.once(pastedLines)).map((lines) => judgeListing(lines))),
};

async function judgeToString(wheel: Wheel, prizes?: Prizes): Promise<Verdict> {
  const call = await callOn(wheel, "toString");
  const lines = readWheelText(typeof call.returned === "string" ? call.returned : "");
  if (lines.some(showsSlice)) {
    const given = prizes?.map((prizeAmount, index) => ({ color: colorAt(index), prizeAmount }));
    return seenIn(call, judgeListing(lines.filter(showsSlice), given ?? call.before));
  }
  const message =
    call.output === ""
      ? "Build the text of the slices and return it."
      : "Return the text instead of printing it.";
  return (
    unlessReturned(call) ??
    failed(call, message, "the numbered slices as the returned text", quote(lines))
  );
}

const sort: WheelCheck = {
  id: "wheel/sort",
  title: "sort orders the prizes within each color",
  async judge(context) {
    const { subject } = context;
    const takesPrizes = (await context.once(workingPrizes)) !== undefined;
    const draw = drawFrom(new JavaRandom(20));
    const verdicts: (Verdict | undefined)[] = [];
    for (const prizes of [...PRIZE_LISTS, undefined]) {
      const wheel = await makeWheel(subject, takesPrizes ? prizes : undefined);
      if (isUsable(wheel) && prizes === undefined) {
        if (judgeReordering(await callOn(wheel, "scramble")) !== PASSED) continue;
      } else if (wheel.last.after && !takesPrizes) {
        const order = mixedOrder(wheel.last.after, draw);
        await wheel.change("the slices of each color are mixed up", await subject.arrange(order));
      }
      // The second call shows a sort that undoes itself.
      let verdict = isUsable(wheel) ? judgeSorted(await callOn(wheel, "sort")) : judgeMade(wheel);
      if (verdict === PASSED) verdict = judgeSorted(await callOn(wheel, "sort")) ?? PASSED;
      verdicts.push(verdict);
      if (brokeLimit(wheel.last)) break;
    }
    return onSoundWheel(context, tally(verdicts, "wheels") ?? skipped("wheel/scramble"));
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
function judgeSorted(call: WheelCall): Verdict | undefined {
  const kept = judgeReordering(call);
  if (kept !== PASSED || !isReadable(call)) return kept;
  for (const [index, slice] of call.after.entries()) {
    const next = call.after.findIndex(({ color }, at) => at > index && color === slice.color);
    const later = call.after[next];
    if (later && later.prizeAmount < slice.prizeAmount) {
      return failed(
        call,
        `The ${slice.color} prizes must rise with the index; sort each color, lowest first.`,
        `$${later.prizeAmount} somewhere before $${slice.prizeAmount}`,
        `$${slice.prizeAmount} at index ${index}, and $${later.prizeAmount} at index ${next}`,
      );
    }
  }
  return hasMoved(call) ? PASSED : undefined;
}

export const WHEEL_CHECKS: readonly WheelCheck[] = [
  compiles("wheel", "GameWheel and Game compile"),
  listing,
  ...SCRAMBLE_CHECKS,
  sort,
];
