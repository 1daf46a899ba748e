import type { Cell } from "../../grading/mole/cells";
import { asksForMove, isOver, type Playthrough, type Turn } from "../../grading/mole/main-judges";
import type { Names } from "../../grading/mole/members";
import { GIVE_UP } from "../../mole/rules";
import type { Answer, Probe } from "../java/probe";
import { coordinatesOf, type Numbering, readBoard } from "./mole-board";

/** How a program wants its moves. */
export interface Dialect extends Numbering {
  /** A move as it is typed, with x and y for the numbers. */
  readonly form: string;
}

/** A cell to whack, or the form in which to give up. */
type Move = Cell | string;

/** "Press Enter to start", or a question for the player's name, may come before the game. */
const PAUSE =
  /\b(?:press|hit) (?:the )?\W?(?:enter|return|any)\b.{0,20}\bto (?:start|begin|play|continue)\b|\byour name\b/i;
const MAX_PAUSES = 2;

/** Types moves into a student's `main`, as a player who can see the moles. */
export class Player {
  /** The opening of every game so far. */
  readonly starts: Turn[] = [];
  readonly #probe: Probe;
  readonly #className: string;
  readonly #names: Names;
  /** Which of the watched objects is the game in play. */
  #game = 0;

  constructor(probe: Probe, className: string, names: Names) {
    this.#probe = probe;
    this.#className = className;
    this.#names = names;
  }

  /** Starts a game and makes the planned moves, for as long as the program asks for them. */
  async play(dialect: Dialect, plan: (start: Turn) => Move[]): Promise<Playthrough> {
    const start = await this.start();
    const planned = plan(start);
    const moves: Turn[] = [];
    let turn = start;
    for (const move of planned) {
      if (!asksForMove(turn, start)) break;
      const isCell = typeof move !== "string";
      const [x, y] = isCell ? coordinatesOf(move, dialect) : [GIVE_UP, GIVE_UP];
      const text = (isCell ? dialect.form : move).replace("x", `${x}`).replace("y", `${y}`);
      turn = { ...(await this.#type(text, start)), cell: isCell ? move : undefined };
      moves.push(turn);
    }
    const play = { start, moves, planned: planned.length };
    if (typeof planned.at(-1) !== "string" || !isOver(turn, start) || !this.#names.printGrid) {
      return play;
    }
    const own = await this.#probe.next("", "call", this.#game, this.#names.printGrid);
    return { ...play, ownGrid: own.run.output };
  }

  async #type(text: string, start: Turn): Promise<Turn> {
    let turn: Turn | undefined;
    for (const line of text.split("\n")) {
      if (turn && !asksForMove(turn, start)) break;
      turn = this.#turn(await this.#probe.next(text, "type", line), turn);
    }
    return turn as Turn;
  }

  async start(): Promise<Turn> {
    const input = "starting the program";
    let start: Turn | undefined;
    let answer = await this.#probe.fresh(input, "main", this.#className);
    for (let pauses = 0; ; pauses++) {
      const boards = answer.objects.map((fields) => readBoard(fields, this.#names));
      const withMoles = boards.findLastIndex((board) => board.grid?.join("").includes("M"));
      this.#game = withMoles >= 0 ? withMoles : boards.length - 1;
      start = this.#turn(answer, start);
      const isPause = withMoles < 0 || PAUSE.test(answer.run.output);
      if (answer.run.ending !== "waiting" || !isPause || pauses === MAX_PAUSES) break;
      const next = await this.#probe.next(input, "type", "");
      if (next.run.ending !== "waiting") break;
      answer = next;
    }
    this.starts.push(start);
    return start;
  }

  /** `earlier` is the part of the same turn that came before a line was typed. */
  #turn({ run, objects }: Answer, earlier?: Turn): Turn {
    const output = (earlier?.output ?? "") + run.output;
    return { ...run, output, board: readBoard(objects[this.#game], this.#names) };
  }
}
