import type { MoleCell } from "./rules";

export type Grid = readonly (readonly MoleCell[])[];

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
