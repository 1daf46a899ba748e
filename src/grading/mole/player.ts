import { GIVE_UP, type MoleRules } from "../../mole/rules";
import type { Context } from "../engine/check";
import { promptOf, withoutNumbers } from "../engine/prompts";
import type { Recorded } from "../engine/recorder";
import { brokeLimit, hasBroken, hasEnded } from "../engine/run";
import { joined, type Step } from "../engine/subject";
import { typeLine } from "../engine/transcript";
import { type Board, boardsIn, cellAt } from "./board";
import {
  type Cell,
  cellsWith,
  coordinatesOf,
  NUMBERINGS,
  type Numbering,
  type Rows,
} from "./cells";
import { placedIn, TestGame } from "./fixtures";
import type { MemberMap } from "./members";
import { molesIn, spareMove } from "./moves";
import { Pauses } from "./pauses";
import { gridWithMoles } from "./read-grids";
import type { MoleContext, MoleSubject } from "./subject";

/** How a program wants its moves. */
export interface Dialect extends Numbering {
  /** A move as it is typed, with x and y for the numbers. */
  readonly form: string;
}

export const FIRST_DIALECT: Dialect = { form: "x\ny", ...NUMBERINGS[0] };

/** A cell to whack, or the form in which to give up. */
type Move = Cell | string;
type Plan = (grid: Rows) => Move[];

/** A move, or the start of a game, and all that follows up to the next wait for a move. */
export interface Turn extends Recorded<Board> {
  /** The cell of `moleGrid` that the move was aimed at. */
  readonly cell?: Cell | undefined;
  /** Whether the game acted on the move. */
  readonly isTaken?: boolean;
  /** The step at which the player replied to a pause, if there was one. */
  readonly pause?: Step | undefined;
}

export interface Start extends Turn {
  /** What the program printed before each reply. */
  readonly prompts: readonly string[];
  /** What came after the last reply. */
  readonly lastStep: Step;
  /** The number of moles that the program set out to place. */
  readonly moles: number;
}

/** One run of `main`. It stops when the game ends or the planned moves are used up. */
export interface Playthrough {
  readonly start: Start;
  readonly moves: readonly Turn[];
  readonly planned: number;
  /** Whether the program ended, or at least its game takes no more moves. */
  readonly isOver: boolean;
  /** What the program printed when it was offered a move after the last of `moves`. */
  readonly afterwards: string;
}

const MAX_TRIES = 200;
const MAX_REPLAYS = 60;

export const lastTurn = ({ start, moves }: Playthrough): Turn => moves.at(-1) ?? start;
export const hasGame = (start: Start): boolean => !hasBroken(start) && start.after.grid.length > 0;

/** Types moves into a student's `main`, as a player who can see the moles. */
export class Player {
  /** What to type before the first move. */
  replies: readonly string[] = [];
  dialect = FIRST_DIALECT;
  /** The prompts that ask for a number which the rules fix. */
  readonly questions: string[] = [];
  /** The opening of every game so far. */
  readonly starts: Start[] = [];
  readonly #context: Context<Required<MoleSubject>, MoleRules>;
  readonly #members: MemberMap;
  readonly #trustsPlace: boolean;
  readonly #pauses = new Pauses();
  #game!: TestGame;
  #replaysLeft = MAX_REPLAYS;
  /** Set once a program has hung on a line that it need not have understood. */
  #isFragile = false;

  constructor(context: MoleContext, members: MemberMap, trustsPlace: boolean) {
    this.#context = context as Context<Required<MoleSubject>, MoleRules>;
    this.#members = members;
    this.#trustsPlace = trustsPlace;
  }

  /** Starts a game and types the planned moves as they are, to see whether they are understood. */
  async tryMoves(plan: Plan): Promise<Playthrough> {
    const { start, planned } = await this.#begin(plan, false);
    const moves: Turn[] = [];
    for (const move of planned) if (start.ending === "waiting") moves.push(await this.#type(move));
    return { start, moves, planned: planned.length, isOver: false, afterwards: "" };
  }

  /** Plays the planned moves, and then one more to see whether the game is over. */
  async play(plan: Plan, testsAttempts = false): Promise<Playthrough> {
    const { start, planned } = await this.#begin(plan, testsAttempts);
    const extra = this.#isFragile ? [] : [spareMove(start.after.grid, planned)];
    const turns: Turn[] = [start];
    this.#pauses.noteTaken(start);
    for (const move of [...planned, ...extra]) {
      const previous = turns.at(-1) as Turn;
      if (previous.ending !== "waiting" || isNewGame(previous.before, previous.after)) break;
      const turn = await this.#type(move);
      turns.push(turn);
      const isDoubtful = turns.length > planned.length + 1 || !this.#pauses.asksForMove(previous);
      this.#isFragile ||= isDoubtful && brokeLimit(turn) && !turn.isTaken;
      if (turn.isTaken) this.#pauses.noteTaken(previous, previous.pause);
      else if (turn.cell && this.#mayRetry(previous)) return this.play(plan, testsAttempts);
    }
    // The program may have stopped only because of a reply that was a guess.
    const last = turns.at(-1) as Turn;
    if (last.pause && this.#mayRetry(last)) return this.play(plan, testsAttempts);
    return { start, planned: planned.length, ...this.#findEnd(turns, planned.length) };
  }

  #mayRetry(turn: Turn): boolean {
    if (this.#isFragile && !turn.pause) return false;
    return this.#pauses.noteStuck(turn.pause ?? turn) && this.#replaysLeft-- > 0;
  }

  /**
   * A program that still waits has ended its game if it said something new, such as "Play again?",
   * and took no move after that.
   */
  #findEnd(
    turns: readonly Turn[],
    planned: number,
  ): Pick<Playthrough, "moves" | "isOver" | "afterwards"> {
    const lastTaken = turns.findLastIndex(({ isTaken }) => isTaken);
    const said = new Set<string>();
    const end = turns.findIndex((turn, index) => {
      const lines = turn.output
        .split("\n")
        .map((line) => withoutNumbers(line).replaceAll("W", "*"));
      const saysNews = lines.some((line) => !said.has(line));
      for (const line of lines) said.add(line);
      const mayBeEnd = index === planned || (index < planned && !this.#pauses.asksForMove(turn));
      return turn.ending === "waiting" && index >= lastTaken && mayBeEnd && saysNews;
    });
    const count = end < 0 ? planned : end;
    const moves = turns.slice(1, count + 1);
    const isOver = end >= 0 || hasEnded(moves.at(-1) ?? (turns[0] as Turn));
    return { moves, isOver, afterwards: turns[count + 1]?.output ?? "" };
  }

  /** Unless the attempts are under test, a game that was made with too few is given enough. */
  async #begin(plan: Plan, testsAttempts: boolean): Promise<{ start: Start; planned: Move[] }> {
    const start = await this.startGame();
    const planned = plan(start.after.grid);
    if (testsAttempts || (start.after.attemptsLeft ?? Infinity) > planned.length) {
      return { start, planned };
    }
    await this.#game.set("attemptsLeft", planned.length + 1);
    return { start: { ...start, before: this.#game.board, after: this.#game.board }, planned };
  }

  async #type(move: Move): Promise<Turn> {
    const { subject } = this.#context;
    const cell = typeof move === "string" ? undefined : move;
    const [x, y] = cell ? coordinatesOf(cell, this.dialect) : [GIVE_UP, GIVE_UP];
    const form = cell ? this.dialect.form : (move as string);
    const [typed, steps]: [string[], Step[]] = [[], []];
    for (const line of form.replace("x", `${x}`).replace("y", `${y}`).split("\n")) {
      const last = steps.at(-1);
      // A program may give up at the first -1.
      if (last && (last.ending !== "waiting" || (!cell && gridWithMoles(last.output)))) break;
      typed.push(line);
      steps.push(await typeLine(subject, line));
    }
    const moved = steps.reduce(joined);
    const replies = this.#pauses.repliesAt(moved);
    let step = moved;
    for (const reply of replies) {
      if (step.ending !== "waiting") break;
      typed.push(reply);
      step = joined(step, await typeLine(subject, reply));
    }
    const turn = await this.#game.move(typed, step);
    const whack = this.#members.whack?.name;
    const spent = (turn.before.attemptsLeft ?? 0) - (turn.after.attemptsLeft ?? 0);
    const isTaken =
      cell !== undefined &&
      (turn.calls.some(({ name, isOwn }) => name === whack && isOwn) ||
        spent === 1 ||
        (cellAt(turn.before, cell) === "M" && cellAt(turn.after, cell) === "W"));
    return { ...turn, cell, isTaken, pause: replies.length > 0 ? moved : undefined };
  }

  /** A program that crashes at only some starts is started again, so that luck hides nothing. */
  async startGame(): Promise<Start> {
    let start = await this.start();
    // After a reply, the crash is more likely the reply's doing.
    const tries = this.replies.length > 0 ? 3 : MAX_TRIES;
    for (let count = 1; start.ending === "threw" && count < tries; count++) {
      start = await this.start();
    }
    return start;
  }

  /** Starts `main`, types the opening replies, and finds the game that it plays. */
  async start(): Promise<Start> {
    const { subject, rules, hasFailed } = this.#context;
    const steps = [await subject.main()];
    for (const reply of this.replies) {
      if (steps.at(-1)?.ending === "waiting") steps.push(await typeLine(subject, reply));
    }
    const step = steps.reduce(joined);
    // Of several games, the others are scratch copies or tests.
    const fits = boardsIn(step.state, this.#members).map(
      ({ grid, attemptsLeft }) =>
        4 * Math.sign(molesIn(grid).length) +
        2 * Math.sign(grid.length) +
        Number(attemptsLeft === rules.attempts),
    );
    const index = fits.lastIndexOf(Math.max(...fits));
    if (step.ending === "waiting" && index >= 0) await subject.focus(index);

    this.#game = new TestGame(subject, this.#members, this.#trustsPlace);
    const state = index < 0 ? [] : [(step.state as unknown[])[index]];
    const turn = await this.#game.start(this.replies.slice(0, steps.length - 1), {
      ...step,
      state,
    });
    let moles = turn.after.grid.join("").replace(/[^MW]/g, "").length;
    if (moles === 0 && step.ending === "waiting" && hasFailed("mole/place")) {
      await this.#game.putMoles(placedIn(step, this.#members));
      moles = this.#game.board.molesLeft || molesIn(this.#game.board.grid).length;
    }
    const [prompts, lastStep] = [steps.map(promptOf), steps.at(-1) as Step];
    const start = { ...turn, after: this.#game.board, prompts, lastStep, moles };
    this.starts.push(start);
    return start;
  }
}

/** Whether the program has set its game up again. */
function isNewGame(before: Board, after: Board): boolean {
  const whacked = ({ grid }: Board): number => cellsWith(grid, "W").length;
  return (
    (after.attemptsLeft ?? 0) > (before.attemptsLeft ?? 0) + 1 ||
    whacked(after) < whacked(before) - 1
  );
}
