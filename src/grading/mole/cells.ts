/** A grid as one string a row. */
export type Rows = readonly string[];

export type Cell = readonly [x: number, y: number];

/** The cells that pass a test, row by row. */
export function cellsWhere(
  rows: Rows,
  test: (symbol: string, x: number, y: number) => boolean,
): Cell[] {
  const cells: Cell[] = [];
  for (const [x, row] of rows.entries()) {
    for (let y = 0; y < row.length; y++) if (test(row.charAt(y), x, y)) cells.push([x, y]);
  }
  return cells;
}

export function cellsWith(rows: Rows, symbol: string): Cell[] {
  return cellsWhere(rows, (each) => each === symbol);
}

export const molesIn = (grid: Rows): Cell[] => cellsWith(grid, "M");

export function isSquare(rows: Rows, size: number = rows.length): boolean {
  return rows.length === size && rows.every((row) => row.length === size);
}

export function sizeOf(rows: Rows): string {
  return `${rows.length} rows of ${[...new Set(rows.map((row) => row.length))].join(" or ") || 0}`;
}

export function transpose(rows: Rows): Rows {
  return rows.map((_, y) => rows.map((row) => row[y]).join(""));
}

/** A grid as a program holds it, with whatever stands for an empty cell turned into `*`. */
export function normalize(rows: Rows): Rows {
  return rows.map((row) => row.replace(/[^MW]/g, "*"));
}

/** Row `x` as the handout prints it. */
export function showRow(rows: Rows, x: number): string {
  return [...(rows[x] as string)].join(" ");
}

/** Where two grids of one size differ. */
export function differences(one: Rows, other: Rows): Cell[] {
  return cellsWhere(one, (symbol, x, y) => symbol !== other[x]?.[y]);
}

/** How a program numbers its cells. The original assignment leaves both choices open. */
export interface Numbering {
  readonly from: 0 | 1;
  readonly columnFirst: boolean;
}

/** All four choices, starting with the reference game's. */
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
