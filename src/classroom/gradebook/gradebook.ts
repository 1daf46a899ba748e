import { CliError } from "../../os/cli-error";
import { readNumber } from "./numbers";
import {
  ASSIGNMENT_ID,
  BETWEEN_STEPS,
  type Column,
  columnOf,
  readSheet,
  type Sheet,
} from "./sheet";

export interface ColumnNames {
  /** The header of the column for the scores, if it is not obvious. */
  readonly column?: string | undefined;
  /** The header of Moodle's column for feedback comments, if it is to be filled too. */
  readonly comments?: string | undefined;
}

/** A Canvas export or a Moodle worksheet, with the columns to fill. */
export interface Gradebook extends Sheet {
  readonly text: string;
  readonly delimiter: string;
  readonly column: Column;
  readonly title: string;
  readonly maximum: number;
  readonly decimalMark: string;
  readonly comments: number | undefined;
}

/** What Canvas exports for an assignment that shows no points. Any score above 0 would count as complete. */
const COMPLETION = /^(?:in)?complete$/i;

/** Refuses a gradebook in which a score could mean something else than it says. */
export function readGradebook(text: string, names: ColumnNames): Gradebook {
  const { sheet, delimiter } = readSheet(text);
  const column = chooseColumn(sheet, names.column);
  const title = sheet.header[column.index]?.trim() ?? "";
  const comments = commentsColumn(sheet, column, names.comments);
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
  if (sheet.students.some(({ row }) => COMPLETION.test(row[column.index]?.trim() ?? ""))) {
    throw new CliError(
      `The column "${title}" holds "complete" or "incomplete", not points. Have the assignment display its grade as points, and export it again.`,
    );
  }
  const decimalMark = maximum.mark ?? (delimiter === ";" ? "," : ".");
  return {
    ...sheet,
    text,
    delimiter,
    column,
    title,
    comments,
    maximum: maximum.value,
    decimalMark,
  };
}

function chooseColumn(
  { header, choices, platform, scale }: Sheet,
  wanted: string | undefined,
): Column {
  if (scale !== undefined) {
    throw new CliError(
      `This assignment is graded by the scale "${scale.split(BETWEEN_STEPS).join(", ")}", not by points. Set its grade type to Point, and download the worksheet again.`,
    );
  }
  const titles = ({ index }: { index: number }): string[] => [
    header[index] ?? "",
    header[index]?.replace(ASSIGNMENT_ID, "") ?? "",
  ];
  const exact = choices.filter((choice) => columnOf(titles(choice), wanted ?? "") >= 0);
  const part = wanted?.trim().normalize().toLowerCase() ?? "";
  const [chosen, other] =
    exact.length > 0
      ? exact
      : choices.filter(({ index }) => header[index]?.normalize().toLowerCase().includes(part));
  if (chosen && !other) return chosen;
  if (choices.length === 0) {
    throw new CliError(`This ${platform} file has no column with a maximum in points.`);
  }
  const list = choices.map((choice) => `\n  ${titles(choice)[0]}`).join("");
  throw new CliError(`Name the column to fill with --column. The choices are:${list}`);
}

function commentsColumn(
  { platform, header }: Sheet,
  grades: Column,
  wanted: string | undefined,
): number | undefined {
  if (wanted === undefined) return undefined;
  if (platform === "Canvas") {
    throw new CliError("A Canvas gradebook has no comments; use --feedback feedback.zip.");
  }
  const first = (grades.changeable ?? grades.index + 1) + 1;
  if (columnOf(header, wanted) >= first) return columnOf(header, wanted);
  throw new CliError(
    `--comments must name one of these columns:\n  ${header.slice(first).join("\n  ")}`,
  );
}
