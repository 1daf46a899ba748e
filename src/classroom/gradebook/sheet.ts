import { CliError } from "../../os/cli-error";
import { isEmpty, isNumber, type Platform } from "./numbers";
import { DELIMITERS, type Row, readRows } from "./table";
import { says } from "./words";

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
  /** Moodle's column that says whether this grade can be changed. */
  readonly changeable?: number | undefined;
}

/** What the two platforms' files have in common. */
export interface Sheet {
  readonly platform: Platform;
  readonly header: Row;
  /** The rows that an upload needs above the students': the header and, for Canvas, the maximums. */
  readonly head: readonly Row[];
  /** The columns that say who a student is, such as an id, a login or an e-mail address. */
  readonly identifying: readonly number[];
  /** For Canvas, how many columns an upload needs before the assignment's. Moodle needs them all. */
  readonly studentColumns?: number;
  readonly students: readonly Student[];
  readonly choices: readonly Column[];
  /** The steps of the scale by which a Moodle assignment is graded, if it is not by points. */
  readonly scale?: string | undefined;
}

/** Canvas ends an assignment's title with its id, as in "Lab 3 (552)". */
export const ASSIGNMENT_ID = /\(\d+\)\s*$/;
/** A word and the student's number, as in "Participant 101" or "Teilnehmer/in101". */
const PARTICIPANT = /^\s*[^\s\d,;][^\d,;]*(\d+)\s*$/;
/** What parts the steps of a scale, as in "Pass\nFail". An export turns a line end into three spaces. */
export const BETWEEN_STEPS = /\r?\n| {3}/;

/** A header is looked for in this many rows. */
const FIRST_ROWS = 20;

export const columnOf = (header: Row, title: string): number => {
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
  const names = namesIn(header);
  const ids = columnOf(header, "ID");
  const all = rows.slice(at + 1).map((row) => {
    const id = row[ids]?.trim() ?? "";
    const name = names.map((index) => row[index]).join(", ");
    return { id, name, label: `${name} (${id})`, row };
  });
  const points = all.find(({ name }) => /points\s+possible/i.test(name))?.row ?? [];
  const students = all.filter(({ id }) => id !== "");
  const section = columnOf(header, "Section");
  const firstAssignment = header.findIndex((title) => ASSIGNMENT_ID.test(title));
  const studentColumns = section < 0 ? firstAssignment : section + 1;
  return {
    platform: "Canvas",
    header,
    head: rows.slice(at, rows.indexOf(students[0]?.row ?? [])),
    identifying: [...header.keys()].filter(
      (index) => index < studentColumns && index !== section && !names.includes(index),
    ),
    studentColumns,
    students,
    choices: [...header.keys()]
      .map((index) => ({ index, maximum: points[index]?.trim() ?? "" }))
      .filter(({ index, maximum }) => ASSIGNMENT_ID.test(header[index] ?? "") && isNumber(maximum)),
  };
}

/** Its headers are in the teacher's language, so it is known by its shape. */
function asMoodle(rows: readonly Row[]): Sheet | undefined {
  const idOf = (row: Row): string | undefined => PARTICIPANT.exec(row[0] ?? "")?.[1];
  const own = rows.filter((row) => row.length > 2 && idOf(row));
  const header = rows
    .slice(0, rows.indexOf(own[0] as Row))
    .findLast((row) => row.filter(Boolean).length > 2);
  if (header === undefined || own.length === 0) return undefined;
  const { choices, scale } = moodleGrades(header, own);
  // With blind marking, the status comes where the name would.
  const isBlind = says("status", header[1]) || choices[0]?.index === 1;
  const students = own.map((row) => {
    const id = idOf(row) as string;
    const name = isBlind ? undefined : row[1];
    return { id, name, label: name ? `${name} (${id})` : `${row[0]}`, row };
  });
  const identifying = [...header.keys()].filter(
    (index) =>
      index > 1 &&
      index < (choices[0]?.index ?? 0) &&
      !says("status", header[index]) &&
      !says("group", header[index]),
  );
  return { platform: "Moodle", header, head: [header], identifying, students, choices, scale };
}

/**
 * Moodle writes the grade, then the same maximum or scale in every row, perhaps a workflow state, and
 * then yes or no for whether the grade can be changed. A department's number is the same in every row
 * too, but no yes or no follows it.
 */
function moodleGrades(header: Row, rows: readonly Row[]): Pick<Sheet, "choices" | "scale"> {
  const cellsOf = (index: number): string[] => rows.map((row) => row[index]?.trim() ?? "");
  const yesOrNo = [...header.keys()].filter((index) =>
    cellsOf(index).every((cell) => says("yes", cell) || says("no", cell)),
  );
  const candidates = [...header.keys()].flatMap((index) => {
    const [maximum = "", ...others] = new Set(cellsOf(index + 1));
    const hasWorkflow = !yesOrNo.includes(index + 2) && !cellsOf(index + 2).some(isNumber);
    const changeable = yesOrNo.find((each) => each === index + (hasWorkflow ? 3 : 2));
    const fits = others.length === 0 && (changeable !== undefined || yesOrNo.length === 0);
    return fits ? [{ index, maximum, changeable }] : [];
  });
  const scale = candidates.find(
    ({ index, maximum }) =>
      says("scale", header[index + 1]) ||
      (BETWEEN_STEPS.test(maximum) &&
        !maximum.includes("<") &&
        cellsOf(index).some((cell) => maximum.includes(cell))),
  );
  const choices = candidates.filter(
    ({ index, maximum }) =>
      isNumber(maximum) && cellsOf(index).some((cell) => isEmpty(cell) || isNumber(cell)),
  );
  return { choices, scale: scale?.maximum };
}

const asSheet = (rows: readonly Row[]): Sheet | undefined => asCanvas(rows) ?? asMoodle(rows);

export function readSheet(text: string): { sheet: Sheet; delimiter: string } {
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
  return { sheet, delimiter };
}
