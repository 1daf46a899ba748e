import Papa from "papaparse";
import type { Report } from "../grading/index";
import { nameOf } from "../grading/report/explain";
import { escapeXml } from "../grading/report/visible";
import { CliError } from "../system/cli-error";
import { feedbackOn } from "./feedback-text";

export interface GradebookOptions {
  /** The header of the column for the scores, if it is not obvious. */
  readonly column?: string | undefined;
  /** The header of Moodle's column for feedback comments, if it is to be filled too. */
  readonly comments?: string | undefined;
}

type Row = string[];

/** What the two platforms' files have in common. */
interface Sheet {
  readonly platform: "Canvas" | "Moodle";
  readonly header: Row;
  readonly students: readonly { readonly id: string; readonly name: string; readonly row: Row }[];
  /** The columns that take a score, each with its maximum as the file writes it. */
  readonly choices: readonly { readonly index: number; readonly maximum: string }[];
}

const NUMBER = /^\d[\d,. ]*$/;
const find = (header: Row, title: string): number =>
  header.findIndex((cell) => cell.trim().toLowerCase() === title.trim().toLowerCase());

function asCanvas(rows: readonly Row[]): Sheet | undefined {
  const at = rows.findIndex((row) => find(row, "Student") >= 0 && find(row, "ID") >= 0);
  const header = rows[at];
  if (header === undefined) return undefined;
  const [name, id] = [find(header, "Student"), find(header, "ID")];
  const points = rows.find((row) => /points\s+possible/i.test(row[name] ?? "")) ?? [];
  return {
    platform: "Canvas",
    header,
    students: rows
      .slice(at + 1)
      .map((row) => ({ id: row[id]?.trim() ?? "", name: row[name] ?? "", row }))
      .filter((student) => student.id !== ""),
    choices: [...header.keys()]
      .map((index) => ({ index, maximum: points[index]?.trim() ?? "" }))
      .filter(
        ({ index, maximum }) => /\(\d+\)\s*$/.test(header[index] ?? "") && NUMBER.test(maximum),
      ),
  };
}

/** Its headers are in the teacher's language, so it is known by its shape. */
function asMoodle(rows: readonly Row[]): Sheet | undefined {
  const idOf = (row: Row): string | undefined =>
    /^\s*\p{L}[^\d,;]*(\d+)\s*$/u.exec(row[0] ?? "")?.[1];
  const students = rows.filter((row) => row.length > 2 && idOf(row));
  const header = rows
    .slice(0, rows.indexOf(students[0] as Row))
    .findLast((row) => row.filter(Boolean).length > 2);
  if (header === undefined || students.length === 0) return undefined;
  // The grade stands before the maximum, which is the same number in every row.
  const maximumAt = (index: number): string | undefined => {
    const cell = students[0]?.[index]?.trim() ?? "";
    return NUMBER.test(cell) && students.every((row) => row[index]?.trim() === cell)
      ? cell
      : undefined;
  };
  const choices = [...header.keys()].flatMap((index) => {
    const maximum = maximumAt(index + 1);
    const holdsGrades = students.every((row) => /^[\d,. -]*$/.test(row[index] ?? ""));
    return maximum && holdsGrades ? [{ index, maximum }] : [];
  });
  return {
    platform: "Moodle",
    header,
    students: students.map((row) => ({ id: idOf(row) as string, name: row[1] ?? "", row })),
    choices,
  };
}

function chooseColumn(
  { header, choices, platform }: Sheet,
  wanted: string | undefined,
): Sheet["choices"][number] {
  const titles = ({ index }: { index: number }): string[] => [
    header[index] ?? "",
    header[index]?.replace(/\(\d+\)\s*$/, "") ?? "",
  ];
  const [chosen, other] =
    wanted === undefined ? choices : choices.filter((choice) => find(titles(choice), wanted) >= 0);
  if (chosen && !other) return chosen;
  if (choices.length === 0) {
    throw new CliError(`This ${platform} file has no column with a maximum in points.`);
  }
  const list = choices.map((choice) => `\n  ${titles(choice)[0]}`).join("");
  throw new CliError(`Name the column to fill with --column. The choices are:${list}`);
}

/** Writes scores into a Canvas export or a Moodle worksheet. Every other cell stays as it was. */
export function fillGradebook(
  text: string,
  reports: readonly Report[],
  options: GradebookOptions,
): { text: string; warnings: string[] } {
  const tables = [",", ";", "\t"].map((delimiter) => Papa.parse<Row>(text, { delimiter }));
  const sheets = tables.map(({ data }) => asCanvas(data) ?? asMoodle(data));
  const widest = Math.max(...sheets.map((each) => each?.header.length ?? 0));
  const at = sheets.findIndex((each) => each?.header.length === widest);
  const [sheet, table] = [sheets[at], tables[at]];
  if (!sheet || !table) {
    throw new CliError("The gradebook is neither a Canvas export nor a Moodle grading worksheet.");
  }
  const [damage] = table.errors;
  if (damage) {
    throw new CliError(
      `Row ${(damage.row ?? 0) + 1} of the gradebook is damaged: ${damage.message}.`,
    );
  }

  const long = table.data.findIndex((row) => row.slice(sheet.header.length).some(Boolean));
  if (long >= 0) {
    throw new CliError(
      `Row ${long + 1} of the gradebook has more cells than its header. Export it again.`,
    );
  }

  const { index, maximum } = chooseColumn(sheet, options.column);
  const comments = commentsColumn(sheet, index, options.comments);
  const { delimiter, linebreak } = table.meta;
  // Both platforms write two decimals, so a mark before three digits groups thousands.
  const [, whole = "", mark = delimiter === ";" ? "," : ".", cents = "0"] =
    /^(.*?)(?:([.,])(\d\d?))?$/.exec(maximum) ?? [];
  const most = Number(`${whole.replace(/\D/g, "")}.${cents}`);

  const unmatched = new Set(reports);
  const byId = new Map<string | undefined, Report>();
  for (const report of reports) {
    if (report.studentId !== undefined && byId.has(report.studentId)) {
      throw new CliError(`Two reports have the id ${report.studentId}.`);
    }
    byId.set(report.studentId, report);
  }
  const warnings: string[] = [];
  for (const { id, name, row } of sheet.students) {
    const report = byId.get(id);
    if (report) unmatched.delete(report);
    if (/^\s*EX(?:cused)?\s*$/i.test(row[index] ?? "")) {
      warnings.push(`${name} (${id}) is excused, and was left so.`);
    } else if (report === undefined) {
      warnings.push(`${name} (${id}) has no submission.`);
    } else {
      const share = report.maxScore === 0 ? 1 : report.score / report.maxScore;
      row[index] = (share * most).toFixed(2).replace(".", mark);
      if (comments !== undefined) row[comments] = `<pre>${escapeXml(feedbackOn(report))}</pre>`;
      if (report.needsReview) warnings.push(`${name} (${id}) has a score that still needs review.`);
    }
  }
  for (const report of unmatched) warnings.push(`${nameOf(report)} has no row in the gradebook.`);
  return { text: Papa.unparse(table.data, { delimiter, newline: linebreak }), warnings };
}

function commentsColumn(
  { platform, header }: Sheet,
  grades: number,
  wanted: string | undefined,
): number | undefined {
  if (wanted === undefined) return undefined;
  if (platform === "Canvas") {
    throw new CliError("A Canvas gradebook has no comments; use --feedback feedback.zip.");
  }
  const first = grades + 2;
  if (find(header, wanted) >= first) return find(header, wanted);
  throw new CliError(
    `--comments must name one of these columns:\n  ${header.slice(first).join("\n  ")}`,
  );
}
