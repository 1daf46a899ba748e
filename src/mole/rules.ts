/** A cell of the grid: empty (`*`), a mole (`M`) or a whacked mole (`W`). */
export type MoleCell = "*" | "M" | "W";

/** Where a game stands. Every status but `"playing"` is final. */
export type MoleStatus = "playing" | "won" | "lost" | "gave-up";

export const MAX_DIMENSION = 1000;

/** The handout's game. */
export const STANDARD = { dimension: 10, moles: 10, attempts: 50 } as const;

/** What a player types, twice, to give up. */
export const GIVE_UP = -1;

/** What a player may see of a cell. */
export function hideMole(cell: MoleCell): "*" | "W" {
  return cell === "W" ? "W" : "*";
}
