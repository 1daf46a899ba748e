import { CliError } from "../../os/cli-error";
import { keyOf } from "../names";
import { PLATFORMS } from "../platforms/index";
import type { Column, Notation, Sheet } from "../platforms/platform";
import { readNumber } from "./numbers";
import { DELIMITERS, type Row, readRows } from "./table";

/** A platform's export, with the column to fill. */
export interface Gradebook extends Sheet {
  readonly column: Column;
  readonly title: string;
  readonly maximum: number;
  readonly notation: Notation;
  readonly lineEnd: string;
}

const FORMATS = Object.values(PLATFORMS).flatMap(({ gradebook }) => gradebook ?? []);

/** A header is looked for in this many rows. */
const FIRST_ROWS = 20;

/** Refuses a gradebook in which a score could mean something else. `wanted` is a part of a title. */
export function readGradebook(text: string, wanted = ""): Gradebook {
  const { sheet, delimiter } = readSheet(text);
  if (sheet.refusal) throw new CliError(sheet.refusal);
  const column = chooseColumn(sheet, wanted);
  if (column.refusal) throw new CliError(column.refusal);
  const title = titleOf(sheet, column);
  const maximum = readNumber(column.maximum, sheet.groupsThousands);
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
  const decimalMark = maximum.mark ?? (delimiter === ";" ? "," : ".");
  const notation = sheet.notationFor({ delimiter, decimalMark });
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  return { ...sheet, column, title, maximum: maximum.value, notation, lineEnd };
}

const titleOf = ({ head }: Sheet, { index }: Column): string => head[0][index]?.trim() ?? "";

const sheetOf = (rows: readonly Row[]): Sheet | undefined =>
  FORMATS.map((format) => format.sheetOf(rows)).find(Boolean);

function readSheet(text: string): { sheet: Sheet; delimiter: string } {
  const widths = DELIMITERS.map((delimiter) => {
    const first = readRows(text, delimiter, { to: FIRST_ROWS, skip_records_with_error: true });
    return sheetOf(first)?.head[0].length ?? 0;
  });
  if (widths.every((width) => width === 0)) {
    const list = FORMATS.map(({ description }) => `\n  ${description}.`).join("");
    throw new CliError(
      `The gradebook must be one of these, with its rows and columns as they were downloaded:${list}`,
    );
  }
  const delimiter = DELIMITERS[widths.indexOf(Math.max(...widths))] as string;
  const rows = readRows(text, delimiter);
  const sheet = sheetOf(rows) as Sheet;
  const long = rows.findIndex((row) => row.slice(sheet.head[0].length).some(Boolean));
  if (long >= 0) {
    throw new CliError(
      `Row ${long + 1} of the gradebook has more cells than its header. Export it again.`,
    );
  }
  return { sheet, delimiter };
}

function chooseColumn(sheet: Sheet, wanted: string): Column {
  const { columns, platform } = sheet;
  const fitting = columns.filter((each) => keyOf(titleOf(sheet, each)).includes(keyOf(wanted)));
  // "Lab 1" is all of the title "Lab 1 (552)", and only a part of "Lab 10 (561)".
  const whole = fitting.filter(
    (each) => keyOf(titleOf(sheet, each).replace(/\(\d+\)$/, "")) === keyOf(wanted),
  );
  const [chosen, other] = whole.length > 0 ? whole : fitting;
  if (chosen && !other) return chosen;
  if (columns.length === 0) {
    throw new CliError(
      `This ${platform} file has no column with a maximum in points, or a maximum was edited. Use the export as it was downloaded.`,
    );
  }
  const list = columns.map((each) => `\n  ${titleOf(sheet, each)}`).join("");
  throw new CliError(`Name the column to fill with --column. The choices are:${list}`);
}
