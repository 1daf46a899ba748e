import { groupBy } from "../../group";
import type { Line } from "../engine/check";
import { readLines } from "../text/lines";

/** A grid-shaped block of output. */
export interface PrintedGrid {
  /** The output line of each row. */
  readonly lines: readonly number[];
  /** One character a cell, in capitals. The rows need not be equally long. */
  readonly rows: readonly string[];
}

interface Row {
  readonly line: number;
  readonly cells: string;
  readonly spaced: boolean;
}

/** A block with fewer rows or columns is decoration, not a grid. */
export const MIN_SIZE = 3;

const SEPARATORS = /[\s|[\](),:;'"\u2500-\u257f]+/;
const BORDER = /^[\s|+=_~#\u2500-\u257f-]+$/;
const CELL = /[*MW]/;

/** Finds the grids among prompts, banners, borders and row numbers. */
export function readGrids(lines: readonly Line[], minSize = MIN_SIZE): PrintedGrid[] {
  let block: Row[] = [];
  const blocks = [block];
  for (const { line, text } of joinArrays(lines)) {
    // `Arrays.deepToString` puts all the rows on one line.
    for (const piece of text.split("], [")) {
      const row = readRow({ line, text: piece }, minSize);
      if (row) block.push(row);
      else if (block.length > 0 && !BORDER.test(piece)) {
        block = [];
        blocks.push(block);
      }
    }
  }
  return blocks
    .filter(({ length }) => length >= minSize)
    .flatMap((rows) => splitBlock(rows, minSize))
    .map((rows) => ({
      lines: rows.map((row) => row.line),
      rows: rows.map((row) => row.cells),
    }));
}

/** JavaScript's `console.log` spreads a long array over several lines. */
function joinArrays(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const open = joined.at(-1);
    const isOpen =
      open && open.text.length < 400 && /^\[[^\]]*$/.test(open.text) && /^['"\]]/.test(line.text);
    if (isOpen) joined[joined.length - 1] = { ...open, text: `${open.text} ${line.text}` };
    else joined.push(line);
  }
  return joined;
}

/** A row is read from the end of its line, where a label or a prompt cannot be in the way. */
function readRow({ line, text }: Line, minSize: number): Row | undefined {
  if (!CELL.test(text)) return undefined;
  const words = text.split(SEPARATORS).filter((word) => word !== "");
  if (/^\d+$/.test(words.at(-1) ?? "")) words.pop();
  const last = words.at(-1) ?? "";
  const spaced = last.length === 1;

  // A word that runs into unspaced cells may itself end in m or w, as "row" does.
  let cells = last.replace(/^[A-LN-VX-Z]?[a-z]*[a-ln-vx-z][mw]*(?=[*MW])/, "");
  if (spaced) {
    let start = words.length;
    while (words[start - 1]?.length === 1) start--;
    // A label or a prompt with no space at its end runs into the first cell.
    const first = /(?<=\d)[MW]$|(?<=[^*])\*$/.exec(words[start - 1] ?? "") ?? "";
    cells = first + words.slice(start).join("");
  }
  cells = cells.toUpperCase();
  // What comes before the first known cell is a label, unless it is the mark for a miss.
  cells = cells.slice(Math.max(0, cells.search(spaced ? /[*MW·.](?<!^[\dA-Z]\.)/ : CELL)));
  const known = cells.replace(/[^*MW]/g, "").length;
  return cells.length >= minSize && known > cells.length / 2 ? { line, cells, spaced } : undefined;
}

/** Cuts a block of rows into square grids, without any rows of stars that only frame them. */
function splitBlock(block: readonly Row[], minSize: number): (readonly Row[])[] {
  const shapeOf = (row: Row): number => row.cells.length * (row.spaced ? 1 : -1);
  let [shape, rows] = [...groupBy(block, shapeOf)].reduce((best, each) =>
    each[1].length > best[1].length ? each : best,
  );
  const width = Math.abs(shape);
  if (rows.length < minSize) return [];
  // Where cells are not spaced, a frame of stars looks just like an empty row.
  const isFrame = (row?: Row): boolean =>
    shape < 0 && rows.length > width && row?.cells === "*".repeat(width);
  if (rows.length <= width + 2 && isFrame(rows[0])) rows = rows.slice(1);
  if (rows.length === width + 1 && isFrame(rows.at(-1))) rows = rows.slice(0, -1);

  if (rows.length % width !== 0) {
    // Stars alone, in a block that is far from square, are a banner.
    const isBanner = width > 2 * rows.length && rows.every((row) => /^\*+$/.test(row.cells));
    return isBanner ? [] : [block];
  }
  return Array.from({ length: rows.length / width }, (_, index) =>
    rows.slice(index * width, (index + 1) * width),
  );
}

/** The grids in some output that show a mole. */
export function gridsWithMoles(output: string): PrintedGrid[] {
  if (!output.includes("M")) return [];
  return readGrids(readLines(output)).filter(({ rows }) => rows.join("").includes("M"));
}
