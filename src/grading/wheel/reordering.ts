import { unlessReturned } from "../engine/run";
import { undecided, type Verdict } from "../engine/verdict";
import type { WheelCall } from "./scenarios";
import { judgeReordering, type Slices, show } from "./slices";

export type Reordering = WheelCall & { readonly before: Slices; readonly after: Slices };

export const UNREADABLE = undecided(
  "The wheel's slices could not be found in its fields. Read this method yourself.",
);

export const isReadable = (call: WheelCall): call is Reordering => !!call.before && !!call.after;
export const hasMoved = ({ before, after }: Reordering): boolean => show(before) !== show(after);

export function judgeCall(call: WheelCall): Verdict {
  if (!isReadable(call)) return unlessReturned(call) ?? UNREADABLE;
  return judgeReordering(call, call.before, call.after);
}
