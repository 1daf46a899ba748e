import { LINE_END } from "./place";
import { hasBroken, type Step, screenOf } from "./step";
import type { Subject } from "./subject";

// A run as a terminal would have shown it. What the program did not print stands in brackets.

const FIRST_LINES = 20;
const LAST_LINES = 40;
const LINE_WIDTH = 160;

export const TERMINAL_CODES =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: color and title codes start with ESC
  /\x1b(?:\[[0-?]{0,64}[@-~]|\][^\x07\x1b]{0,256}(?:\x07|\x1b\\)|[ -/]{0,2}[0-~])/g;

/** The step, with the line that the program read in it shown where a terminal would echo it. */
export function withTyped(step: Step, line: string): Step {
  const at = step.typedAt ?? 0;
  const mark = line === "" ? "[grader presses Enter]" : `[grader types: ${line}]`;
  const rest = step.output.slice(at).replace(/^\n?/, "\n");
  return { ...step, screen: step.output.slice(0, at) + mark + rest };
}

/** Answers a wait with one line. */
export async function typeLine(subject: Subject, line: string): Promise<Step> {
  return withTyped(await (subject as Required<Subject>).type(line), line);
}

/** Adds a remark on a line of its own. */
export function withRemark(transcript: string, remark: string): string {
  const isAtLineStart = transcript === "" || transcript.endsWith("\n");
  return `${transcript}${isAtLineStart ? "" : "\n"}[${remark}]\n`;
}

/** Adds how a whole program stands. */
export function withEnding(transcript: string, step: Step): string {
  const { ending, detail, cause } = step;
  if (hasBroken(step)) return withRemark(transcript, `stopped: ${detail || ending}`);
  if (cause === "idle-thread") return withRemark(transcript, "the program does not end");
  const waits = ending === "waiting" || cause === "open-input";
  return withRemark(transcript, waits ? "the program waits for input" : "the program ends");
}

/** The transcript of a program's one step. */
export const transcriptOf = (step: Step): string => withEnding(screenOf(step), step);

/** A long transcript keeps its start and its last moves, and a long line its two ends. */
export function shortened(transcript: string): string {
  const lines = transcript.replace(TERMINAL_CODES, "").trimEnd().split(LINE_END);
  const leftOut = lines.length - FIRST_LINES - LAST_LINES;
  if (leftOut > 1) lines.splice(FIRST_LINES, leftOut, `[${leftOut} lines left out]`);
  const half = LINE_WIDTH / 2;
  return lines
    .map((line) => line.trimEnd())
    .map((line) =>
      line.length > LINE_WIDTH ? `${line.slice(0, half - 1)}…${line.slice(-half)}` : line,
    )
    .join("\n");
}
