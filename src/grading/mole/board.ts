import { isObject } from "../../games/validate";
import { type Cell, molesIn, type Rows } from "./cells";
import type { MemberMap } from "./members";
import type { Member } from "./subject";

export const COUNTERS = ["score", "molesLeft", "attemptsLeft"] as const;

/** A student's game, as read from its fields. A counter is absent if it has no field, and NaN if it holds no number. */
export type Board = { readonly grid: Rows } & {
  readonly [Counter in (typeof COUNTERS)[number]]?: number | undefined;
};

/** The games in a step's state. */
export function boardsIn(state: unknown, members: MemberMap): Board[] {
  return (Array.isArray(state) ? state : []).map((fields) => {
    if (!isObject(fields)) return { grid: [] };
    const counter = (member?: Member): number | undefined => {
      if (member === undefined) return undefined;
      const value = fields[member.name];
      return typeof value === "number" ? value : Number.NaN;
    };
    const rows = members.moleGrid && fields[members.moleGrid.name];
    return {
      grid: Array.isArray(rows) ? rows.map((row) => symbolsIn(row, members.moleGrid?.codes)) : [],
      score: counter(members.score),
      molesLeft: counter(members.molesLeft),
      attemptsLeft: counter(members.attemptsLeft),
    };
  });
}

/** The game under test, or an empty grid if there is none. */
export function boardIn(state: unknown, members: MemberMap): Board {
  return boardsIn(state, members)[0] ?? { grid: [] };
}

/** A row is a string or a list of cells. `codes` translates cells that are not characters. */
function symbolsIn(row: unknown, codes: Member["codes"]): string {
  const symbol = (cell: unknown): string =>
    codes?.get(JSON.stringify(cell)) ?? (codes ? "?" : (`${cell ?? ""}`.trim()[0] ?? "\0"));
  const text = Array.isArray(row) ? row.map(symbol).join("") : `${row ?? ""}`;
  return text.replace(/[mw]/g, (letter) => letter.toUpperCase());
}

/** A grid with one cell changed. */
export function withCell(grid: Rows, [x, y]: Cell, symbol: string): Rows {
  return grid.map((row, at) => (at === x ? row.slice(0, y) + symbol + row.slice(y + 1) : row));
}

export const cellAt = ({ grid }: Board, [x, y]: Cell): string | undefined => grid[x]?.[y];

/** The board that a call should leave. A counter that the game lacks stays absent. */
export function expectedAfter(before: Board, method: "place" | "whack", cell: Cell): Board {
  const symbol = cellAt(before, cell);
  const isHit = method === "whack" && symbol === "M";
  const isPlaced = method === "place" && symbol !== "M" && symbol !== "W";
  const changed = (counter: (typeof COUNTERS)[number], by: number): number | undefined =>
    before[counter] === undefined ? undefined : before[counter] + by;
  return {
    grid: isHit || isPlaced ? withCell(before.grid, cell, isHit ? "W" : "M") : before.grid,
    score: changed("score", Number(isHit)),
    molesLeft: changed("molesLeft", Number(isPlaced) - Number(isHit)),
    attemptsLeft: changed("attemptsLeft", method === "whack" ? -1 : 0),
  };
}

/** Whether a move hit the mole it was aimed at. Any one sign is enough, as `whack` may be faulty. */
export function showsHit(move: { before: Board; after: Board; cell?: Cell | undefined }): boolean {
  const { before, after, cell } = move;
  if (cell === undefined || cellAt(before, cell) !== "M") return false;
  if (cellAt(after, cell) !== "M") return true;
  const hitAnother = molesIn(after.grid).length < molesIn(before.grid).length;
  const scored = (after.score ?? 0) > (before.score ?? 0);
  return !hitAnother && (scored || (after.molesLeft ?? 0) < (before.molesLeft ?? 0));
}
