import { JavaRandom } from "../../random/java-random";
import { shuffle } from "../../random/shuffle";
import { COLORS, colorAt, SLICE_COUNT } from "../../wheel/rules";
import { compiles } from "../build";
import type { CheckOf } from "../check";
import { brokeLimit, unlessReturned } from "../run";
import { isImplausible } from "../statistics";
import type { WheelSubject } from "../subject";
import { quote, readLines } from "../text/lines";
import {
  failed,
  isFailed,
  PASSED,
  skipped,
  tally,
  undecided,
  unlessCausedBy,
  type Verdict,
  worst,
} from "../verdict";
import { readWheelLine, showsSlice, splitListings } from "./read";
import { judgeReordering, label, ofColor, type Slices, show } from "./slices";
import { judgeListing, pastedLines } from "./text";
import {
  freshWheel,
  judgeMade,
  onSoundWheel,
  type Prizes,
  prizeLists,
  Wheel,
  type WheelCall,
  type WheelContext,
  workingPrizes,
} from "./wheels";

type WheelCheck = CheckOf<WheelSubject>;
type Reordering = WheelCall & { readonly before: Slices; readonly after: Slices };

/** A fair shuffle leaves the four blacks in place on all of these with a chance of 24^-24. */
const FRESH_WHEELS = 24;
/** Tried before wheels are called alike: a seed from the clock needs a while to change. */
const MAX_WHEELS = 600;
const SCRAMBLES_EACH = 15;
const BIAS_RISK = 1e-4;

const UNREADABLE = undecided(
  "The wheel's slices could not be found in its fields. Read this method yourself.",
);

const isReadable = (call: WheelCall): call is Reordering => !!call.before && !!call.after;
const hasMoved = ({ before, after }: Reordering): boolean => show(before) !== show(after);

function judgeCall(call: WheelCall): Verdict {
  if (!isReadable(call)) return unlessReturned(call) ?? UNREADABLE;
  return judgeReordering(call, call.before, call.after);
}

const listing: WheelCheck = {
  id: "wheel/to-string",
  title: () => `toString returns the ${SLICE_COUNT} numbered lines`,
  async judge(context) {
    for (const prizes of [undefined, prizeLists()[0]]) {
      const wheel = await Wheel.make(context.subject, prizes);
      if (prizes && wheel.last.ending === "missing") {
        context.note(
          "GameWheel has no constructor that takes an array of prizes, so only its presets were tried.",
        );
        continue;
      }
      const verdict = isFailed(judgeMade(wheel))
        ? judgeMade(wheel)
        : await judgeToString(wheel, prizes);
      if (isFailed(verdict)) return verdict;
    }
    const wheel = await freshWheel(context);
    await wheel.call("toString");
    // After a scramble that spoils the wheel, toString is not to blame.
    return judgeCall(await wheel.call("scramble")) === PASSED ? judgeToString(wheel) : PASSED;
  },
  judgeText: (context) =>
    worst(splitListings(context.once(pastedLines)).map((lines) => judgeListing(lines))),
};

async function judgeToString(wheel: Wheel, prizes?: Prizes): Promise<Verdict> {
  const call = await wheel.call("toString");
  const lines = readLines(typeof call.returned === "string" ? call.returned : "").map(
    readWheelLine,
  );
  if (lines.some(showsSlice)) {
    const given = prizes?.map((prizeAmount, index) => ({ color: colorAt(index), prizeAmount }));
    return judgeListing(lines.filter(showsSlice), given ?? call.before, call.input);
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

/** For each of many fresh wheels, its scrambles in order. */
async function scrambles(context: WheelContext): Promise<WheelCall[][]> {
  const wheels: WheelCall[][] = [];
  while (wheels.length < MAX_WHEELS) {
    const wheel = await freshWheel(context);
    const calls = [wheel.isAlive ? await wheel.call("scramble") : wheel.last];
    const repeats = wheels.length < FRESH_WHEELS ? SCRAMBLES_EACH : 1;
    while (calls.length < repeats && judgeCall(wheel.last) === PASSED)
      calls.push(await wheel.call("scramble"));
    wheels.push(calls);
    if (brokeLimit(wheel.last) || !context.subject.hasTimeToSpare()) break;
    if (wheels.length % FRESH_WHEELS > 0) continue;
    const firsts = firstScrambles(wheels);
    if (!firsts.some(hasMoved) || judgeRandomness(firsts) === PASSED) break;
  }
  return wheels;
}

const firstScrambles = (wheels: readonly WheelCall[][]): Reordering[] =>
  wheels.flatMap((calls) => calls.slice(0, 1)).filter(isReadable);

const scramble: WheelCheck = {
  id: "wheel/scramble",
  title: () => "scramble moves the slices and keeps the colors",
  async judge(context) {
    const calls = (await context.once(scrambles)).flat();
    let verdict = tally(calls.map(judgeCall), "calls") as Verdict;
    if (verdict === PASSED && !calls.filter(isReadable).some(hasMoved)) {
      const message = "No slice ever moves; put the shuffled slices back into the wheel.";
      verdict = failed(calls[0] as WheelCall, message, "another order", "the same order as before");
    }
    return onSoundWheel(context, verdict);
  },
};

const scrambleRandom: WheelCheck = {
  id: "wheel/scramble-random",
  title: () => "scramble is random",
  async judge(context) {
    const wheels = await context.once(scrambles);
    const firsts = firstScrambles(wheels);
    if (!firsts.some(hasMoved)) return unlessCausedBy(["wheel/scramble"], UNREADABLE);
    const verdict = judgeRandomness(firsts);
    if (
      verdict === PASSED &&
      !context.hasFailed("wheel/scramble") &&
      isBiased(wheels.flat().filter(isReadable))
    ) {
      context.note("scramble is random but biased: some orders are likelier than others.");
    }
    // A scramble that loses slices or mixes colors cannot be asked to move each color.
    return unlessCausedBy(["wheel/scramble"], await onSoundWheel(context, verdict));
  },
};

function judgeRandomness(firsts: readonly Reordering[]): Verdict {
  const [first] = firsts;
  if (first === undefined || firsts.length < FRESH_WHEELS) {
    return undecided(
      "Too few wheels were scrambled in the time allowed. Read this method yourself.",
    );
  }
  const source = { input: `${first.input}, in ${firsts.length} fresh runs` };
  if (firsts.every(({ after }) => show(after) === show(first.after))) {
    const message = "Every run gives the same order; use random numbers, without a fixed seed.";
    return failed(
      source,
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
    source,
    `The ${still} slices always end up in the same order; shuffle all three colors.`,
    `${still} slices in different orders`,
    `always ${show(ofColor(first.after, still))}`,
  );
}

/** Whether some slice goes from one index to another clearly more or less often than its share. */
function isBiased(calls: readonly Reordering[]): boolean {
  const moves = calls.map(({ before, after }) => {
    const places = after.map(label);
    return before.map((slice) => places.indexOf(label(slice)));
  });
  // Two slices that look alike cannot be followed.
  if (new Set(moves[0]).size !== moves[0]?.length) return false;
  const colors = calls[0]?.before.map(({ color }) => color) ?? [];
  const indexes = [...colors.keys()];
  return indexes.some((from) => {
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
}

const sort: WheelCheck = {
  id: "wheel/sort",
  title: () => "sort orders the prizes within each color",
  async judge(context) {
    const { subject } = context;
    const takesPrizes = (await context.once(workingPrizes)) !== undefined;
    const random = new JavaRandom(20);
    const verdicts: (Verdict | undefined)[] = [];
    for (const prizes of [...prizeLists(), undefined]) {
      const wheel = await Wheel.make(subject, takesPrizes ? prizes : undefined);
      if (wheel.isAlive && prizes === undefined) {
        if (judgeCall(await wheel.call("scramble")) !== PASSED) continue;
      } else if (wheel.last.after && !takesPrizes) {
        const order = mixedOrder(wheel.last.after, random);
        await wheel.do("the slices of each color are mixed up", subject.arrange(order));
      }
      // The second call shows a sort that undoes itself.
      let verdict = wheel.isAlive ? judgeSorted(await wheel.call("sort")) : judgeMade(wheel);
      if (verdict === PASSED) verdict = judgeSorted(await wheel.call("sort")) ?? PASSED;
      verdicts.push(verdict);
      if (brokeLimit(wheel.last)) break;
    }
    return onSoundWheel(context, tally(verdicts, "wheels") ?? skipped("wheel/scramble"));
  },
};

function mixedOrder(slices: Slices, random: JavaRandom): number[] {
  const indexes = shuffle([...slices.keys()], (bound) => random.nextInt(bound));
  const take = (color: string): number[] =>
    indexes.splice(
      indexes.findIndex((index) => slices[index]?.color === color),
      1,
    );
  return slices.flatMap(({ color }) => take(color));
}

/** A wheel that was in order already, as the starter's presets are, shows nothing. */
function judgeSorted(call: WheelCall): Verdict | undefined {
  const kept = judgeCall(call);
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
  scramble,
  scrambleRandom,
  sort,
];
