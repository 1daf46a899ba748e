import { groupBy } from "../../grading/group";
import { nameOf } from "../../grading/report/explain";
import type { Report } from "../../grading/report/report";
import { isHeld, type ReviewPolicy } from "../../grading/report/review";
import { shareOf } from "../../grading/report/score";
import { CliError } from "../../os/cli-error";
import type { Matches, Student } from "../platforms/platform";
import type { Gradebook } from "./gradebook";
import { isFolder } from "./match";
import { isEmpty, isNumber, readNumber } from "./numbers";
import { writeRows } from "./table";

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
  /** The rows in it. */
  readonly uploaded: readonly Student[];
  /** Whether some of the marks are in the export already. */
  readonly isPartlyThere: boolean;
  /** The reports whose score each of their rows should show, with that mark, as in "17.50 of 20.00". */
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

const written = (points: number, { notation }: Gradebook): string =>
  points.toFixed(2).replace(".", notation.decimalMark);

const markOf = (report: Report, gradebook: Gradebook): string =>
  written(shareOf(report) * gradebook.maximum, gradebook);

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
  const uploads = new Map<Student, string>();
  const changed = new Set<Report>();
  const members = groupBy(gradebook.students, reportOf);
  const shown = new Map<Report, string>();
  const notShown = new Set<Report>();
  for (const student of gradebook.students) {
    const report = reportOf(student);
    if (typeof report !== "object") {
      const warning = `${student.label} ${report ?? "has no submission"}.`;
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
      if (decision.outcome === "already there") continue;
      uploads.set(student, markOf(report, gradebook));
      changed.add(report);
    }
  }
  const rowless = reports.filter((each) => !shown.has(each) && !notShown.has(each));
  for (const report of rowless) {
    const warning = `${nameOf(report)} has no row in the gradebook.`;
    decisions.push({ outcome: "unmatched", warning });
  }
  // A group's feedback reaches every member, so one who keeps another mark holds it back.
  for (const report of notShown) {
    shown.delete(report);
    changed.delete(report);
  }

  return {
    upload: uploads.size === 0 ? undefined : uploadOf(gradebook, uploads),
    uploaded: [...uploads.keys()],
    isPartlyThere: decisions.some(({ outcome }) => outcome === "already there"),
    shown,
    changed,
    warnings: [
      ...decisions.map(({ warning }) => warning),
      adviceOn(rowless, reports),
      uploads.size > 0 ? gradebook.warning : undefined,
    ].filter((warning) => warning !== undefined),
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
  const { column, groupsThousands } = gradebook;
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
  const steps = 10 ** column.decimals;
  const exported = Math.round((Math.round(points * 100) * steps) / 100) / steps;
  if (isNumber(old) && readNumber(old, groupsThousands)?.value === exported) {
    return { outcome: "already there" };
  }
  const kept = (reason: string): Decision => ({
    outcome: "kept",
    warning: `${label} ${isEmpty(old) ? "was left" : `keeps ${old}`}, ${reason}; the score is ${mark}.`,
  });
  const obstacle = column.obstacleTo?.(student);
  if (obstacle) return kept(`as ${obstacle}`);
  if (!isEmpty(old) && !isNumber(old)) return kept("which is no number");
  if (!isEmpty(old) && !options.replaceMarks) {
    if (!options.isNamed || options.keepMarks)
      return kept("which --student or --replace-marks would replace");
    // One of a group's marks may have been given by hand, and nothing shows which.
    const marks = new Set(group.map((member) => member.row[column.index]?.trim()));
    if (marks.size > 1)
      return kept("as the group's marks differ; --replace-marks would replace them all");
  }

  const change = isEmpty(old) ? undefined : `goes from ${old} to ${mark}.`;
  const remarks = [change, gradebook.cautionOn(student, report, points)].filter(Boolean);
  return {
    outcome: isEmpty(old) ? "filled" : "replaced",
    warning: remarks.map((remark) => `${label} ${remark}`).join(" ") || undefined,
  };
}

/** Why reports may have found no row. */
function adviceOn(rowless: readonly Report[], all: readonly Report[]): string | undefined {
  if (rowless.some(({ submission }) => /(?:^|[-/\\])0\d+(?:\.zip)?$/.test(submission))) {
    return "A spreadsheet drops the leading zeros of an id. Use the export as it was downloaded.";
  }
  if (rowless.some(isFolder)) {
    return "Name each folder by the student's id, login, e-mail address or full name, or as ASSIGNMENT-LOGIN.";
  }
  if (rowless.length === 0 || rowless.length < all.length) return undefined;
  return "No row fits. The export must be of the same course and assignment as the work, and as it was downloaded.";
}

/** An import takes every cell in the file for a change, so the file has only what it must. */
function uploadOf(
  { head, column, notation, lineEnd }: Gradebook,
  marks: ReadonlyMap<Student, string>,
): string {
  const filled = [...marks].map(([{ row }, mark]) =>
    column.uploaded.map((index) => (index === column.index ? mark : (row[index] ?? ""))),
  );
  const above = head.map((row) => column.uploaded.map((index) => row[index] ?? ""));
  return writeRows([...above, ...filled], notation.delimiter, lineEnd);
}

function tally(decisions: readonly Decision[]): string {
  return OUTCOMES.flatMap((outcome) => {
    const { length } = decisions.filter((decision) => decision.outcome === outcome);
    return length > 0 || outcome === "filled" ? `${length} ${outcome}` : [];
  }).join(", ");
}
