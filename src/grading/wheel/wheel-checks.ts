import { colorAt, SLICE_COUNT } from "../../games/wheel/rules";
import { isOwnFault, neverGotGoing, unlessReturned } from "../engine/bad-ending";
import { compiles } from "../engine/compile-check";
import { failed, isFailed, isPassed, PASSED, seenIn, type Verdict, worst } from "../engine/verdict";
import { quote } from "../text/lines";
import { readWheelText, showsSlice, splitListings } from "./read";
import {
  callOn,
  freshWheel,
  isUsable,
  judgeMade,
  makeWheel,
  PRIZE_LISTS,
  type Prizes,
  type Wheel,
  type WheelCheck,
} from "./scenarios";
import { SCRAMBLE_CHECKS } from "./scramble-checks";
import { judgeReordering } from "./slices";
import { sort } from "./sort-check";
import { judgeListing, pastedLines } from "./text-judges";

const listing: WheelCheck = {
  id: "wheel/to-string",
  title: `toString returns the ${SLICE_COUNT} numbered lines`,
  async judge(context) {
    const custom = await makeWheel(context.subject, PRIZE_LISTS[0]);
    const takesPrizes = custom.last.ending !== "missing";
    if (!takesPrizes) {
      context.note(
        "GameWheel has no constructor that takes an array of prizes, so only its presets were tried.",
      );
    }
    for (const prizes of takesPrizes ? [undefined, PRIZE_LISTS[0]] : [undefined]) {
      const wheel = await makeWheel(context.subject, prizes);
      const made = judgeMade(wheel);
      const neverMade = !isUsable(wheel) && !isUsable(custom) && wheel.last.ending !== "missing";
      if (neverMade && !isOwnFault(wheel.last, context.subject))
        return neverGotGoing(context.subject, made);
      const verdict = isFailed(made) ? made : await judgeToString(wheel, prizes);
      if (isFailed(verdict)) return verdict;
    }
    const wheel = await freshWheel(context);
    await callOn(wheel, "toString");
    // After a scramble that spoils the wheel, toString is not to blame.
    return isPassed(judgeReordering(await callOn(wheel, "scramble")))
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
    const verdict = judgeListing(lines.filter(showsSlice), given ?? call.before);
    // These lines were returned, so no statement printed them.
    return seenIn({ ...call, printedBy: [] }, verdict);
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

export const WHEEL_CHECKS: readonly WheelCheck[] = [
  compiles("wheel", "GameWheel and Game compile"),
  listing,
  ...SCRAMBLE_CHECKS,
  sort,
];
