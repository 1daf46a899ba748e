import { Recorder, type Turn } from "../engine/recorder";
import type { Step } from "../engine/step";
import { type Board, boardIn, cellAt, withCell } from "./board";
import { type Cell, cellsWhere, coordinatesOf, molesIn, NUMBERINGS, type Numbering } from "./cells";
import { constructorArguments, memberMap } from "./member-map";
import type { MemberMap, Method } from "./members";
import type { MoleContext, MoleSubject, Watch } from "./subject";

/** The arguments of a new game. */
export interface Setup {
  readonly attempts: number;
  readonly size: number;
}

export type MoleTurn = Turn<Board>;

interface Options {
  readonly watch?: Watch;
  /** Counts a cell as a mole once it is passed to `place`, as with `moles.add(new Point(x, y));`. */
  readonly trustsPlace?: boolean;
}

/** A student's game in one run. The grader calls its methods, and sets fields where they fail to. */
export class TestGame extends Recorder<Board, MoleSubject> {
  numbering: Numbering = NUMBERINGS[0];
  readonly members: MemberMap;

  constructor(subject: MoleSubject, members: MemberMap, { trustsPlace }: Options) {
    const placed: Cell[] = [];
    super(subject, (step) => {
      const board = boardIn(step.state, members);
      if (trustsPlace) placed.push(...placedIn(step, members));
      const hidden = placed.filter((cell) => (cellAt(board, cell) ?? "W") !== "W");
      return {
        ...board,
        grid: hidden.reduce((grid, cell) => withCell(grid, cell, "M"), board.grid),
      };
    });
    this.members = members;
  }

  static async make(
    { subject, once }: MoleContext,
    { attempts, size }: Setup,
    options: Options = {},
  ): Promise<TestGame> {
    const game = new TestGame(subject, await once(memberMap), options);
    const name = game.members.WhackAMole?.name ?? "WhackAMole";
    const args = constructorArguments(game.members, attempts, size);
    await game.call(`new ${name}(${args.join(", ")})`, subject.create(args, options.watch));
    return game;
  }

  get board(): Board {
    return this.last.after;
  }

  invoke(method: Method, cell?: Cell): Promise<MoleTurn> {
    const name = this.members[method]?.name as string;
    const args = cell ? coordinatesOf(cell, this.numbering) : [];
    return this.call(`${name}(${args.join(", ")})`, this.subject.call(name, ...args));
  }

  /** Makes these cells moles, or whacked moles: with `method` while it works, and else directly. */
  async mark(symbol: "M" | "W", cells: readonly Cell[], method?: "place" | "whack"): Promise<void> {
    let works = method !== undefined && this.members[method] !== undefined;
    for (const cell of cells) {
      if (method && works) works = (await this.invoke(method, cell)).ending === "returned";
      if (cellAt(this.board, cell) !== symbol) await this.set("moleGrid", symbol, ...cell);
    }
    await this.setCounter("molesLeft", molesIn(this.board.grid).length);
  }

  /** Puts a star in every cell whose symbol matches. */
  starOver(symbols: RegExp): Promise<void> {
    const cells = cellsWhere(this.board.grid, (symbol) => symbols.test(symbol));
    return this.#setAll(cells, "*", `${this.members.moleGrid?.name} is filled with '*'`);
  }

  /** Puts the moles where `main` asked a faulty `place` to put them. */
  putMoles(cells: readonly Cell[]): Promise<void> {
    return this.#setAll(cells, "M", "the grader writes an M where main called place");
  }

  async #setAll(cells: readonly Cell[], symbol: string, label: string): Promise<void> {
    const { name = "", codes } = this.members.moleGrid ?? {};
    let step: Step | undefined;
    for (const cell of codes ? [] : cells) step = await this.subject.set(name, symbol, ...cell);
    if (step) await this.change(label, step);
  }

  async setCounter(counter: "molesLeft" | "attemptsLeft", value: number): Promise<void> {
    if ((this.board[counter] ?? value) !== value) await this.set(counter, value);
  }

  async set(role: keyof MemberMap, value: number | string, ...at: number[]): Promise<void> {
    const { name = "", codes } = this.members[role] ?? {};
    // A program that writes `moleGrid[x][y] = 1;` for a mole would not understand an M.
    if (codes) return;
    const step = await this.subject.set(name, value, ...at);
    const label = `${name}${at.map((index) => `[${index}]`).join("")} = ${at.length > 0 ? `'${value}'` : value}`;
    // A read-only field stays as it was, so there is nothing to record.
    if (step.returned === true) await this.change(label, step);
  }
}

/** The cells that were passed to `place` during a step. */
export function placedIn({ calls }: Step, { place }: MemberMap): Cell[] {
  return calls.flatMap(({ name, args: [x = -1, y = -1] }) =>
    name === place?.name ? [[x, y]] : [],
  );
}
