import { groupBy } from "../../grading/group";
import { nameOf } from "../../grading/report/explain";
import type { Report } from "../../grading/report/report";
import { isHeld, type ReviewPolicy } from "../../grading/report/review";
import { shareOf } from "../../grading/report/score";
import { CliError } from "../../os/cli-error";
import { feedbackOn } from "../feedback-text";
import { withFeedback } from "./comment";
import type { Gradebook } from "./gradebook";
import type { Matches } from "./match";
import { isEmpty, isNumber, readNumber } from "./numbers";
import type { Student } from "./sheet";
import { type Row, writeRows } from "./table";
import { says } from "./words";

export interface MarkPolicy extends ReviewPolicy {
  /** Replace every number that is there. */
  readonly replaceMarks?: boolean | undefined;
  /** Replace none, even for students who are named. */
  readonly keepMarks?: boolean | undefined;
}

interface FillOptions extends MarkPolicy {
  /** Whether the teacher picked these reports, so that the other rows are of no interest. */
  readonly isNamed: boolean;
}

export interface Filled {
  /** The file to upload. Absent if nothing is to change. */
  readonly upload: string | undefined;
  /** The reports whose score each of their rows will show, with that mark, as in "17.50 of 20.00". */
  readonly shown: ReadonlyMap<Report, string>;
  /** Those of them whose mark this upload changes. */
  readonly changed: ReadonlySet<Report>;
  readonly warnings: readonly string[];
  /** One line: the counts, and the column. */
  readonly summary: string;
}

const OUTCOMES = ["filled", "replaced", "already there", "kept", "held", "unmatched"] as const;

/** What becomes of one row. */
interface Decision {
  readonly outcome: (typeof OUTCOMES)[number];
  readonly warning?: string | undefined;
}

const willShow = ({ outcome }: Decision): boolean =>
  outcome === "filled" || outcome === "replaced" || outcome === "already there";

const written = (points: number, { decimalMark }: Gradebook): string =>
  points.toFixed(2).replace(".", decimalMark);

const markOf = (report: Report, gradebook: Gradebook): string =>
  written(shareOf(report) * gradebook.maximum, gradebook);

const isLocked = ({ row }: Student, { column }: Gradebook): boolean =>
  column.changeable !== undefined && says("no", row[column.changeable]);

/** Makes the file that gives these reports' scores to a gradebook, and touches nothing else in it. */
export function fillGradebook(
  gradebook: Gradebook,
  reports: readonly Report[],
  { reportOf }: Matches,
  options: FillOptions,
): Filled {
  if (reports.some(({ maxScore }) => maxScore === 0)) {
    throw new CliError("The rubric makes every check worth 0, so there is no score to fill in.");
  }
  const wanted = new Set(reports);
  const decisions: Decision[] = [];
  const rows: Row[] = [];
  const changed = new Set<Report>();
  const members = groupBy(gradebook.students, reportOf);
  const shown = new Map<Report, string>();
  const notShown = new Set<Report>();
  for (const student of gradebook.students) {
    const report = reportOf(student);
    if (typeof report !== "object") {
      const problem = report ? `was left: ${report}` : "has no submission";
      const warning = `${student.label} ${problem}.`;
      if (!options.isNamed) decisions.push({ outcome: "unmatched", warning });
    } else if (wanted.has(report)) {
      const decision = decide(gradebook, student, members.get(report) ?? [], report, options);
      decisions.push(decision);
      if (!willShow(decision)) {
        notShown.add(report);
        continue;
      }
      const mark = `${markOf(report, gradebook)} of ${written(gradebook.maximum, gradebook)}`;
      shown.set(report, mark);
      const row = filledRow(gradebook, student, report, decision, mark);
      if (row.some((cell, index) => cell !== (student.row[index] ?? ""))) rows.push(row);
      if (decision.outcome !== "already there") changed.add(report);
    }
  }
  for (const report of reports.filter((each) => !shown.has(each) && !notShown.has(each))) {
    const warning = `${nameOf(report)} has no row in the gradebook.`;
    decisions.push({ outcome: "unmatched", warning });
  }
  // A group's feedback reaches every member, so one who keeps another mark holds it back.
  for (const report of notShown) {
    shown.delete(report);
    changed.delete(report);
  }

  return {
    upload: rows.length === 0 ? undefined : uploadOf(gradebook, rows),
    shown,
    changed,
    warnings: decisions.flatMap(({ warning }) => warning ?? []),
    summary: `${tally(decisions)}, in the column "${gradebook.title}"`,
  };
}

function decide(
  gradebook: Gradebook,
  student: Student,
  group: readonly Student[],
  report: Report,
  options: FillOptions,
): Decision {
  const { column, platform } = gradebook;
  const { label, row } = student;
  const old = row[column.index]?.trim() ?? "";
  if (isHeld(report, options)) {
    return {
      outcome: "held",
      warning: isEmpty(old) ? undefined : `${label} is held, and keeps ${old}.`,
    };
  }
  const mark = markOf(report, gradebook);
  const points = Number(mark.replace(",", "."));
  if (isNumber(old) && readNumber(old, platform)?.value === points) {
    return { outcome: "already there" };
  }
  const kept = (reason: string): Decision => ({
    outcome: "kept",
    warning: `${label} keeps ${isEmpty(old) ? "no mark" : old}, ${reason}; the score is ${mark}.`,
  });
  if (isLocked(student, gradebook)) return kept("as the grade is locked");
  if (!isEmpty(old) && !isNumber(old)) return kept("which is no number");
  if (!isEmpty(old) && !options.replaceMarks) {
    if (!options.isNamed || options.keepMarks)
      return kept("which --student or --replace-marks would replace");
    // One of a group's marks may have been given by hand, and nothing shows which.
    const marks = new Set(group.map((member) => member.row[column.index]?.trim()));
    if (marks.size > 1)
      return kept("as the group's marks differ; --replace-marks would replace them all");
  }

  const outcome = isEmpty(old) ? "filled" : "replaced";
  if (platform === "Moodle" && points === 0) {
    return {
      outcome,
      warning: `${label} gets 0, which Moodle 5.3 does not import. Type it there.`,
    };
  }
  return { outcome, warning: isEmpty(old) ? undefined : `${label} goes from ${old} to ${mark}.` };
}

function filledRow(
  gradebook: Gradebook,
  student: Student,
  report: Report,
  { outcome }: Decision,
  mark: string,
): Row {
  const { header, column, comments } = gradebook;
  const row = header.map((_, index) => student.row[index] ?? "");
  if (outcome !== "already there") row[column.index] = markOf(report, gradebook);
  if (comments !== undefined && !isLocked(student, gradebook)) {
    row[comments] = withFeedback(row[comments] ?? "", feedbackOn(report, mark), report);
  }
  return row;
}

/** An import takes every cell in the file for a change, so the file has only what it must. */
function uploadOf(gradebook: Gradebook, changed: readonly Row[]): string {
  const { head, column, studentColumns = Infinity, delimiter, text } = gradebook;
  const rows = [...head, ...changed].map((row) =>
    row.filter((_, index) => index < studentColumns || index === column.index),
  );
  return writeRows(rows, delimiter, text);
}

function tally(decisions: readonly Decision[]): string {
  return OUTCOMES.flatMap((outcome) => {
    const { length } = decisions.filter((decision) => decision.outcome === outcome);
    return length > 0 || outcome === "filled" ? `${length} ${outcome}` : [];
  }).join(", ");
}
