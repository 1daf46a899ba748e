import type { MoleRules } from "../../games/mole/rules";
import { type Cell, cellsWith, molesIn, normalize, type Rows } from "./cells";

// Which games to play, and which moves to make in them, for a player who can see the moles.

export const MAX_GAMES = 2000;
const MIN_GAMES = 16;
const MISS_RISK = 1e-7;

/** How many games to start, to catch two moles on one cell, and to win, to catch a refused row. */
export function gamesToSample({ gridDimension, moles }: MoleRules): {
  starts: number;
  wins: number;
} {
  const until = (missChance: number): number =>
    Math.max(MIN_GAMES, Math.ceil(Math.log(MISS_RISK) / Math.log(missChance)));
  let noCollision = 1;
  for (let placed = 1; placed < moles; placed++) noCollision *= 1 - placed / gridDimension ** 2;
  return {
    starts: until(noCollision),
    wins: until((1 - 1 / gridDimension) ** moles),
  };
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

/** Moves that win: up to two misses, then every mole, with at least one attempt left over. */
export function winning(grid: Rows, { attempts }: MoleRules): Cell[] {
  const moles = molesIn(grid);
  const misses = Math.max(0, Math.min(2, attempts - moles.length - 1));
  return moles.length === 0 ? [] : [...missesIn(grid).slice(0, misses), ...moles];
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
