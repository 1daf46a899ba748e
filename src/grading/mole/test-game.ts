import { unlessReturned } from "../engine/bad-ending";
import { Recorder, type Turn } from "../engine/recorder";
import { brokeLimit, type Step } from "../engine/step";
import { isFailed, type Verdict } from "../engine/verdict";
import { type Board, boardIn, cellAt, withCell } from "./board";
import {
  type Cell,
  cellsWhere,
  cellsWith,
  coordinatesOf,
  isSquare,
  molesIn,
  NUMBERINGS,
  type Numbering,
} from "./cells";
import { judgeBoard } from "./grid-judges";
import { constructorArguments, memberMap } from "./member-map";
import type { MemberMap, Method } from "./members";
import type { MoleContext, MoleSubject } from "./subject";

/** The arguments of a new game. */
export interface Setup {
  readonly attempts: number;
  readonly size: number;
}

export type MoleTurn = Turn<Board>;

/** A student's game, on which one method is tried. The grader sets fields where others fail to. */
export class TestGame extends Recorder<Board, MoleSubject> {
  numbering: Numbering = NUMBERINGS[0];
  readonly members: MemberMap;

  /** With `trustsPlace`, a cell counts as a mole once it is passed to `place`, even with no M. */
  constructor(subject: MoleSubject, members: MemberMap, trustsPlace = false) {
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
    context: MoleContext,
    { attempts, size }: Setup,
    trustsPlace = false,
  ): Promise<TestGame> {
    const game = new TestGame(context.subject, await context.once(memberMap), trustsPlace);
    const name = game.members.WhackAMole?.name ?? "WhackAMole";
    const args = constructorArguments(game.members, attempts, size);
    await game.call(`new ${name}(${args.join(", ")})`, context.subject.create(...args));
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

  /** Makes these cells moles, or whacked moles, and says whether it could. */
  async mark(symbol: "M" | "W", cells: readonly Cell[], by?: "place" | "whack"): Promise<boolean> {
    const size = this.board.grid.length;
    let method = by && this.members[by] && by;
    for (const cell of cells) {
      if (method && (await this.invoke(method, cell)).ending !== "returned") method = undefined;
      if (cellAt(this.board, cell) !== symbol) await this.set("moleGrid", symbol, ...cell);
    }
    const moles = cellsWith(this.board.grid, "M").length;
    await this.setCounter("molesLeft", moles);
    return (
      isSquare(this.board.grid, size) && cells.every((cell) => cellAt(this.board, cell) === symbol)
    );
  }

  /** Puts a star in every cell whose symbol does not match `keeps`. */
  fill(keeps: RegExp): Promise<void> {
    const cells = cellsWhere(this.board.grid, (symbol) => !keeps.test(symbol));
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
    // A program with its own codes for cells would not understand an M.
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

/** The evidence, if a change to one row of a new grid shows in all rows. */
export async function sharesRows(context: MoleContext): Promise<MoleTurn | undefined> {
  const setup = (await context.once(constructions)).find(({ after }) => after.grid.length > 3);
  if (setup === undefined) return undefined;
  const game = await TestGame.make(context, setup);
  await game.set("moleGrid", "M", 2, 2);
  if (game.members.place && cellAt(game.board, [2, 2]) !== "M") await game.invoke("place", [2, 2]);
  const isShared =
    molesIn(game.board.grid).length >= game.board.grid.length &&
    new Set(game.board.grid).size === 1;
  return isShared ? game.last : undefined;
}

/** Whether `place` makes two calls on one cell look like more than one mole. */
export async function overcounts(context: MoleContext): Promise<boolean> {
  const [setup] = await context.once(usableSetups);
  if (setup === undefined || !context.hasFailed("mole/place")) return false;
  const game = await open(context, setup);
  await game.invoke("place", [2, 2]);
  const { returned, after } = await game.invoke("place", [2, 2]);
  return returned === true || (after.molesLeft ?? 0) > 1;
}

const SMALLEST = 5;
const PRINTS = ["printGrid", "printGridToUser"] as const;

/** A new game of each size that is tried. */
export async function constructions(context: MoleContext): Promise<(Setup & MoleTurn)[]> {
  const { moleGrid, WhackAMole } = await context.once(memberMap);
  const { attempts, gridDimension } = context.rules;
  const setups = [
    { attempts: Math.max(attempts, 10), size: gridDimension > SMALLEST ? gridDimension : 10 },
    { attempts: 17, size: SMALLEST },
    { attempts: 23, size: gridDimension === 13 ? 10 : 13 },
  ];
  const made: (Setup & MoleTurn)[] = [];
  for (const setup of WhackAMole && moleGrid ? setups : []) {
    if (!made.some(brokeLimit))
      made.push({ ...setup, ...(await TestGame.make(context, setup)).last });
  }
  return made;
}

/** The sizes at which methods are tried. A grid of the wrong size is used only if none is right. */
export async function usableSetups(context: MoleContext): Promise<Setup[]> {
  if (await context.once(sharesRows)) return [];
  const usable = (await context.once(constructions)).filter(
    ({ ending, after: { grid } }) =>
      ending === "returned" && isSquare(grid) && grid.length >= SMALLEST,
  );
  const right = usable.filter(({ size, after }) => after.grid.length === size);
  return right.length > 0 ? right : usable.slice(0, 1);
}

/**
 * Setting every cell to `*`, counting a cell as a mole once it is passed to `place`, or leaving
 * `molesLeft` as the constructor set it.
 */
export type Repair = "stars" | "trustsPlace" | "ownCount";

/** A new game with any stray moles and wrong counters reset. */
export async function open(context: MoleContext, setup: Setup, repair?: Repair): Promise<TestGame> {
  const game = await TestGame.make(context, setup, repair === "trustsPlace");
  if (repair !== "trustsPlace") await game.fill(repair === "stars" ? /\*/ : /[^MW]/);
  if (repair !== "ownCount") await game.setCounter("molesLeft", 0);
  await game.setCounter("attemptsLeft", setup.attempts);
  return game;
}

/**
 * The print methods that crash or change the game. Other code may call them, and would be blamed
 * for it, so they do nothing from here on.
 */
export async function harmfulPrints(
  context: MoleContext,
): Promise<Partial<Record<Method, Verdict>>> {
  const members = await context.once(memberMap);
  const [setup] = await context.once(usableSetups);
  const harmful: Partial<Record<Method, Verdict>> = {};
  const namesOf = (methods: readonly string[]): string[] =>
    methods.flatMap((method) => members[method as Method]?.name ?? []);
  context.subject.watch([], []);
  for (const method of PRINTS.filter((each) => members[each])) {
    if (setup === undefined) break;
    const game = await open(context, setup, "stars");
    await game.mark("M", [[1, 3]]);
    const verdict = judgeHarmless(await game.invoke(method));
    if (isFailed(verdict)) harmful[method] = verdict;
  }
  context.subject.watch(namesOf(["place", "whack", ...PRINTS]), namesOf(Object.keys(harmful)));
  return harmful;
}

export function judgeHarmless(call: MoleTurn): Verdict {
  const message =
    "Printing must not change the game; decide what to print without assigning to the fields.";
  return unlessReturned(call) ?? judgeBoard(call, message, call.before, call.after);
}
