import { type Options, parse } from "csv-parse/sync";
import { CliError } from "../../system/cli-error";

export type Row = readonly string[];

export const DELIMITERS = [",", ";", "\t"] as const;

/** Far more than a course has. */
const MAX_ROWS = 50_000;
/** A line end, or nothing at the end of the text. */
const LINE_END = /\r\n|\n|\r|/y;

const quoted = (value: string): string => `"${value.replaceAll('"', '""')}"`;

export function readRows(text: string, delimiter: string, more: Options = {}): Row[] {
  const options = {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
  };
  let rows: Row[];
  try {
    rows = parse(text, { ...options, to: MAX_ROWS + 1, ...more });
  } catch (error) {
    const { records, message } = error as Error & { records: number };
    throw new CliError(`Row ${records + 1} of the gradebook is damaged: ${message.split(":")[0]}.`);
  }
  if (rows.length > MAX_ROWS) throw new CliError(`The gradebook has more than ${MAX_ROWS} rows.`);
  return rows;
}

/** The text with some cells replaced. All else stays as it was, quotes and line ends included. */
export function withCells(
  text: string,
  delimiter: string,
  rows: readonly Row[],
  changes: ReadonlyMap<Row, ReadonlyMap<number, string>>,
): string {
  let at = 0;
  const lines = rows.map((row) => {
    const cells = row.map((value, index) => {
      if (index > 0) at += delimiter.length;
      const raw = text.startsWith(quoted(value), at) ? quoted(value) : value;
      if (!text.startsWith(raw, at)) {
        throw new CliError(
          `Row ${rows.indexOf(row) + 1} of the gradebook is damaged: a stray quote.`,
        );
      }
      at += raw.length;
      return raw;
    });
    for (const [index, value] of changes.get(row) ?? []) {
      cells[index] = /["\r\n]/.test(value) || value.includes(delimiter) ? quoted(value) : value;
    }
    LINE_END.lastIndex = at;
    const end = LINE_END.exec(text)?.[0] ?? "";
    at += end.length;
    return cells.join(delimiter) + end;
  });
  return lines.join("");
}
