import { withoutNumbers } from "../engine/prompts";
import { brokeLimit, hasEnded } from "../engine/step";
import { cellAt, showsHit } from "./board";
import { cellsWith, type Rows } from "./cells";
import {
  type MainTurn,
  type Move,
  type Start,
  type StartedGame,
  startGame,
  typeMove,
} from "./main-turn";
import { spareMoves } from "./moves";
import type { Opening } from "./opening";
import { methodWatch } from "./repairs";
import type { MoleContext } from "./subject";
import { placedIn, type TestGame } from "./test-game";
import { Waits } from "./waits";

type Plan = (grid: Rows) => Move[];

/** One run of `main`. It stops when the game ends or the planned moves are used up. */
export interface MainRun {
  readonly start: Start;
  readonly moves: readonly MainTurn[];
  readonly planned: number;
  /** Whether the program ended, or at least its game takes no more moves. */
  readonly isOver: boolean;
  /** What happened when the program was offered a move after the last of `moves`. */
  readonly afterwards: MainTurn | undefined;
}

/** A prompt with a word that is never the same, such as "Move for player qzx:", is a new wait each time. */
const MAX_REPLAYS = 150;

/** In a program that offers another game, its `after` may already show the next one. */
export const lastTurn = ({ start, moves }: MainRun): MainTurn => moves.at(-1) ?? start;

/** Plays a student's `main`, as a player who can see the moles. */
export class Player {
  /** The opening of every game so far. */
  readonly starts: Start[] = [];
  readonly #context: MoleContext;
  readonly #opening: Opening;
  readonly #waits = new Waits();
  #replays = 0;
  /**
   * `while (!input.hasNext("[yn]")) {}` hangs on any other reply. A hang takes seconds, so the first
   * that a guess brings about ends the guessing.
   */
  #hasHungOnGuess = false;

  constructor(context: MoleContext, opening: Opening) {
    this.#context = context;
    this.#opening = opening;
  }

  start(): Promise<StartedGame> {
    return startGame(this.#context, this.#opening.replies, this.starts);
  }

  /**
   * Plays the planned moves. A game that is stuck at what may be a pause is played again, with other
   * replies. With `testsAttempts`, the game keeps the attempts that `main` gave it. `begun` is the
   * latest game, if that is to be played.
   */
  async play(plan: Plan, testsAttempts = false, begun?: StartedGame): Promise<MainRun> {
    const replay = ({ wait }: MainTurn): Promise<MainRun> => {
      this.#replays++;
      this.#waits.changeReplies(wait);
      return this.play(plan, testsAttempts);
    };
    const { game, start: opened } = begun ?? (await this.start());
    const planned = plan(opened.after.grid);
    if (opened.ending === "waiting") await this.#repair(game, testsAttempts ? 0 : planned.length);
    const start = { ...opened, before: game.board, after: game.board };
    this.#waits.prove(start.wait, []);

    const turns: MainTurn[] = [start];
    const spares = this.#hasHungOnGuess ? [] : spareMoves(start.after.grid, planned);
    for (const move of [...planned, ...spares]) {
      const previous = turns.at(-1) as MainTurn;
      const isSpare = turns.length > planned.length;
      if (previous.ending !== "waiting" || this.#isNewGame(previous, game)) break;
      const turn = await typeMove(game, move, this.#opening.dialect, this.#waits);
      turns.push(turn);
      const wasGuess = isSpare || !this.#waits.isProven(previous.wait);
      if (wasGuess && brokeLimit(turn) && !turn.isTaken) this.#hasHungOnGuess = true;
      if (wentOn(previous, turn)) this.#waits.prove(previous.wait, previous.replies);
      else if (this.#wasLost(turn) && this.#canReplay(previous)) return replay(previous);
      if (isSpare && turn.isTaken) break;
    }
    // At "Go on? (y/n)", a guessed Enter may be what ended the game.
    const last = turns.at(-1) as MainTurn;
    if (last.replies.length > 0 && this.#waits.isGuess(last.wait) && this.#canReplay(last)) {
      if (brokeLimit(last)) this.#hasHungOnGuess = true;
      return replay(last);
    }
    return { start, planned: planned.length, ...this.#findEnd(turns, planned.length) };
  }

  /** Keeps faults that have their own checks from spoiling a game of this many moves. */
  async #repair(game: TestGame, moves: number): Promise<void> {
    if (moves > 0 && (game.board.attemptsLeft ?? Infinity) <= moves) {
      await game.set("attemptsLeft", moves + 1);
    }
    // A muted print method may have been the one to fill the grid, with `moleGrid[x][y] = '*';`.
    const { muted } = await this.#context.once(methodWatch);
    if (muted.length > 0) await game.starOver(/[^*MW]/);
  }

  /** Whether a move did not reach its cell, as when a pause has used up one of its lines. */
  #wasLost({ cell, before, isTaken }: MainTurn): boolean {
    if (cell === undefined) return false;
    const hadToHit = cellAt(before, cell) === "M" && !this.#context.hasFailed("mole/whack");
    return !isTaken || hadToHit;
  }

  /** Whether the wait at the end of this turn is worth another game. */
  #canReplay({ wait, replies }: MainTurn): boolean {
    const mayGuess = replies.length > 0 || !this.#hasHungOnGuess;
    return mayGuess && this.#replays < MAX_REPLAYS && this.#waits.hasOtherReplies(wait);
  }

  /** Whether the program has set its game up again, as in `do { … } while (playAgain());`. */
  #isNewGame(turn: MainTurn, { members }: TestGame): boolean {
    const { before, after, isTaken } = turn;
    const whacked = (grid: Rows): number => cellsWith(grid, "W").length;
    const isStart = "prompts" in turn;
    return (
      (after.attemptsLeft ?? 0) > (before.attemptsLeft ?? 0) + 1 ||
      whacked(after.grid) < whacked(before.grid) - 1 ||
      (!isStart && !isTaken && placedIn(turn, members).length >= this.#context.rules.moles)
    );
  }

  /**
   * A program that still waits has ended its game if it said something new, such as "Play again?",
   * and took no move after that.
   */
  #findEnd(
    turns: readonly MainTurn[],
    planned: number,
  ): Pick<MainRun, "moves" | "isOver" | "afterwards"> {
    const lastTaken = turns.findLastIndex(({ isTaken }) => isTaken);
    const end = turns.findIndex((turn, index) => {
      if (turn.ending !== "waiting" || index < lastTaken || index > planned) return false;
      const mayBeEnd = index === planned || this.#mayEndEarly(turn, turns[index + 1]);
      return mayBeEnd && saysNews(turn, turns.slice(0, index));
    });
    const count = end < 0 ? planned : end;
    const moves = turns.slice(1, count + 1);
    const isOver = end >= 0 || hasEnded(moves.at(-1) ?? (turns[0] as MainTurn));
    return { moves, isOver, afterwards: turns[count + 1] };
  }

  #mayEndEarly(turn: MainTurn, next: MainTurn | undefined): boolean {
    // Giving up is never a move taken, so it does not show that the game was over before it.
    if (next && next.cell === undefined) return false;
    return turn.replies.length > 0 || !this.#waits.isProven(turn.wait);
  }
}

/**
 * Whether a move shows that the wait before it was answered rightly. After the needless reply "1",
 * the move "3 4" is taken as (1, 3), so only a hit proves a reply.
 */
const wentOn = (previous: MainTurn, turn: MainTurn): boolean =>
  previous.replies.length > 0 ? showsHit(turn) : turn.isTaken;

/** Whether a turn printed a line that no earlier one did. Numbers and grids change with every move. */
function saysNews(turn: MainTurn, earlier: readonly MainTurn[]): boolean {
  const linesOf = ({ output }: MainTurn): string[] =>
    output.split("\n").map((line) => withoutNumbers(line).replaceAll("W", "*"));
  const said = new Set(earlier.flatMap(linesOf));
  return linesOf(turn).some((line) => !said.has(line));
}
