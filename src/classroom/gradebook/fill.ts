import { nameOf } from "../../grading/report/explain";
import { type Report, shareOf } from "../../grading/report/report";
import { CliError } from "../../system/cli-error";
import { withFeedback } from "./comment";
import { matcherFor } from "./match";
import { isEmpty, isNumber, readNumber } from "./numbers";
import { chooseColumn, commentsColumn, readSheet } from "./sheet";
import { type Row, withCells } from "./table";
import { says } from "./words";

export interface GradebookOptions {
  /** The header of the column for the scores, if it is not obvious. */
  readonly column?: string | undefined;
  /** The header of Moodle's column for feedback comments, if it is to be filled too. */
  readonly comments?: string | undefined;
  /** Fill empty cells only. */
  readonly keepMarks?: boolean | undefined;
  /** The reports to fill in, if not all. The others still help to tell whose row is whose. */
  readonly only?: readonly Report[] | undefined;
}

export interface Filled {
  readonly text: string;
  readonly warnings: readonly string[];
  /** One line: the counts, and the column. */
  readonly summary: string;
}

/** Writes scores into a Canvas export or a Moodle worksheet. Every other cell stays as it was. */
export function fillGradebook(
  text: string,
  reports: readonly Report[],
  options: GradebookOptions,
): Filled {
  const { sheet, rows, delimiter } = readSheet(text);
  const column = chooseColumn(sheet, options.column);
  const title = sheet.header[column.index]?.trim();
  const comments = commentsColumn(sheet, column, options.comments);
  const maximum = readNumber(column.maximum, sheet.platform);
  if (maximum === undefined) {
    throw new CliError(
      `The maximum "${column.maximum}" can be read in two ways. Write it with two decimals, as in 1500.00.`,
    );
  }
  if (maximum.value <= 0) {
    throw new CliError(
      `The maximum of "${title}" is ${column.maximum}. Give the assignment points, and export it again.`,
    );
  }
  if (reports.some(({ maxScore }) => maxScore === 0)) {
    throw new CliError("The rubric makes every check worth 0, so there is no score to fill in.");
  }
  const { mark = delimiter === ";" ? "," : "." } = maximum;
  const reportOf = matcherFor(sheet, column, reports);
  const wanted = new Set<Report | string>(options.only ?? reports);

  const changes = new Map<Row, Map<number, string>>();
  const counts = { filled: 0, changed: 0, left: 0, unmatched: 0 };
  const warnings: string[] = [];
  const tell = (count: keyof typeof counts, warning: string): void => {
    counts[count]++;
    warnings.push(`${warning}.`);
  };
  for (const student of sheet.students) {
    const { row, label } = student;
    const report = reportOf(student);
    if (options.only && !wanted.has(report)) continue;
    const old = row[column.index]?.trim() ?? "";
    if (/^EX(?:cused)?$/i.test(old)) {
      tell("left", `${label} is excused, and was left so`);
      continue;
    }
    if (typeof report === "string") {
      tell("unmatched", `${label} ${report}`);
      continue;
    }
    const points = (shareOf(report) * maximum.value).toFixed(2);
    const score = points.replace(".", mark);
    const isSame = isNumber(old) && readNumber(old, sheet.platform)?.value === Number(points);
    const isChange = !isEmpty(old) && !isSame;
    const reason =
      (column.changeable && says("no", row[column.changeable]) && "the grade is locked") ||
      (isChange && !isNumber(old) && "it is no number") ||
      (isChange && options.keepMarks && "--keep-marks was given");
    if (reason) {
      tell("left", `${label} keeps ${old || "no mark"}, as ${reason}; the score is ${score}`);
      continue;
    }
    if (isChange) tell("changed", `${label} was changed from ${old} to ${score}`);
    else counts.filled++;
    const cells = new Map(isSame ? [] : [[column.index, score]]);
    if (comments !== undefined) cells.set(comments, withFeedback(row[comments] ?? "", report));
    changes.set(row, cells);
    if (report.needsReview) warnings.push(`${label} has a score that still needs review.`);
  }
  const matched = new Set(sheet.students.map(reportOf));
  for (const report of options.only ?? reports) {
    if (!matched.has(report)) tell("unmatched", `${nameOf(report)} has no row in the gradebook`);
  }

  const tally = Object.entries(counts).map(([name, count]) => `${count} ${name}`);
  return {
    text: withCells(text, delimiter, rows, changes),
    warnings,
    summary: `${tally.join(", ")}, in the column "${title}"`,
  };
}
