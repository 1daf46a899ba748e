import { counted } from "../../games/plural";
import type { SourceKind } from "../engine/place";
import type { Evidence } from "../engine/verdict";
import type { Check, Report } from "./report";
import { awaitsReview, reasonsForReview } from "./review";
import { rounded, scoreText, total, totalsOf } from "./score";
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
  const { input, expected, actual, column } = evidence ?? {};
  const where = evidence && whereOf(evidence);
  for (const [label, value] of Object.entries({ input, where, expected, actual })) {
    const text = value === undefined ? [] : visible(value).split("\n");
    lines.push(
      ...text.map((each, index) => (index === 0 ? `${label}:` : "").padEnd(LABEL_WIDTH) + each),
    );
  }
  if (column !== undefined) lines.push("^".padStart(LABEL_WIDTH + column));
  return lines;
}

const VERBS: Readonly<Record<SourceKind, string>> = {
  print: "printed by",
  stop: "stopped at",
  wait: "waits for input at",
  end: "ended after",
  declaration: "in",
};

/** As in "output line 3, printed by Game.java:17", and then the text of that line of code. */
function whereOf({ line, source, sourceKind, sourceText }: Evidence): string | undefined {
  const places = [
    line && `output line ${line}`,
    sourceKind &&
      source &&
      `${VERBS[sourceKind] ?? "in"} ${visibleLine(source.file)}:${source.line}`,
  ];
  return [places.filter(Boolean).join(", "), sourceText].filter(Boolean).join("\n") || undefined;
}

/** Explains the checks of one report, in order. A run that an earlier check has shown is not repeated. */
export function explainer(showsRuns: boolean): (check: Check) => string[] {
  const shown: Check[] = [];
  return (check) => {
    if (!showsRuns || check.status === "passed") return explain(check);
    const lines = [...explain(check), ...runOf(check, shown)];
    shown.push(check);
    return lines;
  };
}

/** A run with only such lines says no more than the evidence's input and result. */
const GRADERS_LINE = /^\[(?:grader |returns: |stopped: |the program ).*\]$/;

function runOf({ evidence }: Check, earlier: readonly Check[]): string[] {
  if (!evidence?.transcript) return [];
  const lines = visible(evidence.transcript.replaceAll("\r\n", "\n").trimEnd()).split("\n");
  if (lines.every((line) => GRADERS_LINE.test(line))) return [];
  const first = earlier.find((other) => other.evidence?.transcript === evidence.transcript);
  if (first) return [`The run is the one shown for ${visibleLine(first.id)}.`];
  // The bar keeps a program's output from passing for a line of the report.
  return ["The run:", ...lines.map((line) => `| ${line}`.trimEnd())];
}

/** A report's first line. It counts the points that await review separately. */
export function headline(report: Report): string {
  const { game, score, maxScore, passed, needsReview, checks, late } = report;
  const decided = checks.map((check) => (awaitsReview(check) ? { ...check, points: 0 } : check));
  const open = total([totalsOf(report).score, -totalsOf({ ...report, checks: decided }).score]);
  const points = scoreText({ score: score - open, maxScore });
  const review =
    open > 0
      ? ` earned, needs review for ${rounded(open)} more`
      : needsReview
        ? ", needs review"
        : "";
  return `${nameOf(report)}: ${visibleLine(game)} ${passed ? "passed" : "failed"}, ${points}${review}${late ? ", late" : ""}`;
}

/** What the teacher did to the whole score, and why. */
export function explainDecisions({ adjustment, teacherScore }: Report): string[] {
  const linesOf = (comment = ""): string[] => visible(comment).split("\n").filter(Boolean);
  if (teacherScore) {
    const comments = [teacherScore.comment, adjustment?.comment].flatMap((each) => linesOf(each));
    return ["Your teacher gave this score.", ...comments];
  }
  if (adjustment === undefined) return [];
  const { points, comment } = adjustment;
  const amount = counted(rounded(Math.abs(points)), "point");
  const change = points < 0 ? `took off ${amount}` : `added ${points > 0 ? amount : "a comment"}`;
  return [`Your teacher ${change}.`, ...linesOf(comment)];
}

/** The teacher's decisions on a report, its doubts and notes, and how it came about. */
export function remarks(report: Report): string[] {
  const { notes, provenance, rules } = report;
  // A check that awaits review says so itself.
  const checks = report.checks.filter((check) => !awaitsReview(check));
  const lines = [
    ...explainDecisions(report),
    ...reasonsForReview({ ...report, checks }).map((reason) => `Needs review: ${reason}`),
    ...notes.map((note) => `Note: ${note}`),
  ];
  if (rules) lines.push(`Rules: ${JSON.stringify({ ...rules.dice, ...rules.mole })}`);
  if (provenance) {
    const { graderVersion, jdk, node, sourceHash, sandbox } = provenance;
    const runtime = jdk ? ` on JDK ${jdk}` : node ? ` on Node ${node}` : "";
    const where = sandbox === undefined ? "" : `, sandbox ${sandbox ? "on" : "off"}`;
    lines.push(`Graded by @course/games ${graderVersion}${runtime}${where}; sources ${sourceHash}`);
  }
  return lines.map(visibleLine);
}

export interface Named {
  readonly submission: string;
  readonly studentId?: string | undefined;
}

/** Whose report it is. */
export function nameOf({ submission, studentId }: Named): string {
  return visibleLine(studentId === undefined ? submission : `${submission} (${studentId})`);
}
