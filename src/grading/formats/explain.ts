import type { Check, Report } from "../report";
import { visible, visibleLine } from "./visible";

const LABEL_WIDTH = "expected: ".length;

/** A check's message and evidence, as lines that are safe to show. */
export function explain({ status, message, evidence }: Check): string[] {
  const lines =
    message === ""
      ? []
      : [`${status === "undecided" ? "Needs review: " : ""}${visibleLine(message)}`];
  for (const label of ["line", "input", "expected", "actual"] as const) {
    if (evidence?.[label] === undefined) continue;
    const text = visible(`${evidence[label]}`).split("\n");
    lines.push(
      ...text.map((line, index) => (index === 0 ? `${label}:` : "").padEnd(LABEL_WIDTH) + line),
    );
  }
  if (evidence?.column !== undefined) lines.push("^".padStart(LABEL_WIDTH + evidence.column));
  return lines;
}

/** A report's notes and how it came about. */
export function remarks({ notes, provenance }: Report): string[] {
  const lines = notes.map((note) => `Note: ${note}`);
  if (provenance) {
    const { graderVersion, jdk, sourceHash } = provenance;
    lines.push(`Graded by @course/games ${graderVersion} on JDK ${jdk}; sources ${sourceHash}`);
  }
  return lines.map(visibleLine);
}

/** Whose report it is. */
export function nameOf({ submission, studentId }: Report): string {
  return visibleLine(studentId === undefined ? submission : `${submission} (${studentId})`);
}
