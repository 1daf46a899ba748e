import type { MoleCell } from "./rules";

/** A square of cells that hands out only frozen copies of itself. */
export class Grid {
  readonly #rows: MoleCell[][];
  // Copies are kept until their row changes, so a user interface can read the grid every frame.
  readonly #frozenRows: (readonly MoleCell[] | undefined)[];
  #frozen: readonly (readonly MoleCell[])[] | undefined;

  constructor(dimension: number) {
    this.#rows = Array.from({ length: dimension }, () => Array<MoleCell>(dimension).fill("*"));
    this.#frozenRows = Array(dimension);
  }

  get dimension(): number {
    return this.#rows.length;
  }

  /** The cell, or `undefined` off the grid. */
  at(x: number, y: number): MoleCell | undefined {
    return this.#rows[x]?.[y];
  }

  set(x: number, y: number, cell: MoleCell): void {
    (this.#rows[x] as MoleCell[])[y] = cell;
    this.#frozenRows[x] = undefined;
    this.#frozen = undefined;
  }

  /** The empty cells, row by row, each as `x * dimension + y`. */
  emptyCells(): Uint32Array {
    const empty = new Uint32Array(this.dimension ** 2);
    let count = 0;
    let index = 0;
    for (const row of this.#rows) {
      for (const cell of row) {
        if (cell === "*") empty[count++] = index;
        index++;
      }
    }
    return empty.subarray(0, count);
  }

  /** One string a row. */
  lines(separator: string, show?: (cell: MoleCell) => string): string[] {
    return this.#rows.map((row) => (show ? row.map(show) : row).join(separator));
  }

  frozen(): readonly (readonly MoleCell[])[] {
    this.#frozen ??= Object.freeze(
      this.#rows.map((row, x) => {
        this.#frozenRows[x] ??= Object.freeze([...row]);
        return this.#frozenRows[x];
      }),
    );
    return this.#frozen;
  }
}
