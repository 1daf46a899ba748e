import { type Options, parse } from "csv-parse/sync";
import { CliError } from "../../os/cli-error";

export type Row = readonly string[];

export const DELIMITERS = [",", ";", "\t"] as const;

/** Far more than a course has. */
const MAX_ROWS = 50_000;

export function readRows(text: string, delimiter: string, more: Options = {}): Row[] {
  const options = {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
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

export function writeRows(rows: readonly Row[], delimiter: string, lineEnd: string): string {
  const write = (cell: string): string =>
    /["\r\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows
    .map((row) => row.map((cell) => write(cell.trim())).join(delimiter) + lineEnd)
    .join("");
}
