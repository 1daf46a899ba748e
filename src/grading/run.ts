import { failed, type Verdict } from "./verdict";

/** What one run of a student's code, and a whole submission, may use. */
export const LIMITS = {
  runSeconds: 2,
  heapMegabytes: 256,
  outputMegabytes: 1,
  totalSeconds: 60,
} as const;

const ADVICE = {
  returned: "The program ended too early.",
  waiting: "The program waited for input that the game does not call for; remove the extra read.",
  exited: "The code called System.exit where it should have returned.",
  missing: "This could not be called; declare it with the handout's name and parameters.",
  threw: "The program crashed; mend the line that the exception names.",
  timeout: `The program was still running after ${LIMITS.runSeconds} s; look for a loop that never ends.`,
  "stray-thread": "A thread that the program started never ended; stop it before returning.",
  "output-limit": `The program printed more than ${LIMITS.outputMegabytes} MB; look for a loop that never ends.`,
  "memory-limit": `The program filled ${LIMITS.heapMegabytes} MB of memory; look for a loop that keeps adding to a list.`,
  died: "The program stopped the Java machine itself; end by returning from main.",
  "out-of-time": `The submission used up its ${LIMITS.totalSeconds} s; remove pauses and loops that never end.`,
} as const;

/** How a run stopped. */
export type Ending = keyof typeof ADVICE;

/** What happened when a student's code ran, up to its end or its next wait for input. */
export interface Run {
  /** What was typed or called. */
  readonly input: string;
  readonly output: string;
  readonly ending: Ending;
  /** The exception or the exit status, with the student's own file and line. */
  readonly detail: string;
}

/** Whether a program ended, by returning from `main` or through `System.exit`. */
export function hasEnded({ ending }: Run): boolean {
  return ending === "returned" || ending === "exited";
}

/** Whether a program crashed or broke a limit. */
export function hasBroken(run: Run): boolean {
  return !hasEnded(run) && run.ending !== "waiting";
}

/** The failure of a run that should not have stopped as it did. */
export function badEnding({ input, ending, detail }: Run, expected = "a normal end"): Verdict {
  return failed(ADVICE[ending], { input, expected, actual: detail || ending.replaceAll("-", " ") });
}

/** The failure of a method that did not return, if it did not. */
export function unlessReturned(run: Run): Verdict | undefined {
  return run.ending === "returned" ? undefined : badEnding(run);
}
