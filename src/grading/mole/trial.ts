import type { MoleRules } from "../../mole/rules";
import type { CheckOf, Context } from "../engine/check";
import type { Run } from "../engine/run";
import { type Act, session } from "../engine/session";
import type { Step } from "../engine/subject";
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

export interface MethodCall extends Step, Run {
  readonly before: Board;
  readonly after: Board;
}

export const declaredMembers = ({ subject }: MoleContext): ReturnType<MoleSubject["members"]> =>
  subject.members();

export const memberMap = async (context: MoleContext): Promise<MemberMap> =>
  findMembers((await context.once(declaredMembers)) ?? []);

/** A student's game, on which methods are tried. What another method should do is set by hand. */
export class Trial {
  last!: MethodCall;
  numbering: Numbering = NUMBERINGS[0];
  readonly members: MemberMap;
  readonly #subject: MoleSubject;
  readonly #act: Act;

  private constructor(subject: MoleSubject, members: MemberMap) {
    this.members = members;
    this.#subject = subject;
    this.#act = session(subject);
  }

  static async make(context: MoleContext, { attempts, size }: Setup): Promise<Trial> {
    const trial = new Trial(context.subject, await context.once(memberMap));
    const { name, shape } = trial.members.WhackAMole ?? {};
    const args = shape === 2 ? [attempts, size] : [size];
    await trial.#do(`new ${name}(${args.join(", ")})`, context.subject.create(...args));
    return trial;
  }

  get board(): Board {
    return this.last.after;
  }

  call(method: Method, cell?: Cell): Promise<MethodCall> {
    const name = this.members[method]?.name as string;
    const args = cell ? coordinatesOf(cell, this.numbering) : [];
    return this.#do(`${name}(${args.join(", ")})`, this.#subject.call(name, ...args));
  }

  /** Makes these cells moles, or whacked moles, and says whether it could. */
  async mark(symbol: "M" | "W", cells: readonly Cell[], by?: "place" | "whack"): Promise<boolean> {
    const size = this.board.grid.length;
    let method = by && this.members[by] && by;
    for (const cell of cells) {
      if (method && (await this.call(method, cell)).ending !== "returned") method = undefined;
      if (cellAt(this.board, cell) !== symbol) await this.#set("moleGrid", symbol, ...cell);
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
    for (const cell of cells.slice(1)) await this.#subject.set(name, "*", ...cell);
    if (cells[0]) {
      await this.#do(`${name} is filled with '*'`, this.#subject.set(name, "*", ...cells[0]));
    }
  }

  async setCounter(counter: "molesLeft" | "attemptsLeft", value: number): Promise<void> {
    if ((this.board[counter] ?? value) !== value) await this.#set(counter, value);
  }

  async #set(role: keyof MemberMap, value: number | string, ...at: number[]): Promise<void> {
    const name = this.members[role]?.name as string;
    const step = await this.#subject.set(name, value, ...at);
    const label = `${name}${at.map((index) => `[${index}]`).join("")} = ${at.length > 0 ? `'${value}'` : value}`;
    // A language may refuse, and then nothing was done.
    if (step.returned === true) await this.#do(label, Promise.resolve(step));
  }

  async #do(label: string, step: Promise<Step>): Promise<MethodCall> {
    const run = await this.#act(label, step);
    const after = boardIn(run.state, this.members);
    this.last = { ...run, before: this.last?.after ?? after, after };
    return this.last;
  }
}
