import type { Line } from "../engine/check";
import { groupBy } from "../group";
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

/** What may stand between cells, as in "| * | M |" or "['*', 'M']". The range is box drawing. */
const SEPARATORS = /[\s|[\](),:;'"\u2500-\u257f]+/;
/** A line between rows has no letter, digit or cell, as in "+---+---+". */
const BORDER = /^[^\p{L}\d*]+$/u;
/** What may follow a row's cells as a word of its own: its number, or a border such as "##". */
const AFTER_CELLS = /^(?:\d+|[^\p{L}*]{2,})$/u;
const CELL = /[*MW]/;
/** The "Row" of "Row**M*". It may itself end in m or w, but has some other letter before that. */
const WORD_BEFORE_CELLS = /^[A-LN-VX-Z]?[a-z]*[a-ln-vx-z][mw]*(?=[*MW])/;
/** The first cell of "0M * *" or "Grid* M *", which a label has run into. */
const CELL_AFTER_LABEL = /(?<=\d)[MW]$|(?<=[^*])\*$/;
/** A cell, or a dot that marks a miss, but not the dot of a label such as "3." or "A.". */
const CELL_OR_DOT = /[*MW·.](?<!^[\dA-Z]\.)/;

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
    .flatMap((rows) => splitBlock(withoutRightBorder(rows), minSize))
    .map((rows) => ({
      lines: rows.map((row) => row.line),
      rows: rows.map((row) => row.cells),
    }));
}

/** JavaScript's `console.log` spreads a long array over lines such as "[", "'*', 'M'," and "]". */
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
  // A Chinese or Japanese keyboard types full-width colons and stars.
  const plain = text.normalize("NFKC");
  if (!CELL.test(plain)) return undefined;
  const words = plain.split(SEPARATORS).filter((word) => word !== "");
  if (AFTER_CELLS.test(words.at(-1) ?? "")) words.pop();
  // A border may stand apart from cells that are joined, as in "# **M* #".
  if (/^[^*MW]$/.test(words.at(-1) ?? "") && /[*MW]{3}/.test(words.at(-2) ?? "")) words.pop();
  const spaced = words.at(-1)?.length === 1;
  const labelled = (spaced ? spacedCells(words) : joinedCells(words)).toUpperCase();
  const cells = labelled.slice(Math.max(0, labelled.search(spaced ? CELL_OR_DOT : CELL)));
  const known = cells.replace(/[^*MW]/g, "").length;
  return cells.length >= minSize && known > cells.length / 2 ? { line, cells, spaced } : undefined;
}

function joinedCells(words: readonly string[]): string {
  return (words.at(-1) ?? "").replace(WORD_BEFORE_CELLS, "");
}

/** The words of one character at the end of a line. */
function spacedCells(words: readonly string[]): string {
  const label = words.findLastIndex((word) => word.length > 1);
  const first = CELL_AFTER_LABEL.exec(words[label] ?? "")?.[0] ?? "";
  return first + words.slice(label + 1).join("");
}

/**
 * In "# * M * #", the left border is passed over like a label. The right one shows by its place: it
 * ends every row, and the rows are too long for a square grid with it.
 */
function withoutRightBorder(block: readonly Row[]): readonly Row[] {
  const { cells: first } = block[0] as Row;
  const border = /([^*MW])\1*$/.exec(first)?.[0] ?? "";
  const isBorder =
    border !== "" &&
    block.every(({ cells }) => cells.endsWith(border)) &&
    block.length % (first.length - border.length) === 0;
  return block.map((row) =>
    isBorder ? { ...row, cells: row.cells.slice(0, -border.length) } : row,
  );
}

/** Cuts a block of rows into square grids. Only the commonest kind of row counts. */
function splitBlock(block: readonly Row[], minSize: number): (readonly Row[])[] {
  const kinds = groupBy(block, ({ cells, spaced }) => `${cells.length} ${spaced}`);
  const commonest = [...kinds.values()].sort((a, b) => b.length - a.length)[0] as Row[];
  if (commonest.length < minSize) return [];
  const width = (commonest[0] as Row).cells.length;
  const rows = withoutFrame(commonest, width);
  if (rows.length % width !== 0) {
    // Stars alone, in a block that is far from square, are a banner.
    const isBanner = width > 2 * rows.length && rows.every((row) => /^\*+$/.test(row.cells));
    return isBanner ? [] : [block];
  }
  return Array.from({ length: rows.length / width }, (_, index) =>
    rows.slice(index * width, (index + 1) * width),
  );
}

/** Where cells are not spaced, a line of stars above or below a grid looks just like an empty row. */
function withoutFrame(rows: readonly Row[], width: number): readonly Row[] {
  const isFrame = (row?: Row): boolean => row?.cells === "*".repeat(width) && !row.spaced;
  const extra = rows.length - width;
  const rest = (extra === 1 || extra === 2) && isFrame(rows[0]) ? rows.slice(1) : rows;
  return rest.length === width + 1 && isFrame(rest.at(-1)) ? rest.slice(0, -1) : rest;
}

/** The grids in some output that show a mole. */
export function gridsWithMoles(output: string): PrintedGrid[] {
  if (!output.includes("M")) return [];
  return readGrids(readLines(output)).filter(({ rows }) => rows.join("").includes("M"));
}

/** The lines of some output that have a letter, and are no row of a grid. */
export function proseIn(output: string): Line[] {
  const lines = readLines(output);
  const rows = readGrids(lines).flatMap((grid) => grid.lines);
  return lines.filter(({ line, text }) => !rows.includes(line) && /\p{L}/u.test(text));
}
