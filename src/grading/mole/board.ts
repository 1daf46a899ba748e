import { WhackAMole } from "../../mole/whack-a-mole";
import { type Cell, normalize, type Rows } from "./cells";

/** A student's game, as read from its fields. What could not be read is absent. */
export interface Board {
  /** In capitals. */
  readonly grid?: Rows | undefined;
  readonly score?: number | undefined;
  readonly molesLeft?: number | undefined;
  readonly attemptsLeft?: number | undefined;
}

/** A board whose grid is square, so that a method can be tried on it. */
export type SoundBoard = Board & { readonly grid: Rows };

export type Method = "place" | "whack" | "printGrid" | "printGridToUser";

export const COUNTERS = ["score", "molesLeft", "attemptsLeft"] as const;

/** Our own game with these cells, and an attempt to spare. */
export function referenceGame(rows: Rows): WhackAMole {
  return WhackAMole.fromJSON({ version: 1, grid: normalize(rows), attemptsLeft: 1, gaveUp: false });
}

/** The board after a call: it changes as the reference game changes. */
export function expectedAfter(before: SoundBoard, method: Method, [x, y]: Cell): SoundBoard {
  if (method !== "place" && method !== "whack") return before;
  const [old, game] = [referenceGame(before.grid), referenceGame(before.grid)];
  game[method](x, y);
  const [score, molesLeft, attemptsLeft] = COUNTERS.map((counter) => {
    const held = before[counter];
    return held === undefined ? undefined : held + game[counter] - old[counter];
  });
  const cell = game.moleGrid[x]?.[y];
  const grid = before.grid.map((row, at) =>
    at === x && cell !== old.moleGrid[x]?.[y] ? row.slice(0, y) + cell + row.slice(y + 1) : row,
  );
  return { grid, score, molesLeft, attemptsLeft };
}
