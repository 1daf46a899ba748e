import type { MoleRules } from "../../mole/rules";
import type { CheckOf, Context } from "../engine/check";
import { type Recorded, Recorder } from "../engine/recorder";
import { type Board, boardIn, cellAt } from "./board";
import {
  type Cell,
  cellsWhere,
  cellsWith,
  coordinatesOf,
  isSquare,
  NUMBERINGS,
  type Numbering,
} from "./cells";
import { findMembers, type MemberMap } from "./members";
import type { MoleSubject } from "./subject";

export type MoleContext = Context<MoleSubject, MoleRules>;
export type MoleCheck = CheckOf<MoleSubject, MoleRules>;
export type Method = "place" | "whack" | "printGrid" | "printGridToUser";

/** The arguments of a new game. */
export interface Setup {
  readonly attempts: number;
  readonly size: number;
}

export type MethodCall = Recorded<Board>;

export const declaredMembers = ({ subject }: MoleContext): ReturnType<MoleSubject["members"]> =>
  subject.members();

export const memberMap = async (context: MoleContext): Promise<MemberMap> =>
  findMembers((await context.once(declaredMembers)) ?? []);

/** A student's game, on which one method is tried. The grader sets fields where others fail to. */
export class TestGame extends Recorder<Board, MoleSubject> {
  numbering: Numbering = NUMBERINGS[0];
  readonly members: MemberMap;

  constructor(subject: MoleSubject, members: MemberMap) {
    super(subject, ({ state }) => boardIn(state, members));
    this.members = members;
  }

  static async make(context: MoleContext, { attempts, size }: Setup): Promise<TestGame> {
    const game = new TestGame(context.subject, await context.once(memberMap));
    const { name, shape } = game.members.WhackAMole ?? {};
    const args = shape === 2 ? [attempts, size] : [size];
    await game.call(`new ${name}(${args.join(", ")})`, context.subject.create(...args));
    return game;
  }

  get board(): Board {
    return this.last.after;
  }

  invoke(method: Method, cell?: Cell): Promise<MethodCall> {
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

  /** Puts a star in every cell that holds none of these symbols. */
  async fill(keeps: RegExp): Promise<void> {
    const cells = cellsWhere(this.board.grid, (symbol) => !keeps.test(symbol));
    const name = this.members.moleGrid?.name as string;
    for (const cell of cells.slice(1)) await this.subject.set(name, "*", ...cell);
    if (cells[0]) {
      await this.call(`${name} is filled with '*'`, this.subject.set(name, "*", ...cells[0]));
    }
  }

  async setCounter(counter: "molesLeft" | "attemptsLeft", value: number): Promise<void> {
    if ((this.board[counter] ?? value) !== value) await this.set(counter, value);
  }

  async set(role: keyof MemberMap, value: number | string, ...at: number[]): Promise<void> {
    const name = this.members[role]?.name as string;
    const step = await this.subject.set(name, value, ...at);
    const label = `${name}${at.map((index) => `[${index}]`).join("")} = ${at.length > 0 ? `'${value}'` : value}`;
    // A read-only field stays as it was, so there is nothing to record.
    if (step.returned === true) await this.record(label, step);
  }
}
