import { isObject } from "../../games/validate";
import { colorAt, SLICE_COUNT } from "../../games/wheel/rules";
import { unlessReturned } from "../engine/bad-ending";
import type { Turn } from "../engine/recorder";
import { withRemark } from "../engine/transcript";
import {
  failed,
  PASSED,
  type Seen,
  undecided,
  unlessCausedBy,
  type Verdict,
} from "../engine/verdict";

/** A slice as a student's program holds it, which need not be a valid one. */
interface SeenSlice {
  readonly color: string;
  readonly prizeAmount: number;
}

export type Slices = readonly SeenSlice[];

export const label = ({ color, prizeAmount }: SeenSlice): string => `${color} $${prizeAmount}`;
export const show = (slices: Slices): string => slices.map(label).join(", ");
/** Empty if there is no slice at that index. */
export const labelAt = (slices: Slices, index: number): string =>
  show(slices.slice(index, index + 1));
/** The first index at which `others` lacks the slice that `slices` has, or -1. */
export const firstDifference = (slices: Slices, others: Slices): number =>
  slices.findIndex((slice, at) => label(slice) !== labelAt(others, at));
export const ofColor = (slices: Slices, color: string): Slices =>
  slices.filter((slice) => slice.color === color);

/** Reads slices from their fields, whatever those are called. */
export function slicesIn(state: unknown): Slices | undefined {
  if (!Array.isArray(state)) return undefined;
  const slices = state.map((fields) => {
    if (!isObject(fields)) return { color: "null", prizeAmount: 0 };
    const values = [fields.color, fields.prizeAmount, ...Object.values(fields)];
    const color = values.find((value) => typeof value === "string")?.toLowerCase();
    const prizeAmount = values.find((value) => typeof value === "number");
    return color === undefined || prizeAmount === undefined ? undefined : { color, prizeAmount };
  });
  return slices.every((slice) => slice !== undefined) ? slices : undefined;
}

/** Whether a new wheel has the handout's number of slices and pattern of colors. */
export function judgeNewWheel(seen: Seen, slices: Slices): Verdict {
  const { length } = slices;
  if (length !== SLICE_COUNT) {
    const advice =
      length > SLICE_COUNT + 1
        ? "Perhaps it follows another handout."
        : "Check how the constructor fills the list of slices.";
    const message = `A new wheel holds ${length} slices, not ${SLICE_COUNT}. ${advice}`;
    return failed(seen, message, `${SLICE_COUNT} slices`, `${length} slices`);
  }
  const index = slices.findIndex(({ color }, at) => color !== colorAt(at));
  if (index < 0) return PASSED;
  return failed(
    seen,
    `Index ${index} must be ${colorAt(index)}: multiples of 5 are black, other odd indexes red, and the rest blue.`,
    `${colorAt(index)} at index ${index}`,
    `${slices[index]?.color} at index ${index}`,
  );
}

/** What `scramble` and `sort` both promise: the same slices, and the same color at each index. */
export function judgeReordering(call: WheelTurn): Verdict {
  if (!isReadable(call)) return unlessReturned(call) ?? UNREADABLE;
  const { before, after } = call;
  const count = (slices: Slices, slice: SeenSlice): number =>
    slices.filter((each) => each.color === slice.color && each.prizeAmount === slice.prizeAmount)
      .length;
  const odd = [...after, ...before].find((slice) => count(before, slice) !== count(after, slice));
  if (odd) {
    const tell = (slices: Slices): string =>
      `${count(slices, odd) || "none"} of the ${slices.length} slices ${count(slices, odd) > 1 ? "are" : "is"} ${label(odd)}`;
    const message = "The wheel must keep the same slices, but one was lost, copied or changed.";
    return failed(withWheel(call, odd.color), message, tell(before), tell(after));
  }
  const former = slicesIn(call.formerSlices) ?? [];
  const rewritten = firstDifference(former, before);
  if (rewritten >= 0) {
    const message = "A slice never changes; move the slices instead of giving them other prizes.";
    const tell = (slices: Slices): string => labelAt(slices, rewritten);
    return failed(call, message, `the slice ${tell(before)}`, `that slice is now ${tell(former)}`);
  }
  const index = after.findIndex((slice, at) => slice.color !== before[at]?.color);
  if (index < 0) return PASSED;
  return failed(
    withWheel(call, before[index]?.color),
    "Each index must keep its color; reorder the slices of each color among themselves.",
    `${before[index]?.color} at index ${index}`,
    `${after[index]?.color} at index ${index}`,
  );
}

/** The call, with what stood in the places of a color before and after it at the end of its transcript. */
export function withWheel(call: Reordering, color = call.before[0]?.color): Reordering {
  const places = [...call.before.keys()].filter((index) => call.before[index]?.color === color);
  const line = (when: "before" | "after"): string =>
    `${`${when}:`.padEnd(7)} ${places.map((index) => labelAt(call[when], index).replace(`${color} `, "") || "none").join(", ")}`;
  const lines = [
    `the ${color} places, at indexes ${places.join(", ")}`,
    line("before"),
    line("after"),
  ];
  return { ...call, transcript: lines.reduce(withRemark, call.transcript) };
}

/** One call on a wheel, with its slices before and after if they could be read. */
export type WheelTurn = Turn<Slices | undefined>;

/** A call whose slices could be read both before and after. */
export type Reordering = WheelTurn & { readonly before: Slices; readonly after: Slices };

/** Slices are read from `toString` if need be, so mending that would let this be judged. */
export const UNREADABLE = unlessCausedBy(
  ["wheel/to-string"],
  undecided("The wheel's slices could not be found in its fields. Read this method yourself."),
);

export const isReadable = (call: WheelTurn): call is Reordering => !!call.before && !!call.after;
export const hasMoved = ({ before, after }: Reordering): boolean => show(before) !== show(after);
