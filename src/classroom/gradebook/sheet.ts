import { CliError } from "../../system/cli-error";
import { isNumber, type Platform } from "./numbers";
import { DELIMITERS, type Row, readRows } from "./table";

export interface Student {
  readonly id: string;
  /** Absent in a worksheet for blind marking. */
  readonly name: string | undefined;
  /** What messages call the student. */
  readonly label: string;
  readonly row: Row;
}

/** A column that takes a score, with its maximum as the file writes it. */
export interface Column {
  readonly index: number;
  readonly maximum: string;
}

/** What the two platforms' files have in common. */
export interface Sheet {
  readonly platform: Platform;
  readonly header: Row;
  readonly students: readonly Student[];
  readonly choices: readonly Column[];
}

/** A header is looked for in this many rows. */
const FIRST_ROWS = 20;

const columnOf = (header: Row, title: string): number => {
  const key = (text: string): string => text.trim().normalize().toLowerCase();
  return header.findIndex((cell) => key(cell) === key(title));
};

function asCanvas(rows: readonly Row[]): Sheet | undefined {
  const namesIn = (row: Row): number[] =>
    ["Student", "LastName", "FirstName"]
      .map((title) => columnOf(row, title))
      .filter((index) => index >= 0);
  const at = rows.findIndex((row) => columnOf(row, "ID") >= 0 && namesIn(row).length > 0);
  const header = rows[at];
  if (header === undefined) return undefined;
  const [names, ids] = [namesIn(header), columnOf(header, "ID")];
  const all = rows.slice(at + 1).map((row) => {
    const [id, name] = [row[ids]?.trim() ?? "", names.map((index) => row[index]).join(", ")];
    return { id, name, label: `${name} (${id})`, row };
  });
  const points = all.find(({ name }) => /points\s+possible/i.test(name))?.row ?? [];
  return {
    platform: "Canvas",
    header,
    students: all.filter(({ id }) => id !== ""),
    choices: [...header.keys()]
      .map((index) => ({ index, maximum: points[index]?.trim() ?? "" }))
      .filter(({ index, maximum }) => /\(\d+\)\s*$/.test(header[index] ?? "") && isNumber(maximum)),
  };
}

/** Its headers are in the teacher's language, so it is known by its shape. */
function asMoodle(rows: readonly Row[]): Sheet | undefined {
  const idOf = (row: Row): string | undefined =>
    /^\s*[^\s\d,;][^\d,;]*(\d+)\s*$/.exec(row[0] ?? "")?.[1];
  const own = rows.filter((row) => row.length > 2 && idOf(row));
  const header = rows
    .slice(0, rows.indexOf(own[0] as Row))
    .findLast((row) => row.filter(Boolean).length > 2);
  if (header === undefined || own.length === 0) return undefined;
  // The grade stands before the maximum, which is the same number in every row.
  const choices = [...header.keys()].flatMap((index) => {
    const maximum = own[0]?.[index + 1]?.trim() ?? "";
    const isMaximum = isNumber(maximum) && own.every((row) => row[index + 1]?.trim() === maximum);
    return isMaximum && own.some((row) => /^[\d,. -]*$/.test(row[index] ?? ""))
      ? [{ index, maximum }]
      : [];
  });
  // With blind marking, the status comes where the name would.
  const isBlind = /^e?sta/i.test(header[1]?.trim() ?? "") || choices[0]?.index === 1;
  const students = own.map((row) => {
    const [id, name] = [idOf(row) as string, isBlind ? undefined : row[1]];
    return { id, name, label: name ? `${name} (${id})` : `${row[0]}`, row };
  });
  return { platform: "Moodle", header, students, choices };
}

const asSheet = (rows: readonly Row[]): Sheet | undefined => asCanvas(rows) ?? asMoodle(rows);

export function readSheet(text: string): { sheet: Sheet; rows: Row[]; delimiter: string } {
  const widths = DELIMITERS.map((delimiter) => {
    const first = readRows(text, delimiter, { to: FIRST_ROWS, skip_records_with_error: true });
    return asSheet(first)?.header.length ?? 0;
  });
  if (widths.every((width) => width === 0)) {
    throw new CliError("The gradebook is neither a Canvas export nor a Moodle grading worksheet.");
  }
  const delimiter = DELIMITERS[widths.indexOf(Math.max(...widths))] as string;
  const rows = readRows(text, delimiter);
  const sheet = asSheet(rows) as Sheet;
  const long = rows.findIndex((row) => row.slice(sheet.header.length).some(Boolean));
  if (long >= 0) {
    throw new CliError(
      `Row ${long + 1} of the gradebook has more cells than its header. Export it again.`,
    );
  }
  return { sheet, rows, delimiter };
}

export function chooseColumn(
  { header, choices, platform }: Sheet,
  wanted: string | undefined,
): Column {
  const titles = ({ index }: { index: number }): string[] => [
    header[index] ?? "",
    header[index]?.replace(/\(\d+\)\s*$/, "") ?? "",
  ];
  const [chosen, other] =
    wanted === undefined
      ? choices
      : choices.filter((choice) => columnOf(titles(choice), wanted) >= 0);
  if (chosen && !other) return chosen;
  if (choices.length === 0) {
    throw new CliError(`This ${platform} file has no column with a maximum in points.`);
  }
  const list = choices.map((choice) => `\n  ${titles(choice)[0]}`).join("");
  throw new CliError(`Name the column to fill with --column. The choices are:${list}`);
}

export function commentsColumn(
  { platform, header }: Sheet,
  grades: number,
  wanted: string | undefined,
): number | undefined {
  if (wanted === undefined) return undefined;
  if (platform === "Canvas") {
    throw new CliError("A Canvas gradebook has no comments; use --feedback feedback.zip.");
  }
  const first = grades + 2;
  if (columnOf(header, wanted) >= first) return columnOf(header, wanted);
  throw new CliError(
    `--comments must name one of these columns:\n  ${header.slice(first).join("\n  ")}`,
  );
}
