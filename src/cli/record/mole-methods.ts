import { type Board, expectedAfter, type Method, type SoundBoard } from "../../grading/mole/board";
import { type Cell, cellsWith, isSquare, normalize } from "../../grading/mole/cells";
import type { Names } from "../../grading/mole/members";
import type { Construction, MethodCall } from "../../grading/mole/method-judges";
import { type Answer, brokeLimit, type Probe } from "../java/probe";
import { coordinatesOf, NUMBERINGS, type Numbering, readBoard } from "./mole-board";

const GAMES = [
  { attempts: 50, size: 10 },
  { attempts: 17, size: 5 },
  { attempts: 23, size: 13 },
];
const SMALLEST = 5;

/** Reaches every edge and looks different when turned over. The game never ends, and stays on the grid. */
function script(size: number): [Method, Cell][] {
  const end = size - 1;
  const each = (method: Method, ...cells: Cell[]): [Method, Cell][] =>
    cells.map((cell) => [method, cell]);
  const prints: [Method, Cell][] = [
    ["printGridToUser", [0, 0]],
    ["printGrid", [0, 0]],
  ];
  return [
    ...each("place", [1, 3], [0, 0], [end, end], [0, end], [end, 1], [2, 0], [3, 2]),
    ...each("place", [1, 3], [end, end]),
    ...prints,
    ...each("whack", [1, 3], [3, 1], [1, 3], [0, 0], [end, end], [2, 0], [0, 1], [end, 0]),
    ...prints,
  ];
}

/** Calls a student's methods on games of three sizes, and records the fields around each call. */
export class MethodDriver {
  readonly constructions: Construction[] = [];
  readonly calls: MethodCall[] = [];
  readonly #probe: Probe;
  readonly #className: string;
  readonly #names: Names;

  constructor(probe: Probe, className: string, names: Names) {
    this.#probe = probe;
    this.#className = className;
    this.#names = names;
  }

  async record(): Promise<void> {
    for (const game of GAMES) {
      const made = await this.#make(game);
      this.constructions.push({ ...made.run, ...game, after: this.#board(made) });
      if (brokeLimit(made.run)) return;
    }
    // A grid of the wrong size is the constructor's fault, so it is used only if all are.
    const usable = this.constructions.filter(
      ({ ending, after: { grid = [] } }) =>
        ending === "returned" && isSquare(grid) && grid.length >= SMALLEST,
    );
    const right = usable.filter(({ size, after }) => after.grid?.length === size);
    const games = right.length > 0 ? right : usable.slice(0, 1);
    const numbering = games[0] && (await this.#findNumbering(games[0]));
    for (const game of games) await this.#play(game, numbering ?? NUMBERINGS[0]);
  }

  /** Places one mole and looks where it lands. */
  async #findNumbering(game: Construction): Promise<Numbering | undefined> {
    const made = await this.#make(game);
    const answer = await this.#call("", made, this.#names.place ?? "place", [1, 3]);
    const moles = cellsWith(this.#board(answer).grid ?? [], "M");
    return NUMBERINGS.find(
      (each) => moles.length === 1 && `${coordinatesOf(moles[0] as Cell, each)}` === "1,3",
    );
  }

  async #play(game: Construction, numbering: Numbering): Promise<void> {
    const made = await this.#make(game);
    const fresh = this.#board(made);
    if (fresh.grid === undefined) return;
    const grid = fresh.grid.map((row) => row.replace(/[MW]/g, "*"));
    let before = await this.#repair(fresh, {
      ...fresh,
      grid,
      molesLeft: 0,
      attemptsLeft: game.attempts,
    });
    let history = made.run.input;

    for (const [method, cell] of script(grid.length)) {
      const name = this.#names[method];
      const args = method === "place" || method === "whack" ? coordinatesOf(cell, numbering) : [];
      const call = `${name ?? method}(${args.join(", ")})`;
      let after: Board = before;
      if (name && !this.calls.some((earlier) => earlier.method === method && brokeLimit(earlier))) {
        const answer = await this.#call(`${history}; ${call}`, made, name, args);
        after = this.#board(answer);
        this.calls.push({ ...answer.run, method, cell, returned: answer.returned, before, after });
        // The JVM is spoilt; the game is played again without the method that did it.
        if (brokeLimit(answer.run)) return this.#play(game, numbering);
      }
      if (args.length > 0) history += `; ${call}`;
      before = await this.#repair(after, expectedAfter(before, method, cell));
    }
  }

  /** Sets the fields to what they should be, so that one method's fault is not the next one's. */
  async #repair(actual: Board, wanted: SoundBoard): Promise<SoundBoard> {
    const changes: (string | number)[][] = [];
    for (const counter of ["molesLeft", "attemptsLeft"] as const) {
      const [name, value] = [this.#names[counter], wanted[counter]];
      if (name && value !== undefined && actual[counter] !== value) changes.push([name, value]);
    }
    for (const [x, row] of wanted.grid.entries()) {
      for (const [y, symbol] of [...row].entries()) {
        if (actual.grid?.[x]?.[y] !== symbol) {
          changes.push([this.#names.moleGrid ?? "", x, y, symbol]);
        }
      }
    }
    let board = actual;
    for (const change of changes) board = this.#board(await this.#probe.next("", "set", ...change));
    const { grid = [] } = board;
    return { ...board, grid: isSquare(grid, wanted.grid.length) ? grid : normalize(wanted.grid) };
  }

  #make({ attempts, size }: (typeof GAMES)[number]): Promise<Answer> {
    const input = `new WhackAMole(${attempts}, ${size})`;
    return this.#probe.fresh(input, "new", this.#className, attempts, size);
  }

  #call(input: string, made: Answer, name: string, args: readonly number[]): Promise<Answer> {
    return this.#probe.next(input, "call", made.objects.length - 1, name, ...args);
  }

  #board({ objects }: Answer): Board {
    return readBoard(objects.at(-1), this.#names);
  }
}
