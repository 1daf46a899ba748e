import { adviceOn } from "./endings";
import { hasBroken, type Step } from "./step";
import { failed, forReview, isFailed, type Seen, saying, type Verdict } from "./verdict";

/** Endings and causes that the grader, or its computer, may have brought about. */
const MAY_BE_OURS: readonly unknown[] = [
  "unsupported",
  "died",
  "stalled",
  "no-program",
  "no-feature",
];

const mayBeOurs = ({ ending, cause }: Step): boolean =>
  MAY_BE_OURS.includes(ending) || MAY_BE_OURS.includes(cause);

/** The failure of a step that should not have ended as it did. */
export function badEnding(step: Step & Seen, expected = "a normal end"): Verdict {
  const { ending, detail, cause, stoppedAt } = step;
  const actual =
    detail || (ending === "waiting" ? "it waits for input" : ending.replaceAll("-", " "));
  const verdict: Verdict = {
    ...failed(step, adviceOn(ending, cause), expected, actual),
    ...(stoppedAt && { pointer: { kind: "stop", place: stoppedAt } }),
  };
  return mayBeOurs(step) ? forReview(verdict) : verdict;
}

/** A failure if a method did not return normally, and otherwise nothing. */
export function unlessReturned(step: Step & Seen): Verdict | undefined {
  return step.ending === "returned" ? undefined : badEnding(step);
}

/** A crash on a line that the grader typed, which may not be what a person would have typed. */
const MISREAD = /InputMismatch|NoSuchElement|NumberFormat|ParseException/;

/** Whether a step crashed or looped in the student's own code, with nothing imitated playing a part. */
export function isOwnFault(step: Step, { usesImitations }: { usesImitations?: boolean }): boolean {
  return hasBroken(step) && !mayBeOurs(step) && !usesImitations && !MISREAD.test(step.detail);
}

/**
 * For a program that never got going: it crashed, hung or waited in every run, or read its input and
 * showed nothing. Students try their programs, so the fault may lie in how the grader runs them.
 */
export function neverGotGoing({ type }: { type?: unknown }, verdict: Verdict): Verdict {
  // A solution that cannot wait for input is called directly, so nothing of its run is imitated.
  if (!type || !isFailed(verdict) || verdict.needsReview) return verdict;
  const doubt =
    "It never got going under the grader, so the cause may be the grader's. If it works for you, ask your teacher to try it.";
  return forReview(saying(verdict, doubt));
}
