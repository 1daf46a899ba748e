import { GIVE_UP } from "../../games/mole/rules";
import { promptOf } from "../engine/prompts";
import { hasBroken, joined, type Step } from "../engine/step";
import type { Subject } from "../engine/subject";
import { typeLine } from "../engine/transcript";
import { type Board, boardsIn, cellAt } from "./board";
import { type Cell, coordinatesOf, molesIn, type Numbering } from "./cells";
import { memberMap } from "./member-map";
import { keepsMolesElsewhere, methodResults } from "./methods";
import { gridsWithMoles } from "./read-grids";
import { methodWatch } from "./repairs";
import type { MoleContext, MoleSubject } from "./subject";
import { type MoleTurn, placedIn, TestGame } from "./test-game";
import type { Waits } from "./waits";

/** How a program wants its moves: in which form, and in which numbering. */
export interface Dialect extends Numbering {
  /** A move as it is typed, with x and y for the numbers. */
  readonly form: string;
}

/** A cell to whack, or the form in which to give up. */
export type Move = Cell | string;

/** A move, or the start of a game, and all that follows up to the next wait for a move. */
export interface MainTurn extends MoleTurn {
  /** The cell of `moleGrid` that the move was aimed at. */
  readonly cell?: Cell | undefined;
  /** Whether the game acted on the move. */
  readonly isTaken: boolean;
  /** What the last line of the move, or of the opening, led to. The turn's own `output` also has any "Column:" before it. */
  readonly wait: Step;
  /** What was typed at that wait, if it was taken for a pause. */
  readonly replies: readonly string[];
}

export interface Start extends MainTurn {
  /** What the program asked before each of the opening's replies. */
  readonly prompts: readonly string[];
  /** The number of moles that the program set out to place. */
  readonly moles: number;
}

/** One run of `main`, which has had its opening replies. */
export interface StartedGame {
  readonly start: Start;
  readonly game: TestGame;
}

const MAX_TRIES = 200;
/** After a reply, a crash is more likely the reply's doing. */
const MAX_TRIES_WITH_REPLIES = 3;

export const hasGame = (start: Start): boolean => !hasBroken(start) && start.after.grid.length > 0;

/** Starts `main`, types the opening replies, and finds the game that it plays. */
export async function startOnce(
  context: MoleContext,
  replies: readonly string[],
): Promise<StartedGame> {
  const { once, rules, hasFailed } = context;
  const subject = context.subject as Required<MoleSubject>;
  const members = await once(memberMap);
  const game = new TestGame(subject, members, {
    trustsPlace: keepsMolesElsewhere(await once(methodResults)),
  });
  const steps = await typeAll(subject, replies, await subject.main(await once(methodWatch)));
  const step = steps.reduce(joined);
  const index = indexOfPlayed(boardsIn(step.state, members), rules.attempts);
  if (step.ending === "waiting" && index >= 0) subject.focus(index);

  const state = index < 0 ? [] : [(step.state as unknown[])[index]];
  const opened = await game.start(replies.slice(0, steps.length - 1), { ...step, state });
  // Moles that `main` has whacked by itself count as placed.
  let moles = opened.after.grid.join("").replace(/[^MW]/g, "").length;
  if (moles === 0 && step.ending === "waiting" && hasFailed("mole/place")) {
    await game.putMoles(placedIn(step, members));
    moles = game.board.molesLeft || molesIn(game.board.grid).length;
  }
  const turn = { ...opened, after: game.board, isTaken: false, replies: [] };
  return {
    game,
    start: { ...turn, wait: steps.at(-1) as Step, prompts: steps.map(promptOf), moles },
  };
}

/** `place(nextInt(11), nextInt(11))` crashes at only some starts. Then another is made, so that luck hides nothing. */
export async function startGame(
  context: MoleContext,
  replies: readonly string[],
  starts: Start[] = [],
): Promise<StartedGame> {
  const maxTries = replies.length > 0 ? MAX_TRIES_WITH_REPLIES : MAX_TRIES;
  for (let tries = 1; ; tries++) {
    const run = await startOnce(context, replies);
    starts.push(run.start);
    if (run.start.ending !== "threw" || tries === maxTries) return run;
  }
}

/** A `main` may also make `new WhackAMole(3, 3)` to try it out. The last of the likeliest games is played. */
function indexOfPlayed(boards: readonly Board[], attempts: number): number {
  const signs = [
    ({ grid }: Board) => molesIn(grid).length > 0,
    ({ grid }: Board) => grid.length > 0,
    ({ attemptsLeft }: Board) => attemptsLeft === attempts,
  ];
  let likeliest = boards;
  for (const sign of signs) if (likeliest.some(sign)) likeliest = likeliest.filter(sign);
  return boards.indexOf(likeliest.at(-1) as Board);
}

/** Types one move, and the replies to a pause after it. */
export async function typeMove(
  game: TestGame,
  move: Move,
  dialect: Dialect,
  waits?: Waits,
): Promise<MainTurn> {
  const { subject, members } = game;
  const cell = typeof move === "string" ? undefined : move;
  const [x, y] = cell ? coordinatesOf(cell, dialect) : [GIVE_UP, GIVE_UP];
  const form = typeof move === "string" ? move : dialect.form;
  const [first = "", ...rest] = form.replace("x", `${x}`).replace("y", `${y}`).split("\n");
  const begun = await typeLine(subject, first);
  // `if (x == -1) { printGrid(); break; }` never reads the second -1.
  const gaveUpAtOnce = !cell && gridsWithMoles(begun.output).length > 0;
  const steps = await typeAll(subject, gaveUpAtOnce ? [] : rest, begun);
  const lines = [first, ...rest].slice(0, steps.length);

  const wait = steps.pop() as Step;
  const replies = (wait.ending === "waiting" && waits?.repliesAt(wait)) || [];
  steps.push(...(await typeAll(subject, replies, wait)));
  const typed = [...lines, ...replies].slice(0, steps.length);
  const turn = await game.move(typed, steps.reduce(joined));
  const isTaken = cell !== undefined && tookMove(turn, cell, members.whack?.name);
  return { ...turn, cell, isTaken, wait, replies };
}

/** The first step and those that these lines lead to, for as long as the program waits. */
async function typeAll(subject: Subject, lines: readonly string[], first: Step): Promise<Step[]> {
  const steps = [first];
  for (const line of lines) {
    if (steps.at(-1)?.ending === "waiting") steps.push(await typeLine(subject, line));
  }
  return steps;
}

function tookMove({ calls, before, after }: MoleTurn, cell: Cell, whack?: string): boolean {
  if (cellAt(before, cell) === "M" && cellAt(after, cell) === "W") return true;
  const whacks = calls.filter(({ name, isOwn }) => name === whack && isOwn);
  // After `Number("y")`, JavaScript goes on to `whack(NaN, NaN)`, which is no move.
  if (whacks.length > 0) return whacks.some(({ args }) => args.slice(0, 2).every(Number.isInteger));
  return (before.attemptsLeft ?? 0) - (after.attemptsLeft ?? 0) === 1;
}
