import type { Places } from "./place";
import { failed, forReview, isFailed, saying, type Verdict } from "./verdict";

/** What a student's code may use. Times are processor time, so a busy machine changes nothing. */
export const LIMITS = {
  /** For the work between one input and the next. */
  runSeconds: 2,
  /** For parsing a submission in TypeScript or JavaScript. */
  readSeconds: 5,
  /** For a whole submission. After this, checks stop repeating runs to gather statistics. */
  spareSeconds: 20,
  totalSeconds: 60,
  heapMegabytes: 256,
  outputMegabytes: 1,
} as const;

const ENDLESS = "look for a loop that never ends.";
const ASK_TEACHER = "which may not be the program's fault. Ask your teacher to try it.";

const ADVICE = {
  returned: "The program ended too early.",
  waiting:
    "The program waited for input that the handout does not ask for, and that the grader could not give. Remove that question, or the extra read.",
  exited: "The code ended the whole program where it should have returned.",
  missing: "This could not be called; declare it with the handout's name and parameters.",
  threw: "The program crashed. The cause may come before the line where it stopped.",
  unsupported:
    "Programs that use dialogs, windows or System.console() cannot be graded automatically. Use System.in and System.out, or ask your teacher to try it.",
  timeout: `The program was still running after ${LIMITS.runSeconds} seconds of work; ${ENDLESS}`,
  "stray-thread": "A thread that the program started never ended; stop it before returning.",
  "output-limit": `The program printed more than ${LIMITS.outputMegabytes} MB; ${ENDLESS}`,
  "memory-limit": `The program filled ${LIMITS.heapMegabytes} MB of memory; look for a loop that keeps adding to a list.`,
  "out-of-time": `The program used up its ${LIMITS.totalSeconds} seconds of work; ${ENDLESS}`,
  died: `The grader's process stopped while it ran the program, ${ASK_TEACHER}`,
  stalled: `The grader's process stalled while it ran the program, ${ASK_TEACHER}`,
} as const;

/** Known reasons for a bad ending. Their advice replaces the general advice. */
const CAUSES = {
  "closed-input":
    "Closing the Scanner also closed System.in, so the next read failed. Make one Scanner, and close it only at the end.",
  "closed-early":
    "The input was closed while a question waited for its answer. Await the code that asks, and close the input after it.",
  "open-input":
    "The program never ends in a terminal, because its input is still open. Close it when the game is over, as with input.close().",
  "idle-thread":
    "The program never ends, because a thread that it started is still waiting. Stop it when the game is over, as with timer.cancel().",
  "no-feature":
    "The program crashed on something that is not there. Check its spelling. If the program works for you, the grader may lack that feature: ask your teacher to try it.",
  "no-terminal":
    "The grader can only answer a program's questions one line at a time, in a terminal. Read with readline, or ask your teacher to try it.",
  "no-program":
    "The program starts another program that the grader's computer does not have. Remove that call, or ask your teacher to try it.",
} as const;

const MAY_BE_OURS: readonly unknown[] = [
  "unsupported",
  "died",
  "stalled",
  "no-program",
  "no-feature",
];

/** How a run stopped. */
type Ending = keyof typeof ADVICE;

export interface Outcome extends Places {
  readonly output: string;
  readonly ending: Ending;
  /** The error or the exit status. */
  readonly detail: string;
  readonly cause?: keyof typeof CAUSES | null | undefined;
}

/** An outcome, with all that was typed or called to bring it about. */
export interface Run extends Outcome {
  readonly input: string;
  readonly transcript: string;
}

/** Whether a program ended, by returning or by exiting. */
export function hasEnded({ ending }: Outcome): boolean {
  return ending === "returned" || ending === "exited";
}

/** Whether a program has done its work, but would not end in a terminal. */
export const lingers = ({ cause }: Outcome): boolean =>
  cause === "open-input" || cause === "idle-thread";

/** Whether a program crashed or broke a limit. */
export function hasBroken(run: Outcome): boolean {
  return !hasEnded(run) && run.ending !== "waiting";
}

/** Whether a run used up its time, memory or output. That takes seconds, so it is not repeated. */
export function brokeLimit(run: Outcome): boolean {
  return hasBroken(run) && !["missing", "threw", "unsupported"].includes(run.ending);
}

/** The failure of a run that should not have stopped as it did. */
export function badEnding(run: Run, expected = "a normal end"): Verdict {
  const { ending, detail, cause, stoppedAt } = run;
  const actual =
    detail || (ending === "waiting" ? "it waits for input" : ending.replaceAll("-", " "));
  const verdict: Verdict = {
    ...failed(run, cause ? CAUSES[cause] : ADVICE[ending], expected, actual),
    ...(stoppedAt && { pointer: { kind: "stop", place: stoppedAt } }),
  };
  return [ending, cause].some((each) => MAY_BE_OURS.includes(each)) ? forReview(verdict) : verdict;
}

/** A failure if a method did not return normally, and otherwise nothing. */
export function unlessReturned(run: Run): Verdict | undefined {
  return run.ending === "returned" ? undefined : badEnding(run);
}

/** A crash on a line that the grader typed, which may not be what a person would have typed. */
const MISREAD = /InputMismatch|NoSuchElement|NumberFormat|ParseException/;

/** Whether a run crashed or looped in the student's own code, with nothing imitated playing a part. */
export function isOwnFault(
  run: Outcome,
  { usesImitations }: { usesImitations?: boolean },
): boolean {
  const isCodes =
    hasBroken(run) && ![run.ending, run.cause].some((each) => MAY_BE_OURS.includes(each));
  return isCodes && !usesImitations && !MISREAD.test(run.detail);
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
