import { GIVE_UP, type MoleRules } from "../../mole/rules";
import type { Context } from "../engine/check";
import { pressOn, promptOf } from "../engine/prompts";
import type { Recorded } from "../engine/recorder";
import { hasEnded, type Outcome } from "../engine/run";
import { joined, type Step } from "../engine/subject";
import { type Board, boardIn, boardsIn } from "./board";
import { type Cell, coordinatesOf, type Numbering, type Rows } from "./cells";
import { TestGame } from "./fixtures";
import type { MemberMap } from "./members";
import { molesIn } from "./moves";
import type { MoleContext, MoleSubject } from "./subject";

/** How a program wants its moves. */
export interface Dialect extends Numbering {
  /** A move as it is typed, with x and y for the numbers. */
  readonly form: string;
}

/** A cell to whack, or the form in which to give up. */
type Move = Cell | string;

/** A move, or the start of a game, and all that follows up to the next wait for input. */
interface Turn extends Recorded<Board> {
  /** The cell of `moleGrid` that the move was aimed at. */
  readonly cell?: Cell | undefined;
}

export interface Start extends Turn {
  /** What the program asked about the game before it made one. */
  readonly questions: readonly string[];
  /** The number of moles that the program set out to place. */
  readonly moles: number;
}

/** One run of `main`. It stops when the game ends or the planned moves are used up. */
export interface Playthrough {
  readonly start: Start;
  readonly moves: readonly Turn[];
  readonly planned: number;
}

const OFFERS_MORE =
  /play again|another (?:game|round)|new game|replay|restart|(?:key|enter) to (?:exit|quit|close)/i;
const MAX_QUESTIONS = 6;
const MAX_TRIES = 200;
const TOPICS: Readonly<Record<keyof MoleRules, RegExp>> = {
  attempts: /attempt|tries|turns|guess|chances|moves|whacks/i,
  gridDimension: /size|dimension|side|length|width|height|rows|columns|big|large/i,
  moles: /moles\b/i,
};

export const lastTurn = ({ start, moves }: Playthrough): Turn => moves.at(-1) ?? start;

/** A program that only waits to hear "play again?" has ended its game. */
function isOver(turn: Outcome, start: Outcome): boolean {
  const offerIn = (text: string): string | undefined =>
    text
      .split("\n")
      .findLast((line) => OFFERS_MORE.test(line))
      ?.replace(/\d/g, "");
  const offer = offerIn(turn.output);
  // The same words at the start are only instructions.
  const offersMore = offer !== undefined && offer !== offerIn(start.output);
  return hasEnded(turn) || (turn.ending === "waiting" && offersMore);
}

export const hasFinished = (play: Playthrough): boolean => isOver(lastTurn(play), play.start);

export function asksForMove(turn: Outcome, start: Outcome): boolean {
  return turn.ending === "waiting" && !isOver(turn, start);
}

/** Types moves into a student's `main`, as a player who can see the moles. */
export class Player {
  /** The opening of every game so far. */
  readonly starts: Start[] = [];
  readonly #context: Context<Required<MoleSubject>, MoleRules>;
  readonly #members: MemberMap;
  #game!: TestGame;

  constructor(context: MoleContext, members: MemberMap) {
    this.#context = context as Context<Required<MoleSubject>, MoleRules>;
    this.#members = members;
  }

  /**
   * Starts a game and makes the planned moves, for as long as the program asks for them. Unless the
   * attempts are under test, a game that was made with too few is given enough.
   */
  async play(
    dialect: Dialect,
    plan: (grid: Rows) => Move[],
    testsAttempts = false,
  ): Promise<Playthrough> {
    let start = await this.startGame();
    const planned = plan(start.after.grid);
    if (!testsAttempts && (start.after.attemptsLeft ?? Infinity) <= planned.length) {
      await this.#game.set("attemptsLeft", planned.length + 1);
      start = { ...start, after: this.#game.board };
    }

    const moves: Turn[] = [];
    for (const move of planned) {
      if (!asksForMove(moves.at(-1) ?? start, start)) break;
      const cell = typeof move === "string" ? undefined : move;
      moves.push({ ...(await this.#type(move, dialect, start)), cell });
    }
    return { start, moves, planned: planned.length };
  }

  /** A second line is typed only if the program still asks for it. */
  async #type(move: Move, dialect: Dialect, start: Start): Promise<Turn> {
    const [form, [x, y]] =
      typeof move === "string"
        ? [move, [GIVE_UP, GIVE_UP]]
        : [dialect.form, coordinatesOf(move, dialect)];
    const typed = form.replace("x", `${x}`).replace("y", `${y}`);
    const [first, second] = typed.split("\n") as [string, string?];
    const step = await this.#enter(first);
    return second !== undefined && asksForMove(step, start)
      ? this.#game.move([first, second], joined(step, await this.#enter(second)))
      : this.#game.move([first], step);
  }

  async #enter(line: string): Promise<Step> {
    const { subject } = this.#context;
    return pressOn(subject, await subject.type(line));
  }

  /** A program that crashes at only some starts is started again, so that luck hides nothing. */
  async startGame(): Promise<Start> {
    let start = await this.start();
    for (let tries = 1; start.ending === "threw" && tries < MAX_TRIES; tries++) {
      start = await this.start();
    }
    return start;
  }

  /** Starts `main`, and finds the game that it plays. */
  async start(): Promise<Start> {
    const { subject, rules } = this.#context;
    const { step, questions, typed } = await this.#setUp();
    // Of several games, the others are scratch copies or tests.
    const boards = boardsIn(step.state, this.#members);
    const fit = ({ grid, attemptsLeft }: Board): number =>
      4 * Math.sign(molesIn(grid).length) +
      2 * Math.sign(grid.length) +
      Number(attemptsLeft === rules.attempts);
    const best = Math.max(...boards.map(fit));
    let board = boards.findLast((each) => fit(each) === best) ?? { grid: [] };
    if (step.ending === "waiting" && boards.length > 0) await subject.focus(boards.indexOf(board));
    let moles = board.grid.join("").replace(/[^MW]/g, "").length;
    if (moles === 0 && step.ending === "waiting" && this.#context.hasFailed("mole/place")) {
      board = await this.#placeFor(step, board);
      moles = board.molesLeft || molesIn(board.grid).length;
    }
    this.#game = new TestGame(subject, this.#members);
    const turn = await this.#game.record(
      typed.length > 0 ? `the answers ${typed.join(" ⏎ ")}` : "",
      step,
    );
    const start = { ...turn, after: board, questions, moles };
    this.starts.push(start);
    return start;
  }

  /** Runs `main` up to its first move, answering questions about the game by the rules. */
  async #setUp(): Promise<{ step: Step; questions: string[]; typed: string[] }> {
    const { subject, rules } = this.#context;
    let last = await pressOn(subject, await subject.main());
    let step = last;
    const [questions, typed]: [string[], string[]] = [[], []];
    let topics: (keyof MoleRules)[] = [];
    while (last.ending === "waiting" && typed.length < MAX_QUESTIONS && this.#isSettingUp(last)) {
      const prompt = promptOf(last);
      // One question may ask for several numbers.
      if (prompt !== "") topics = topicsOf(prompt);
      const topic = topics.shift();
      const choice = /\by(?:es)?\b/i.test(prompt) ? "y" : /^\W*1\W/m.test(last.output) && "1";
      if (topic || prompt === "") questions.push(prompt || "a number");
      typed.push(topic || !choice ? `${rules[topic ?? "gridDimension"]}` : choice);
      last = await this.#enter(typed.at(-1) as string);
      step = joined(step, last);
    }
    return { step, questions, typed };
  }

  #isSettingUp(step: Step): boolean {
    const grids = boardsIn(step.state, this.#members).map(({ grid }) => grid.join(""));
    const asksForMoles = /(?:how many|number of) moles/i.test(promptOf(step));
    return !grids.some((grid) => (asksForMoles ? grid.includes("M") : grid !== ""));
  }

  /** Puts the moles where `main` asked a faulty `place` to put them. */
  async #placeFor({ calls }: Step, empty: Board): Promise<Board> {
    const { place, moleGrid } = this.#members;
    let board = empty;
    for (const { args } of calls.filter(({ name }) => name === place?.name)) {
      const { state } = await this.#context.subject.set(moleGrid?.name as string, "M", ...args);
      board = boardIn(state, this.#members);
    }
    return board;
  }
}

function topicsOf(prompt: string): (keyof MoleRules)[] {
  const at = (topic: keyof MoleRules): number =>
    prompt.slice(prompt.search(/(?<=^|[.!] )[^.!]*\W*$/)).search(TOPICS[topic]);
  return (Object.keys(TOPICS) as (keyof MoleRules)[])
    .filter((topic) => at(topic) >= 0)
    .sort((a, b) => at(a) - at(b));
}
