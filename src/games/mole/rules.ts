/** A cell of the grid: empty (`*`), a mole (`M`) or a whacked mole (`W`). */
export type MoleCell = "*" | "M" | "W";

/** Where a game stands. An ending is final, except a win with `stopsAtWin: false`. */
export type MoleStatus = "playing" | "won" | "lost" | "gave-up";

export const MAX_DIMENSION = 1000;

/** The numbers of whack-a-mole that a teacher may change. */
export interface MoleRules {
  /** The number of rows, and of columns: 1 to 1,000. */
  readonly gridDimension: number;
  /** The number of moles: at least 1, and no more than there are cells. */
  readonly moles: number;
  /** The number of attempts: at least 1. */
  readonly attempts: number;
}

/** The standard numbers, which are the original assignment's. */
export const MOLE_RULES: MoleRules = /* @__PURE__ */ Object.freeze({
  gridDimension: 10,
  moles: 10,
  attempts: 50,
});

/** What a player types, twice, to give up. */
export const GIVE_UP = -1;

/** What a player may see of a cell. */
export function hideMole(cell: MoleCell): "*" | "W" {
  return cell === "W" ? "W" : "*";
}
