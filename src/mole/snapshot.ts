import { openSnapshot } from "../snapshot";
import { refuse, requireInteger, requireOneOf } from "../validate";
import { MAX_DIMENSION } from "./rules";

/** A saved {@link WhackAMole}. It holds no RNG, and it shows the moles: keep it from the player. */
export interface MoleSnapshot {
  /** The format's version. */
  readonly version: 1;
  /** One string of `*`, `M` and `W` a row. The score and the moles left follow from it. */
  readonly grid: readonly string[];
  /** Whacks still allowed. */
  readonly attemptsLeft: number;
  /** Whether the player gave up. */
  readonly gaveUp: boolean;
}

export function readSnapshot(snapshot: unknown): Omit<MoleSnapshot, "version"> {
  const code = "invalid-snapshot";
  const { grid, attemptsLeft, gaveUp } = openSnapshot(snapshot, ["grid", "attemptsLeft", "gaveUp"]);
  if (!Array.isArray(grid)) refuse("grid", "an array of rows", grid, code);
  requireInteger("grid.length", grid.length, 1, MAX_DIMENSION, code);
  for (const [x, row] of grid.entries()) {
    if (typeof row !== "string" || row.length !== grid.length || /[^*MW]/.test(row)) {
      refuse(`grid[${x}]`, `${grid.length} of the characters *, M and W`, row, code);
    }
  }
  return {
    grid,
    attemptsLeft: requireInteger("attemptsLeft", attemptsLeft, 0, undefined, code),
    gaveUp: requireOneOf("gaveUp", gaveUp, [true, false], code),
  };
}
