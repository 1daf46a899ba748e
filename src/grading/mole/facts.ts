import type { Facts } from "../engine/condition";
import { type Board, cellAt } from "./board";
import { type Cell, cellsWith } from "./cells";

/** Of some cells that a call or a move is about. `it` is what they are called, as in "the cell". */
function placeFacts(it: string, cells: readonly Cell[], size: number): Facts {
  const some = (test: (x: number, y: number) => boolean): boolean =>
    cells.some(([x, y]) => test(x, y));
  const end = size - 1;
  return {
    [`${it} is in the last row`]: some((x) => x === end),
    [`${it} is in the last column`]: some((_, y) => y === end),
    [`${it} is in the first row`]: some((x) => x === 0),
    [`${it} is in the first column`]: some((_, y) => y === 0),
    [`${it} is in the last row or the last column`]: some((x, y) => x === end || y === end),
    [`${it} is in the first row or the first column`]: some((x, y) => x === 0 || y === 0),
    [`${it} is on the grid's edge`]: some((x, y) => [x, y].some((at) => at === 0 || at === end)),
    [`${it} is moleGrid[0][0]`]: some((x, y) => x + y === 0),
    [`${it} has a row that differs from its column`]: some((x, y) => x !== y),
    [`${it} has the same row and column`]: some((x, y) => x === y),
    [`${it} has a row or a column of 10 or more`]: some((x, y) => Math.max(x, y) >= 10),
    "the grid's size is %, of those that were tried": size,
  };
}

/** Of a call of `place` or `whack`, or of a typed move. */
export function cellFacts(board: Board, cell: Cell): Facts {
  const symbol = cellAt(board, cell);
  return {
    "the cell has a mole": symbol === "M",
    "the cell was whacked before": symbol === "W",
    "the cell is empty": symbol !== "M" && symbol !== "W",
    "the cell has no mole": symbol !== "M",
    "one attempt is left": board.attemptsLeft === 1,
    ...placeFacts("the cell", [cell], board.grid.length),
  };
}

/** Of a call of a print method. */
export function gridFacts({ grid }: Board): Facts {
  const [moles, whacked] = [cellsWith(grid, "M"), cellsWith(grid, "W")];
  return {
    "the grid has a hidden mole": moles.length > 0,
    "the grid has a whacked mole": whacked.length > 0,
    "a row has two hidden moles": new Set(moles.map(([x]) => x)).size < moles.length,
    "a hidden mole comes right after a W in its row": grid.some((row) => row.includes("WM")),
    ...placeFacts("a mole, hidden or whacked,", [...moles, ...whacked], grid.length),
  };
}
