import type { Report } from "../grading/report/report";
import { isHeld, type ReviewPolicy } from "../grading/report/review";
import type { Rubric } from "../grading/report/rubric";
import { CliError } from "../os/cli-error";
import { isZip } from "./download/entry";
import type { Feedback } from "./feedback";
import { type Filled, fillGradebook } from "./gradebook/fill";
import type { Gradebook } from "./gradebook/gradebook";
import { type Matches, matchRows } from "./gradebook/match";
import { merge, type Results } from "./results/merge";
import { type Change, withOverrides } from "./results/overrides";
import { withRubric } from "./results/reweigh";
import { studentFinder, studentOf } from "./results/students";

/** What `report` is given, with its files read. */
interface Request extends ReviewPolicy {
  readonly results: readonly Results[];
  readonly rubric?: Rubric | undefined;
  readonly overrides?: readonly Change[] | undefined;
  readonly gradebook?: Gradebook | undefined;
  /** The ids or names of the students to hand back to, if not all. */
  readonly student?: readonly string[] | undefined;
  readonly replaceMarks?: boolean | undefined;
  readonly keepMarks?: boolean | undefined;
  /** The folder or zip that the feedback goes to. */
  readonly feedback?: string | undefined;
}

interface HandedBack {
  /** The whole class. */
  readonly all: readonly Report[];
  /** Those that were asked for. */
  readonly reports: readonly Report[];
  readonly feedback: readonly Feedback[];
  readonly filled: Filled | undefined;
  /** Each replaced result and each applied override. */
  readonly changes: readonly string[];
}

/** Works out the scores, the file for the gradebook and who gets feedback. It writes nothing. */
export function handBack(request: Request): HandedBack {
  const { results, rubric, overrides = [], gradebook, student } = request;
  const weighed = results.map(({ path, reports }) => ({
    path,
    reports: rubric ? reports.map((report) => withRubric(report, rubric)) : reports,
  }));
  const merged = merge(weighed);

  const namesakeOf = gradebook && matchRows(gradebook, merged.reports).namesakeOf;
  const find = studentFinder(merged.reports, (report) => namesakeOf?.(report)?.label);
  const saved = new Map(
    results.flatMap(({ reports }) => reports.map((each) => [studentOf(each), each])),
  );
  const savedAs = (report: Report): Report => saved.get(studentOf(report)) ?? report;
  const { reports: all, applied } = withOverrides(merged.reports, overrides, find, savedAs);

  const indexes = student?.map((each) => merged.reports.indexOf(find(each, "--student names")));
  const reports = indexes ? [...new Set(indexes)].map((index) => all[index] as Report) : all;
  const asked = new Set(reports);
  const changes = [
    ...merged.replacements,
    ...applied.filter(({ report }) => asked.has(report)).map(({ line }) => line),
  ];
  const final = reports.filter((report) => !isHeld(report, request));
  if (gradebook === undefined) {
    const feedback = final.map((report) => ({ report }));
    return { all, reports, feedback, filled: undefined, changes };
  }

  const matches = matchRows(gradebook, all);
  const filled = fillGradebook(gradebook, reports, matches, {
    includeUnreviewed: request.includeUnreviewed,
    replaceMarks: request.replaceMarks ?? (student !== undefined && !request.keepMarks),
    isWholeClass: student === undefined,
  });
  const feedback = [...filled.shown].map(([report, mark]) => ({ report, mark }));
  if (isZip(request.feedback ?? "")) requireOwnNumbers(final, matches);
  return { all, reports, feedback, filled, changes };
}

/** An older Moodle takes the number in the name of a group's feedback file for a participant's. */
function requireOwnNumbers(reports: readonly Report[], { namesakeOf, reportOf }: Matches): void {
  for (const report of reports) {
    const namesake = namesakeOf(report);
    if (namesake === undefined || reportOf(namesake) === report) continue;
    throw new CliError(
      `In a zip, the feedback for the group ${report.submission} could reach ${namesake.label}, who has the group's number. Put the feedback in the worksheet instead, with --comments and the name of its column.`,
    );
  }
}
