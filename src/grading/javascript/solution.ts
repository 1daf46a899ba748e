/** How {@link checkSolution} reaches a dice game. */
export interface DiceSolution {
  /** Plays one round, and returns or logs the lines that follow the typed wager. */
  play(wager: number): unknown;
  /** For a solution that logs its text: hands over what was logged since the last call. */
  printed?(): string;
}

/** How {@link checkSolution} reaches a wheel. */
export interface WheelSolution<Wheel extends object = object> {
  /**
   * Makes a wheel with `spinWheel`, `scramble`, `sort`, `toString`, and `getSlice(i)` or `slices`.
   * Without prizes, it has its presets.
   */
  create(prizes?: number[]): Wheel;
  /** Plays one game, and returns or logs its lines. Without it, the `play` checks are left out. */
  play?(wheel: Wheel): unknown;
  /** For a solution that logs its text: hands over what was logged since the last call. */
  printed?(): string;
}

/** How {@link checkSolution} reaches whack-a-mole. */
export interface MoleSolution {
  /** Makes an empty game with the handout's four fields, which may be getters, and four methods. */
  create(numAttempts: number, gridDimension: number): object;
  /** For a solution that logs its text: hands over what was logged since the last call. */
  printed?(): string;
}
