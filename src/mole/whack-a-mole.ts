import { GameError } from "../errors";
import { type Draw, drawFrom, type RngOptions } from "../random/rng";
import { sample } from "../random/sample";
import { refuse, requireInteger, requireKeys } from "../validate";
import { requireCoordinate } from "./coordinates";
import { Grid } from "./grid";
import { hideMole, MAX_DIMENSION, type MoleCell, type MoleStatus, STANDARD } from "./rules";
import { type MoleSnapshot, readSnapshot } from "./snapshot";
import { formatWhack, type WhackOutcome, type WhackResult } from "./whack-result";

/**
 * Whack-a-mole on a square grid. `x` is the row and `y` the column, both counted from 0.
 *
 * @example
 * ```ts
 * import { WhackAMole } from "@course/games";
 *
 * const game = new WhackAMole(5, 3);
 * game.place(0, 2);
 * game.place(1, 1);
 * console.log(game.format(game.whack(0, 2)));
 * console.log(game.printGrid());
 * // → Hit!
 * // → Score: 1, moles left: 1, attempts left: 4
 * // → * * W
 * // → * M *
 * // → * * *
 * ```
 */
export class WhackAMole {
  #score = 0;
  #molesLeft = 0;
  #attemptsLeft: number;
  #gaveUp = false;
  readonly #grid: Grid;
  readonly #draw: Draw;

  /** An empty grid of 1 to 1,000 cells a side, and at least one attempt. */
  constructor(numAttempts: number, gridDimension: number, options: RngOptions = {}) {
    requireKeys("options", options, ["rng"]);
    this.#attemptsLeft = requireInteger("numAttempts", numAttempts, 1);
    this.#grid = new Grid(requireInteger("gridDimension", gridDimension, 1, MAX_DIMENSION));
    this.#draw = drawFrom(options.rng);
  }

  /** The handout's game: 10 × 10, 10 moles placed at random, 50 attempts. */
  static standard(options?: RngOptions): WhackAMole {
    const game = new WhackAMole(STANDARD.attempts, STANDARD.dimension, options);
    game.placeRandomly(STANDARD.moles);
    return game;
  }

  /** Puts a mole on an empty cell of a game that is still on, and says whether it could. */
  place(x: number, y: number): boolean {
    if (this.#cell(x, y) !== "*" || this.isOver) return false;
    this.#grid.set(x, y, "M");
    this.#molesLeft++;
    return true;
  }

  /** Places exactly `count` moles on random empty cells, or throws and changes nothing. */
  placeRandomly(count: number): void {
    requireInteger("count", count, 0);
    if (this.isOver) throw new GameError("game-over", "No mole can be placed: the game is over.");
    const empty = this.#grid.emptyCells();
    if (count > empty.length) {
      refuse("count", `at most the ${empty.length} empty cells`, count, "not-enough-room");
    }
    for (const cell of sample(empty, count, this.#draw)) {
      this.place(Math.floor(cell / this.gridDimension), cell % this.gridDimension);
    }
  }

  /** Whacks a cell. On the grid it costs an attempt, and on a mole it scores a point. */
  whack(x: number, y: number): WhackResult {
    const outcome = this.#strike(x, y);
    const { score, molesLeft, attemptsLeft, status } = this;
    // Adding 0 turns -0 into 0, so that the result survives JSON.
    return { outcome, x: x + 0, y: y + 0, score, molesLeft, attemptsLeft, status };
  }

  #strike(x: number, y: number): WhackOutcome {
    const cell = this.#cell(x, y);
    if (this.isOver) return "game-over";
    if (cell === undefined) return "off-grid";
    this.#attemptsLeft--;
    if (cell !== "M") return "miss";
    this.#grid.set(x, y, "W");
    this.#score++;
    this.#molesLeft--;
    return "hit";
  }

  /** Ends a game that is still on. */
  giveUp(): void {
    if (!this.isOver) this.#gaveUp = true;
  }

  /** Where the game stands. Whacking the last mole wins, also on the last attempt. */
  get status(): MoleStatus {
    if (this.#gaveUp) return "gave-up";
    if (this.#score > 0 && this.#molesLeft === 0) return "won";
    return this.#attemptsLeft === 0 ? "lost" : "playing";
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.status !== "playing";
  }

  /** Moles whacked so far. */
  get score(): number {
    return this.#score;
  }

  /** Moles still hidden. */
  get molesLeft(): number {
    return this.#molesLeft;
  }

  /** Whacks still allowed. */
  get attemptsLeft(): number {
    return this.#attemptsLeft;
  }

  /** The number of rows, and of columns. */
  get gridDimension(): number {
    return this.#grid.dimension;
  }

  /** Every cell, moles included, as `moleGrid[x][y]`. A frozen copy, and cheap to read again. */
  get moleGrid(): readonly (readonly MoleCell[])[] {
    return this.#grid.frozen();
  }

  /** What a player may see of a cell. Throws off the grid. */
  visibleCell(x: number, y: number): "*" | "W" {
    const last = this.gridDimension - 1;
    requireInteger("x", x, 0, last, "invalid-coordinates");
    requireInteger("y", y, 0, last, "invalid-coordinates");
    return hideMole(this.#grid.at(x, y) as MoleCell);
  }

  /** The grid as a player may see it: `W` where a mole was whacked, `*` everywhere else. */
  printGridToUser(): string {
    return this.#grid.lines(" ", hideMole).join("\n");
  }

  /** The whole grid, moles included. */
  printGrid(): string {
    return this.#grid.lines(" ").join("\n");
  }

  /** What a whack did, the counts after it and, if the game has ended, how. */
  format(result: WhackResult): string {
    return formatWhack(result);
  }

  /** The game's whole state, as plain data. */
  toJSON(): MoleSnapshot {
    const grid = this.#grid.lines("");
    return { version: 1, grid, attemptsLeft: this.#attemptsLeft, gaveUp: this.#gaveUp };
  }

  /** The game that a snapshot describes. */
  static fromJSON(snapshot: unknown, options?: RngOptions): WhackAMole {
    const { grid, attemptsLeft, gaveUp } = readSnapshot(snapshot);
    const game = new WhackAMole(1, grid.length, options);
    for (const [x, row] of grid.entries()) {
      for (let y = 0; y < row.length; y++) {
        game.#grid.set(x, y, row[y] as MoleCell);
        if (row[y] === "M") game.#molesLeft++;
        if (row[y] === "W") game.#score++;
      }
    }
    game.#attemptsLeft = attemptsLeft;
    if (gaveUp && game.isOver) {
      refuse("gaveUp", `false in a game that was ${game.status}`, gaveUp, "invalid-snapshot");
    }
    game.#gaveUp = gaveUp;
    return game;
  }

  #cell(x: number, y: number): MoleCell | undefined {
    return this.#grid.at(requireCoordinate("x", x), requireCoordinate("y", y));
  }
}
