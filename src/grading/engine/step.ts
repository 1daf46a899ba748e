import type { Cause, Ending } from "./endings";
import { type Places, printersOf } from "./place";

/** A call that a solution made to one of its own watched methods. */
export interface Call {
  readonly name: string;
  readonly args: readonly number[];
  /** Whether it was made on the object under test. */
  readonly isOwn: boolean;
  /** The index that a spin was made to land on, if it was. */
  readonly landed?: number | undefined;
}

/** What a solution did on one request, up to its end or its next wait for input. It is plain data. */
export interface Step extends Places {
  readonly output: string;
  readonly ending: Ending;
  /** The error or the exit status. */
  readonly detail: string;
  readonly cause?: Cause | null | undefined;
  /** Text, a number or a boolean. Any other object is `{}`. */
  readonly returned: unknown;
  /** The fields of a wheel's slices, or of each mole game that exists. */
  readonly state: unknown;
  /** For a wheel, the fields of the objects that were its slices before this step. */
  readonly formerSlices?: unknown;
  /** For a call of `spinWheel`: the slice that it returned, and the wheel's fields that hold a number or a slice. */
  readonly spin?:
    | { readonly slice: unknown; readonly fields: Readonly<Record<string, unknown>> }
    | undefined;
  readonly calls: readonly Call[];
  /** Where in the output the program read the line that was typed. */
  readonly typedAt?: number | null | undefined;
  /** The output with the typed lines in it, if any were typed. The checks add it. */
  readonly screen?: string;
}

/** Whether a program ended, by returning or by exiting. */
export function hasEnded({ ending }: Step): boolean {
  return ending === "returned" || ending === "exited";
}

/** Whether a program has done its work, but would not end in a terminal. */
export const lingers = ({ cause }: Step): boolean =>
  cause === "open-input" || cause === "idle-thread";

/** Whether a program crashed or broke a limit. */
export function hasBroken(step: Step): boolean {
  return !hasEnded(step) && step.ending !== "waiting";
}

/** Whether a step used up its time, memory or output. That takes seconds, so it is not repeated. */
export function brokeLimit(step: Step): boolean {
  return hasBroken(step) && !["missing", "threw", "unsupported"].includes(step.ending);
}

/** The text that a step printed, and any other text that it returned. */
export function textOf({ output, returned }: Step): string {
  return typeof returned === "string" && !output.includes(returned.trim())
    ? `${output}${output && "\n"}${returned}`
    : output;
}

export function describeReturned({ returned }: Step): string {
  return typeof returned === "object" && returned !== null
    ? "an object"
    : `${returned ?? "nothing"}`;
}

export const screenOf = ({ screen, output }: Step): string => screen ?? output;

/** Joins two steps, as if the program had not waited between them. */
export function joined(earlier: Step, later: Step): Step {
  const calls = [...earlier.calls, ...later.calls];
  const screen = screenOf(earlier) + screenOf(later);
  const printedBy = printersOf(earlier, later);
  return { ...later, output: earlier.output + later.output, screen, calls, printedBy };
}
