import { COLORS, colorAt, SLICE_COUNT } from "../../wheel/rules";
import { type Run, unlessReturned } from "../run";
import { isImplausible } from "../statistics";
import { failed, judgeEach, PASSED, skipped, undecided, type Verdict } from "../verdict";
import type { SeenSlice } from "./text-judges";

type Slices = readonly SeenSlice[];

/** One call on a wheel, with its slices before and after if they could be read. */
export interface WheelCall extends Run {
  readonly before?: Slices | undefined;
  readonly after?: Slices | undefined;
}

type Reordering = Run & { readonly before: Slices; readonly after: Slices };

/** With fewer fresh wheels, a fair shuffle might leave the four blacks in place every time. */
const ENOUGH_WHEELS = 12;
const BIAS_RISK = 1e-4;

const UNREADABLE = undecided(
  "The wheel's slices could not be found in its fields. Read this method yourself.",
);

const label = ({ color, prizeAmount }: SeenSlice): string => `${color} ${prizeAmount}`;
const show = (slices: Slices): string => slices.map(label).join(", ");
const ofColor = (slices: Slices, color: string): Slices =>
  slices.filter((slice) => slice.color === color);
const sorted = (slices: Slices): Slices =>
  [...slices].sort((a, b) => a.prizeAmount - b.prizeAmount);

function isReadable(call: WheelCall): call is Reordering {
  return call.ending === "returned" && call.before !== undefined && call.after !== undefined;
}

/** What `scramble` and `sort` both promise. */
function judgeReordering(call: WheelCall): Verdict {
  if (!isReadable(call)) return unlessReturned(call) ?? UNREADABLE;
  const { input, before, after } = call;
  if (`${before.map(label).sort()}` !== `${after.map(label).sort()}`) {
    return failed("Slices were lost, copied or changed; only move the wheel's own slices.", {
      input,
      expected: `in some order: ${show(before)}`,
      actual: show(after),
    });
  }
  const index = after.findIndex((slice, at) => slice.color !== before[at]?.color);
  if (index < 0) return PASSED;
  return failed(
    "Each index must keep its colour; reorder the slices of each colour among themselves.",
    {
      input,
      expected: `${before[index]?.color} at index ${index}`,
      actual: `${after[index]?.color} at index ${index}`,
    },
  );
}

export function judgeScramble(calls: readonly WheelCall[]): Verdict {
  const verdict = judgeEach(calls, judgeReordering);
  const readable = calls.filter(isReadable);
  if (verdict !== PASSED || readable.some(({ before, after }) => show(before) !== show(after))) {
    return verdict;
  }
  return failed("No slice ever moves; put the shuffled slices back into the wheel.", {
    input: readable[0]?.input,
    expected: "another order",
    actual: show(readable[0]?.after ?? []),
  });
}

/** `calls` are the first scrambles of fresh wheels with the same prizes. */
export function judgeRandomness(calls: readonly WheelCall[]): Verdict {
  const readable = calls.filter(isReadable);
  const moved = readable.filter(({ before, after }) => show(before) !== show(after));
  const [first] = moved;
  if (first === undefined) {
    return judgeScramble(calls) === UNREADABLE ? UNREADABLE : skipped("wheel/scramble");
  }
  if (readable.length < ENOUGH_WHEELS) {
    return calls.length > readable.length
      ? skipped("wheel/scramble")
      : undecided("Too few wheels were scrambled in the time allowed. Read this method yourself.");
  }
  const input = `${first.input}, in ${readable.length} fresh runs`;
  if (readable.every(({ after }) => show(after) === show(first.after))) {
    return failed("Every run gives the same order; use random numbers, without a fixed seed.", {
      input,
      expected: "different orders",
      actual: `always ${show(first.after)}`,
    });
  }
  const still = COLORS.find((color) =>
    readable.every(
      ({ before, after }) => show(ofColor(before, color)) === show(ofColor(after, color)),
    ),
  );
  if (still === undefined) return PASSED;
  return failed(`The ${still} slices never move; shuffle all three colours.`, {
    input,
    expected: `${still} slices in different orders`,
    actual: `always ${show(ofColor(first.after, still))}`,
  });
}

/** Whether some slice goes from one index to another clearly more or less often than its share. */
export function isBiased(calls: readonly WheelCall[]): boolean {
  const moves = calls.filter(isReadable).map(({ before, after }) => {
    const places = after.map(label);
    return before.map((slice) => places.indexOf(label(slice)));
  });
  const indexes = [...Array(SLICE_COUNT).keys()];
  return indexes.some((from) => {
    const targets = indexes.filter((to) => colorAt(to) === colorAt(from));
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

export function judgeSort(calls: readonly WheelCall[]): Verdict {
  return judgeEach(
    calls,
    (call) => {
      const kept = judgeReordering(call);
      if (kept !== PASSED || !isReadable(call)) return kept;
      const piles = COLORS.map((color) => ofColor(call.after, color));
      const pile = piles.find((slices) => show(slices) !== show(sorted(slices)));
      if (pile === undefined) {
        // A wheel that was in order already, as the starter's presets are, shows nothing.
        return show(call.before) === show(call.after) ? undefined : PASSED;
      }
      return failed(
        `The ${pile[0]?.color} prizes must rise with the index; sort each colour, lowest first.`,
        {
          input: call.input,
          expected: show(sorted(pile)),
          actual: show(pile),
        },
      );
    },
    skipped("wheel/to-string"),
  );
}
