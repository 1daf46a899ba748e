import type { RngOptions } from "../random/rng";
import { openSnapshot } from "../snapshot";
import { refuse, requireInteger, requireOneOf, withDefaults } from "../validate";
import { MAX_DIMENSION, MOLE_RULES, type MoleRules } from "./rules";

/** Changes to {@link MOLE_RULES}. Whatever is left out stays as it is there. */
export type MoleRuleChanges = { readonly [Rule in keyof MoleRules]?: number | undefined };

/** How {@link WhackAMole.standard} sets up a game. */
export interface MoleOptions extends RngOptions {
  /** Another size, or other numbers of moles or attempts, than {@link MOLE_RULES}. */
  readonly rules?: MoleRuleChanges | undefined;
  /** With `false`, the game takes moves after a win too, as in the assignment's class. */
  readonly stopsAtWin?: boolean | undefined;
}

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
  /** There only if it is `false`: see {@link MoleOptions.stopsAtWin}. */
  readonly stopsAtWin?: boolean;
}

export function readMoleRules(changes: unknown): MoleRules {
  const code = "invalid-rules";
  const rules = withDefaults("rules", changes, MOLE_RULES);
  const size = requireInteger("rules.gridDimension", rules.gridDimension, 1, MAX_DIMENSION, code);
  requireInteger(`On ${size ** 2} cells, rules.moles`, rules.moles, 1, size ** 2, code);
  requireInteger("rules.attempts", rules.attempts, 1, undefined, code);
  return rules;
}

export function readSnapshot(snapshot: unknown): Required<Omit<MoleSnapshot, "version">> {
  const code = "invalid-snapshot";
  const keys = ["grid", "attemptsLeft", "gaveUp", "stopsAtWin"];
  const { grid, attemptsLeft, gaveUp, stopsAtWin = true } = openSnapshot(snapshot, keys);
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
    stopsAtWin: requireOneOf("stopsAtWin", stopsAtWin, [true, false], code),
  };
}
