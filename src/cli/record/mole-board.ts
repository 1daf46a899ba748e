import type { Board } from "../../grading/mole/board";
import type { Cell } from "../../grading/mole/cells";
import type { Names } from "../../grading/mole/members";
import type { Fields } from "../java/probe";

/** How a program numbers its cells. The handout leaves both choices open. */
export interface Numbering {
  readonly from: 0 | 1;
  readonly columnFirst: boolean;
}

/** Ours comes first. */
export const NUMBERINGS: readonly [Numbering, ...Numbering[]] = [
  { from: 0, columnFirst: false },
  { from: 1, columnFirst: false },
  { from: 0, columnFirst: true },
  { from: 1, columnFirst: true },
];

/** What to pass, or type, to reach a cell of `moleGrid`. */
export function coordinatesOf([x, y]: Cell, { from, columnFirst }: Numbering): Cell {
  return columnFirst ? [y + from, x + from] : [x + from, y + from];
}

export function readBoard(fields: Fields | null | undefined, names: Names): Board {
  const field = (name = ""): unknown => fields?.[name];
  const [score, molesLeft, attemptsLeft] = [names.score, names.molesLeft, names.attemptsLeft]
    .map(field)
    .map((value) => (typeof value === "number" ? value : undefined));
  const rows = field(names.moleGrid);
  return {
    grid: Array.isArray(rows) ? rows.map(readRow) : undefined,
    score,
    molesLeft,
    attemptsLeft,
  };
}

/** A `char[]` arrives as a string, a `String[]` as a list. */
function readRow(row: unknown): string {
  const text = Array.isArray(row)
    ? row.map((cell) => `${cell ?? ""}`.trim()[0] ?? "\0").join("")
    : `${row ?? ""}`;
  return text.replace(/[mw]/g, (letter) => letter.toUpperCase());
}
