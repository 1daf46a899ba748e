import type { Facts } from "./condition";
import { type Places, type Pointer, pointerIn, type SourceKind } from "./place";

/**
 * How a check came out. `"undecided"` keeps its points and asks for a person's review; `"skipped"`
 * could not be judged because of another failure, and earns none.
 */
export type CheckStatus = "passed" | "failed" | "skipped" | "undecided";

/** A line of a student's code. */
export interface SourceLine {
  /** A path from the report's `files`. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
}

/** What shows a failure. Long texts are cut short. */
export interface Evidence {
  /** What was typed or called, where that is known. */
  readonly input?: string | undefined;
  /** What the rules ask for. */
  readonly expected: string;
  /** What came. */
  readonly actual: string;
  /** The line of the program's output, counted from 1. */
  readonly line?: number | undefined;
  /** The first character at which `actual` differs from `expected`, counted from 1. */
  readonly column?: number | undefined;
  /** The failing run as a terminal showed it, with the grader's input marked. */
  readonly transcript?: string | undefined;
  /** The student's line to look at. */
  readonly source?: SourceLine | undefined;
  /** What that line has to do with the failure. */
  readonly sourceKind?: SourceKind | undefined;
  /** The text of that line. */
  readonly sourceText?: string | undefined;
}

export interface Verdict {
  readonly status: CheckStatus;
  readonly message: string;
  readonly evidence?: Evidence;
  /** A failure that may not be the student's. */
  readonly needsReview?: true;
  /** Checks whose failure would explain this verdict, and turn it into a skip. */
  readonly causes?: readonly string[];
  /** The student's line that a failure points at. It becomes the evidence's `source`. */
  readonly pointer?: Pointer | undefined;
  /** Whether output is missing after the evidence's line, and that line itself is right. */
  readonly isMissing?: boolean | undefined;
  /** What is true of the run that it judges. */
  readonly facts?: Facts;
}

/** The run, or the line of a run's output, that a failure quotes. */
export type Seen = Pick<Evidence, "input" | "line" | "column" | "transcript"> &
  Pick<Verdict, "isMissing"> &
  Places & { readonly output?: string; readonly ending?: string };

export const PASSED: Verdict = { status: "passed", message: "" };

export function failed(seen: Seen, message: string, expected: string, actual: string): Verdict {
  const { input, line, column, isMissing } = seen;
  const evidence = { input, expected, actual, line, column };
  return seenIn(seen, { status: "failed", message, evidence, isMissing });
}

/** Says in which run a verdict on some output came up. */
export function seenIn<V extends Verdict | undefined>(run: Seen, verdict: V): V {
  if (!verdict?.evidence) return verdict;
  const { input = run.input, line } = verdict.evidence;
  return {
    ...verdict,
    evidence: { ...verdict.evidence, input, transcript: run.transcript },
    pointer: pointerIn(run, verdict.isMissing ? undefined : line),
  };
}

export function forReview(verdict: Verdict): Verdict {
  return { ...verdict, needsReview: true };
}

export function undecided(message: string): Verdict {
  return { status: "undecided", message };
}

/** Turns a failure or doubt into a skip if one of these checks fails, so one fault costs one check. */
export function unlessCausedBy(causes: readonly string[], verdict: Verdict): Verdict {
  if (verdict.status === "passed") return verdict;
  return { ...verdict, causes: [...(verdict.causes ?? []), ...causes] };
}

/** A check could not be judged. It is shown as waiting for whichever of these checks has failed. */
export function skipped(...causes: string[]): Verdict {
  const message = "The grader could not try this. Ask your teacher to look at it.";
  return { status: "skipped", message, needsReview: true, causes };
}

export const isPassed = (verdict: Verdict | undefined): boolean => verdict?.status === "passed";

export function isFailed(verdict: Verdict | undefined): verdict is Verdict & { status: "failed" } {
  return verdict?.status === "failed";
}

export function saying(verdict: Verdict, more: string): Verdict {
  return { ...verdict, message: `${verdict.message} ${more}` };
}

const WEIGHT = ["skipped", "passed", "undecided", "failed"];

/** The first failure, else any doubt, else a pass. Nothing, if no case could be judged. */
export function worst(verdicts: readonly (Verdict | undefined)[]): Verdict | undefined {
  const weight = (verdict?: Verdict): number => WEIGHT.indexOf(verdict?.status ?? "");
  return verdicts.reduce((a, b) => (weight(b) > weight(a) ? b : a), undefined);
}
