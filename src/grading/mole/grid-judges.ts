import type { MoleRules } from "../../games/mole/rules";
import { counted } from "../../games/plural";
import { failed, PASSED, type Seen, type Verdict } from "../engine/verdict";
import { quote, readLines } from "../text/lines";
import { type Board, COUNTERS, cellAt } from "./board";
import { differences, isSquare, type Rows, showRow, sizeOf, transpose } from "./cells";
import { MIN_SIZE, type PrintedGrid, readGrids } from "./read-grids";

export function judgeSize(seen: Seen, rows: Rows, { gridDimension: size }: MoleRules): Verdict {
  if (isSquare(rows, size)) return PASSED;
  return failed(
    seen,
    `Make the game's grid ${size} × ${size}.`,
    `${size} rows of ${size}`,
    sizeOf(rows),
  );
}

export function judgeMoleCount(
  seen: Seen,
  count: number,
  { moles }: MoleRules,
  advice = "",
): Verdict {
  if (count === moles) return PASSED;
  return failed(
    seen,
    `Place exactly ${counted(moles, "mole")}${advice}.`,
    counted(moles, "mole"),
    counted(count, "mole"),
  );
}

export function moleShown(seen: Seen, { rows, lines }: PrintedGrid): Verdict {
  const x = rows.findIndex((row) => row.includes("M"));
  const message =
    "Moles are shown while the game is on; print only the player's grid until it ends.";
  const actual = `a grid whose row ${x} is ${showRow(rows, x)}`;
  return failed({ ...seen, line: lines[x] }, message, "no M", actual);
}

/** The original assignment does not say which coordinate is the row, or whether row 0 is at the top. */
export function judgePrinted(seen: Seen, output: string, expected: Rows, message: string): Verdict {
  const lines = readLines(output);
  const grids = readGrids(lines, Math.min(MIN_SIZE, expected.length));
  const [nearest] = grids
    .map((grid) => insideStars(grid, expected.length))
    .filter(({ rows }) => isSquare(rows, expected.length))
    .flatMap((grid) =>
      [expected, transpose(expected)]
        .flatMap((rows) => [rows, [...rows].reverse()])
        .map((wanted) => ({
          grid,
          wanted,
          cells: differences(wanted, grid.rows),
        })),
    )
    .sort((a, b) => a.cells.length - b.cells.length);
  if (nearest === undefined) {
    const actual = grids[0] ? sizeOf(grids[0].rows) : quote(lines.slice(0, 3));
    const line = grids[0]?.lines[0] ?? lines[0]?.line;
    return failed(
      { ...seen, line, isMissing: !grids[0] },
      message,
      `${sizeOf(expected)} cells`,
      actual,
    );
  }
  if (nearest.cells[0] === undefined) return PASSED;
  const [x, y] = nearest.cells[0];
  const at = (rows: Rows): string => `${rows[x]?.[y]} in row ${x}, column ${y}`;
  return failed(
    { ...seen, line: nearest.grid.lines[x] },
    message,
    at(nearest.wanted),
    at(nearest.grid.rows),
  );
}

/** A frame of stars looks like empty cells, and shows only by making the grid two cells too wide. */
function insideStars(grid: PrintedGrid, size: number): PrintedGrid {
  const hasSides = grid.rows.every((row) => row.length === size + 2 && /^\*.*\*$/.test(row));
  if (!hasSides) return grid;
  const isStars = (row = ""): boolean => /^\*+$/.test(row);
  const hasEnds =
    grid.rows.length === size + 2 && isStars(grid.rows[0]) && isStars(grid.rows.at(-1));
  const inner = <T>(rows: readonly T[]): readonly T[] => (hasEnds ? rows.slice(1, -1) : rows);
  return { lines: inner(grid.lines), rows: inner(grid.rows).map((row) => row.slice(1, -1)) };
}

export const symbolName = (cell: string | undefined): string =>
  cell === "\0" ? "empty" : `'${cell}'`;

export function judgeBoard(seen: Seen, message: string, expected: Board, actual: Board): Verdict {
  if (!isSquare(actual.grid, expected.grid.length)) {
    return failed(seen, message, sizeOf(expected.grid), sizeOf(actual.grid));
  }
  const [cell] = differences(expected.grid, actual.grid);
  const counter = COUNTERS.find(
    (each) => actual[each] !== undefined && !Object.is(actual[each], expected[each]),
  );
  const tell = (board: Board): string =>
    cell
      ? `moleGrid[${cell.join("][")}] is ${symbolName(cellAt(board, cell))}`
      : `${counter} is ${counter && `${board[counter]}`.replace("NaN", "not a number")}`;
  return cell || counter ? failed(seen, message, tell(expected), tell(actual)) : PASSED;
}
