import { nameOf } from "../../grading/report/explain";
import type { Report } from "../../grading/report/report";
import { shareOf } from "../../grading/report/report";
import { escapeXml } from "../../grading/report/visible";
import { CliError } from "../../system/cli-error";
import { moodleFeedbackFile } from "../download/layouts";
import { feedbackOn } from "../feedback-text";
import { matcherFor } from "./match";
import { isNumber, readNumber } from "./numbers";
import { chooseColumn, commentsColumn, readSheet, type Student } from "./sheet";
import { type Row, withCells } from "./table";

export interface GradebookOptions {
  /** The header of the column for the scores, if it is not obvious. */
  readonly column?: string | undefined;
  /** The header of Moodle's column for feedback comments, if it is to be filled too. */
  readonly comments?: string | undefined;
  /** Fill empty cells only. */
  readonly keepMarks?: boolean | undefined;
}

export interface Filled {
  readonly text: string;
  readonly warnings: readonly string[];
  /** One line of counts. */
  readonly summary: string;
  /** The reports under the names by which the platform gives each student their own feedback. */
  readonly returns: readonly Report[];
}

/** "No" in Moodle's commoner languages. In another, Moodle itself ignores the locked row. */
const NO = /^(?:n\p{L}{1,3}|н[еі]т?|ei|hayır|όχι|否|いいえ|아니[오요]|لا|לא)$/iu;
/** A comment of ours, as this or an earlier release wrote it. */
const OUR_COMMENT = /<pre>(?:Score: |[^\n<]*: (?:dice|wheel|mole) (?:passed|failed), )[^<]*<\/pre>/;

/** Writes scores into a Canvas export or a Moodle worksheet. Every other cell stays as it was. */
export function fillGradebook(
  text: string,
  reports: readonly Report[],
  options: GradebookOptions,
): Filled {
  const { sheet, rows, delimiter } = readSheet(text);
  const { platform } = sheet;
  const column = chooseColumn(sheet, options.column);
  const comments = commentsColumn(sheet, column.index, options.comments);
  const maximum = readNumber(column.maximum, platform);
  if (maximum === undefined) {
    throw new CliError(
      `The maximum "${column.maximum}" can be read in two ways. Write it with two decimals, as in 1500.00.`,
    );
  }
  const { mark = delimiter === ";" ? "," : "." } = maximum;
  const reportOf = matcherFor(sheet, column, reports);

  const changes = new Map<Row, Map<number, string>>();
  const matches = new Map<Student, Report>();
  const counts = { filled: 0, changed: 0, left: 0, unmatched: 0 };
  const warnings: string[] = [];
  const tell = (count: keyof typeof counts, warning: string): void => {
    counts[count]++;
    warnings.push(`${warning}.`);
  };
  for (const student of sheet.students) {
    const { row, label } = student;
    const [report, old = ""] = [reportOf(student), row[column.index]?.trim()];
    if (typeof report !== "string") matches.set(student, report);
    if (/^EX(?:cused)?$/i.test(old)) {
      tell("left", `${label} is excused, and was left so`);
      continue;
    }
    if (typeof report === "string") {
      tell("unmatched", `${label} ${report}`);
      continue;
    }
    const points = (shareOf(report) * maximum.value).toFixed(2);
    const [score, isEmpty] = [points.replace(".", mark), /^-?$/.test(old)];
    const isSame = isNumber(old) && readNumber(old, platform)?.value === Number(points);
    const reason =
      (platform === "Moodle" &&
        NO.test(row[column.index + 2]?.trim() ?? "") &&
        "the grade is locked") ||
      (!isEmpty && !isNumber(old) && "it is no number") ||
      (!isEmpty && !isSame && options.keepMarks && "--keep-marks was given");
    if (reason) {
      tell("left", `${label} keeps ${old || "no mark"}, as ${reason}; the score is ${score}`);
      continue;
    }
    if (isEmpty || isSame) counts.filled++;
    else tell("changed", `${label} was changed from ${old} to ${score}`);
    const cells = new Map(isSame ? [] : [[column.index, score]]);
    if (comments !== undefined) cells.set(comments, withFeedback(row[comments] ?? "", report));
    changes.set(row, cells);
    if (report.needsReview) warnings.push(`${label} has a score that still needs review.`);
  }
  const matched = new Set(matches.values());
  const strays = reports.filter((report) => !matched.has(report));
  for (const report of strays) tell("unmatched", `${nameOf(report)} has no row in the gradebook`);

  return {
    text: withCells(text, delimiter, rows, changes),
    warnings,
    summary: Object.entries(counts)
      .map(([name, count]) => `${count} ${name}`)
      .join(", "),
    returns: platform === "Moodle" ? forParticipants(matches, strays) : reports,
  };
}

/** The teacher's own comment, and then ours. Ours is ASCII, so it fits a file in any encoding. */
function withFeedback(comment: string, report: Report): string {
  const html = escapeXml(feedbackOn(report)).replace(
    /\P{ASCII}/gu,
    (char) => `&#${char.codePointAt(0)};`,
  );
  const ours = `<pre>${html}</pre>`;
  if (OUR_COMMENT.test(comment)) return comment.replace(OUR_COMMENT, () => ours);
  return comment.trim() === "" ? ours : `${comment}\n${ours}`;
}

/** Moodle hands a feedback file to the participant whose number it has, so a group's is copied. */
function forParticipants(
  matches: ReadonlyMap<Student, Report>,
  strays: readonly Report[],
): Report[] {
  return [
    ...[...matches].map(([{ id, name }, report]) => ({
      ...report,
      feedbackFile: moodleFeedbackFile(name ?? "Participant", id),
    })),
    ...strays.map(({ feedbackFile: _, ...report }) => report),
  ];
}
