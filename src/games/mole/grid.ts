import type { MoleCell } from "./rules";

type Grid = readonly (readonly MoleCell[])[];

/** The empty cells, row by row, each as `x * dimension + y`. */
export function emptyCells(grid: Grid): Uint32Array {
  const empty = new Uint32Array(grid.length ** 2);
  let count = 0;
  grid.forEach((row, x) => {
    row.forEach((cell, y) => {
      if (cell === "*") empty[count++] = x * grid.length + y;
    });
  });
  return empty.subarray(0, count);
}

/**
 * Returns a function that makes frozen copies of a grid. It copies again only for a new
 * revision, and reuses unchanged rows, so a user interface can read the grid every frame.
 */
export function gridCopier(): (grid: Grid, revision: number) => Grid {
  let copy: Grid = [];
  let copied: number | undefined;
  return (grid, revision) => {
    if (revision === copied) return copy;
    copied = revision;
    copy = Object.freeze(
      grid.map((row, x) =>
        copy[x]?.every((cell, y) => cell === row[y]) ? copy[x] : Object.freeze([...row]),
      ) as Grid,
    );
    return copy;
  };
}
