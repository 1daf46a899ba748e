// The ways in which a step can end, and what to tell the student of each.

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
  "not-static":
    "This method cannot be started, because it is not static and its class has no constructor without parameters. Make it static.",
  "no-feature":
    "The program crashed on something that is not there. Check its spelling. If the program works for you, the grader may lack that feature: ask your teacher to try it.",
  "no-terminal":
    "The grader can only answer a program's questions one line at a time, in a terminal. Read with readline, or ask your teacher to try it.",
  "no-program":
    "The program starts another program that the grader's computer does not have. Remove that call, or ask your teacher to try it.",
} as const;

export type Ending = keyof typeof ADVICE;

export type Cause = keyof typeof CAUSES;

export const adviceOn = (ending: Ending, cause?: Cause | null): string =>
  cause ? CAUSES[cause] : ADVICE[ending];
