import type { MoleRules } from "../../games/mole/rules";
import { RARE_FAULT_SAMPLE } from "../engine/statistics";
import { type Cell, cellsWith, molesIn, normalize, type Rows } from "./cells";

// Which games to play, and which moves to make in them, for a player who can see the moles.

export const MAX_GAMES = 2000;
const MISS_RISK = 1e-7;

/** How many games to start: enough for any rare fault, and for two moles to land on one cell. */
export function gamesToStart({ gridDimension, moles }: MoleRules): number {
  let noCollision = 1;
  for (let placed = 1; placed < moles; placed++) noCollision *= 1 - placed / gridDimension ** 2;
  const needed = moles > 1 ? Math.log(MISS_RISK) / Math.log(noCollision) : 0;
  return Math.max(RARE_FAULT_SAMPLE, Math.ceil(needed));
}

/** `if (x > 0 && x < 9)` refuses an edge. Only the games that are to be won should show that. */
const isEdge = (grid: Rows, cell: Cell): boolean =>
  cell.some((at) => at === 0 || at === grid.length - 1);

/** The empty cells, inner ones first. */
function missesIn(grid: Rows): Cell[] {
  const rank = (cell: Cell): number => Number(isEdge(grid, cell));
  return cellsWith(normalize(grid), "*").sort((a, b) => rank(a) - rank(b));
}

/** A mole for testing the numbering: typed in any wrong numbering, the move hits no mole. */
export function clearTarget(grid: Rows): Cell | undefined {
  const isMole = (x: number, y: number): boolean => grid[x]?.[y] === "M";
  return molesIn(grid).find(
    ([x, y]) =>
      !isMole(y, x) &&
      [-1, 1].every((shift) => !isMole(x + shift, y + shift) && !isMole(y + shift, x + shift)),
  );
}

/** Moves that win: these many misses, as far as the attempts allow, and then every mole. */
export function winning(grid: Rows, { attempts }: MoleRules, misses: number): Cell[] {
  const moles = molesIn(grid);
  const empty = missesIn(grid);
  const length = Math.max(0, Math.min(misses, attempts - moles.length));
  const first = Array.from(
    { length },
    (_, index) => empty[index % empty.length] ?? ([1, 1] as const),
  );
  return moles.length === 0 ? [] : [...first, ...moles];
}

/** Moves that use up every attempt: up to `hits` hits, and then misses. */
export function losing(grid: Rows, { attempts }: MoleRules, hits: number): Cell[] {
  const first = molesIn(grid)
    .filter((cell) => !isEdge(grid, cell))
    .slice(0, -1)
    .slice(0, hits);
  const misses = missesIn(grid);
  return Array.from(
    { length: attempts },
    (_, index) => first[index] ?? misses[index % misses.length] ?? [1, 1],
  );
}

/**
 * Moves on empty cells that were not played, to see whether a game is over. There are two, since a
 * game that goes on may use up the first on another question. Their numbers are above 1, which a
 * menu might take for "yes".
 */
export function spareMoves(grid: Rows, played: readonly unknown[]): Cell[] {
  const used = new Set(played.map(String));
  const free = missesIn(grid).filter((cell) => Math.min(...cell) > 1 && !used.has(`${cell}`));
  return [free[0] ?? [1, 1], free[1] ?? [1, 1]];
}
