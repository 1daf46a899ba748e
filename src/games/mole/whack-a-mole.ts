import { cloneGame } from "../clone";
import { GameError } from "../errors";
import { type Draw, drawFrom, type RngOptions, setGenerator } from "../random/rng";
import { sample } from "../random/sample";
import { refuse, requireInteger, requireKeys, requireOneOf } from "../validate";
import { requireCoordinate } from "./coordinates";
import { emptyCells } from "./grid";
import { type MoleOptions, type MoleSnapshot, readMoleRules, readSnapshot } from "./options";
import { hideMole, MAX_DIMENSION, type MoleCell, type MoleStatus } from "./rules";
import { type MoleView, viewOf } from "./view";
import { formatWhack, type WhackOutcome, type WhackResult } from "./whack-result";

/**
 * Whack-a-mole on a square grid. `x` is the row and `y` the column, both counted from 0.
 * [The manual](../../../docs/mole.md) has the rules.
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
  private _score = 0;
  private _molesLeft = 0;
  private _attemptsLeft: number;
  private _gaveUp = false;
  private readonly _grid: MoleCell[][];
  private readonly _stopsAtWin: boolean;
  declare private readonly _generator: Draw;

  /** An empty grid of 1 to 1,000 cells a side, and at least one attempt. */
  constructor(
    numAttempts: number,
    gridDimension: number,
    options: Omit<MoleOptions, "rules"> = {},
  ) {
    requireKeys("options", options, ["rng", "stopsAtWin"]);
    const { rng, stopsAtWin = true } = options;
    this._stopsAtWin = requireOneOf("stopsAtWin", stopsAtWin, [true, false], "invalid-option");
    this._attemptsLeft = requireInteger("numAttempts", numAttempts, 1);
    const length = requireInteger("gridDimension", gridDimension, 1, MAX_DIMENSION);
    this._grid = Array.from({ length }, () => Array<MoleCell>(length).fill("*"));
    setGenerator(this, drawFrom(rng));
  }

  /** A game with its moles placed at random: by default 10 × 10, 10 moles and 50 attempts. */
  static standard(options: MoleOptions = {}): WhackAMole {
    requireKeys("options", options, ["rng", "rules", "stopsAtWin"]);
    const { rng, rules, stopsAtWin } = options;
    const { gridDimension, moles, attempts } = readMoleRules(rules);
    const game = new WhackAMole(attempts, gridDimension, { rng, stopsAtWin });
    game.placeRandomly(moles);
    return game;
  }

  /** Puts a mole on an empty cell of a game that is still on, and says whether it could. */
  place(x: number, y: number): boolean {
    if (this._cell(x, y) !== "*" || !this._takesMoves) return false;
    this._mark(x, y, "M");
    this._molesLeft++;
    return true;
  }

  /** Places exactly `count` moles on random empty cells, or throws and changes nothing. */
  placeRandomly(count: number): void {
    requireInteger("count", count, 0);
    if (!this._takesMoves)
      throw new GameError("game-over", "No mole can be placed: the game is over.");
    const empty = emptyCells(this._grid);
    if (count > empty.length) {
      refuse("count", `at most the ${empty.length} empty cells`, count, "not-enough-room");
    }
    for (const cell of sample(empty, count, this._generator)) {
      this.place(Math.floor(cell / this.gridDimension), cell % this.gridDimension);
    }
  }

  /** Whacks a cell. On the grid it costs an attempt, and on a mole it scores a point. */
  whack(x: number, y: number): WhackResult {
    const outcome = this._strike(x, y);
    const { score, molesLeft, attemptsLeft, status } = this;
    // Adding 0 turns -0 into 0, so that the result survives JSON.
    return { outcome, x: x + 0, y: y + 0, score, molesLeft, attemptsLeft, status };
  }

  private _strike(x: number, y: number): WhackOutcome {
    const cell = this._cell(x, y);
    if (!this._takesMoves) return "game-over";
    if (cell === undefined) return "off-grid";
    this._attemptsLeft--;
    if (cell !== "M") return "miss";
    this._mark(x, y, "W");
    this._score++;
    this._molesLeft--;
    return "hit";
  }

  private get _takesMoves(): boolean {
    return this._stopsAtWin ? !this.isOver : this._attemptsLeft > 0 && !this._gaveUp;
  }

  /** Ends a game that is still on. */
  giveUp(): void {
    if (this._takesMoves) this._gaveUp = true;
  }

  /** Where the game stands. Whacking the last mole wins, also on the last attempt. */
  get status(): MoleStatus {
    if (this._gaveUp) return "gave-up";
    if (this._score > 0 && this._molesLeft === 0) return "won";
    return this._attemptsLeft === 0 ? "lost" : "playing";
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.status !== "playing";
  }

  /** Moles whacked so far. */
  get score(): number {
    return this._score;
  }

  /** Moles still hidden. */
  get molesLeft(): number {
    return this._molesLeft;
  }

  /** Whacks still allowed. */
  get attemptsLeft(): number {
    return this._attemptsLeft;
  }

  /** The number of rows, and of columns. */
  get gridDimension(): number {
    return this._grid.length;
  }

  /** Every cell, moles included, as `moleGrid[x][y]`. A frozen copy, and cheap to read again. */
  get moleGrid(): readonly (readonly MoleCell[])[] {
    return viewOf(this, this._grid, true).grid;
  }

  /** What a player may see of a cell. Throws off the grid. */
  visibleCell(x: number, y: number): "*" | "W" {
    const last = this.gridDimension - 1;
    requireInteger("x", x, 0, last, "invalid-coordinates");
    requireInteger("y", y, 0, last, "invalid-coordinates");
    return hideMole(this._cell(x, y) as MoleCell);
  }

  /** All that a player may see, safe to send to them. It is the same object until the game changes. */
  view(): MoleView {
    return viewOf(this, this._grid, this.isOver);
  }

  /** The grid as a player may see it: `W` where a mole was whacked, `*` everywhere else. */
  printGridToUser(): string {
    return this._grid.map((row) => row.map(hideMole).join(" ")).join("\n");
  }

  /** The whole grid, moles included. */
  printGrid(): string {
    return this._grid.map((row) => row.join(" ")).join("\n");
  }

  /** What a whack did, the counts after it and, if the game has ended, how. */
  format(result: WhackResult): string {
    return formatWhack(result);
  }

  /** An independent [copy](../../../docs/library.md#copying-a-game). Without an `rng`, it shares this game's. */
  clone(options?: RngOptions): this {
    return cloneGame(this, this._generator, options);
  }

  /** The state, moles included: see [saving a game](../../../docs/library.md#saving-a-game). */
  toJSON(): MoleSnapshot {
    const grid = this._grid.map((row) => row.join(""));
    // The default is left out, so that earlier releases still load such a game.
    const option = this._stopsAtWin ? {} : { stopsAtWin: false };
    return { version: 1, grid, attemptsLeft: this._attemptsLeft, gaveUp: this._gaveUp, ...option };
  }

  /** Undoes {@link toJSON}: see [saving a game](../../../docs/library.md#saving-a-game). */
  static fromJSON(snapshot: unknown, options: RngOptions = {}): WhackAMole {
    const { grid, attemptsLeft, gaveUp, stopsAtWin } = readSnapshot(snapshot);
    requireKeys("options", options, ["rng"]);
    const game = new WhackAMole(1, grid.length, { rng: options.rng, stopsAtWin });
    for (const [x, row] of grid.entries()) {
      for (let y = 0; y < row.length; y++) {
        game._mark(x, y, row[y] as MoleCell);
        if (row[y] === "M") game._molesLeft++;
        if (row[y] === "W") game._score++;
      }
    }
    game._attemptsLeft = attemptsLeft;
    if (gaveUp && !game._takesMoves) {
      refuse("gaveUp", `false in a game that was ${game.status}`, gaveUp, "invalid-snapshot");
    }
    game._gaveUp = gaveUp;
    return game;
  }

  private _cell(x: number, y: number): MoleCell | undefined {
    requireCoordinate("x", x);
    requireCoordinate("y", y);
    return this._grid[x]?.[y];
  }

  private _mark(x: number, y: number, cell: MoleCell): void {
    (this._grid[x] as MoleCell[])[y] = cell;
  }
}
