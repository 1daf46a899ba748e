import { awaitsReview, type Check, type Report, total } from "./report";
import { visible, visibleLine } from "./visible";

const LABEL_WIDTH = "expected: ".length;

/** A check's message and evidence, as lines that are safe to show. */
export function explain({ status, message, evidence, needsReview, override }: Check): string[] {
  const lines: string[] = [];
  if (override) {
    const { comment, original } = override;
    lines.push(
      `Your teacher changed this; the grader had it as ${original.status} (${original.points}).`,
    );
    lines.push(...visible(comment).split("\n").filter(Boolean));
    // With full points, there is nothing left to fix.
    if (status === "passed") return lines;
  }
  const isOpen = !override && (status === "undecided" || needsReview);
  if (message !== "") lines.push(`${isOpen ? "Needs review: " : ""}${visibleLine(message)}`);
  const { line, input, expected, actual, column } = evidence ?? {};

  const where = line === undefined ? undefined : `output line ${line}`;
  for (const [label, value] of Object.entries({ input, where, expected, actual })) {
    const text = value === undefined ? [] : visible(value).split("\n");
    lines.push(
      ...text.map((each, index) => (index === 0 ? `${label}:` : "").padEnd(LABEL_WIDTH) + each),
    );
  }
  if (column !== undefined) lines.push("^".padStart(LABEL_WIDTH + column));
  return lines;
}

/** A report's first line. It counts the points that await review separately. */
export function headline(report: Report): string {
  const { game, score, maxScore, passed, needsReview, checks, late } = report;
  const open = total(checks.filter(awaitsReview).map((check) => check.points));
  const points = `${total([score, -open])}/${maxScore}`;
  const review =
    open > 0 ? ` earned, needs review for ${open} more` : needsReview ? ", needs review" : "";
  return `${nameOf(report)}: ${visibleLine(game)} ${passed ? "passed" : "failed"}, ${points}${review}${late ? ", late" : ""}`;
}

/** A report's notes and how it came about. */
export function remarks({ notes, provenance, rules }: Report): string[] {
  const lines = notes.map((note) => `Note: ${note}`);
  if (rules) lines.push(`Rules: ${JSON.stringify({ ...rules.dice, ...rules.mole })}`);
  if (provenance) {
    const { graderVersion, jdk, node, sourceHash, sandbox } = provenance;
    const runtime = jdk ? ` on JDK ${jdk}` : node ? ` on Node ${node}` : "";
    const where = sandbox === undefined ? "" : `, sandbox ${sandbox ? "on" : "off"}`;
    lines.push(`Graded by @course/games ${graderVersion}${runtime}${where}; sources ${sourceHash}`);
  }
  return lines.map(visibleLine);
}

/** Whose report it is. */
export function nameOf({ submission, studentId }: Report): string {
  return visibleLine(studentId === undefined ? submission : `${submission} (${studentId})`);
}
