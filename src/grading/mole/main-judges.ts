import { MOLE_RULES } from "../../mole/rules";
import { badEnding, hasBroken, hasEnded, type Run } from "../run";
import { quote, readLines } from "../text/lines";
import { failed, isFailed, judgeEach, PASSED, skipped, undecided, type Verdict } from "../verdict";
import type { Board } from "./board";
import { type Cell, cellsWith, normalize, type Rows, show } from "./cells";
import {
  judgeMoleCount,
  judgePrinted,
  judgeStandardSize,
  moleShown,
  namesAttempts,
} from "./grid-judges";
import { readGrids } from "./read-grids";

/** One move typed into `main`, or its start, and everything up to the next wait for input. */
export interface Turn extends Run {
  readonly board: Board;
  /** The cell of `moleGrid` that the move was aimed at. */
  readonly cell?: Cell | undefined;
}

/** One run of `main`. It stops when the game ends or the planned moves are used up. */
export interface Playthrough {
  readonly start: Turn;
  readonly moves: readonly Turn[];
  readonly planned: number;
  /** After giving up, what `printGrid` prints. */
  readonly ownGrid?: string | undefined;
}

const OFFERS_MORE =
  /play again|another (?:game|round)|new game|replay|restart|(?:key|enter) to (?:exit|quit|close)/i;

export const gridOf = ({ board }: Turn): Rows => normalize(board.grid ?? []);
export const lastTurn = ({ start, moves }: Playthrough): Turn => moves.at(-1) ?? start;

/** A program that only waits to hear "play again?" has ended its game. */
export function isOver(turn: Turn, start: Turn): boolean {
  const offersMore = OFFERS_MORE.test(turn.output) && !OFFERS_MORE.test(start.output);
  return hasEnded(turn) || (turn.ending === "waiting" && offersMore);
}

export function asksForMove(turn: Turn, start: Turn): boolean {
  return turn.ending === "waiting" && !isOver(turn, start);
}

function typed({ moves }: Playthrough): string {
  return moves.map((move) => move.input.replaceAll("\n", " ⏎ ")).join(" ⏎ ") || "(nothing typed)";
}

export function judgeSetup(starts: readonly Turn[]): Verdict {
  const verdict = judgeEach(starts, (start) => {
    if (hasBroken(start)) return badEnding(start, "a wait for the first move");
    const size = judgeStandardSize(gridOf(start), start.input);
    return size === PASSED ? judgeMoleCount(gridOf(start), start.input) : size;
  });
  const layouts = [...new Set(starts.map((start) => show(gridOf(start))))];
  if (isFailed(verdict) || layouts.length > 1) return verdict;
  return failed(
    "The moles are in the same places in every game; place them at random, without a fixed seed.",
    {
      input: `${starts.length} games`,
      expected: "different places",
      actual: `always\n${layouts[0]}`,
    },
  );
}

/** Whether some row or column never had a mole, in enough games that it should have. */
export function hasUnreachableCells(starts: readonly Turn[]): boolean {
  const moles = starts.flatMap((start) => cellsWith(gridOf(start), "M"));
  const covered = [0, 1].map((axis) => new Set(moles.map((cell) => cell[axis])).size);
  return moles.length >= 200 && Math.min(...covered) < MOLE_RULES.gridDimension;
}

export function judgeAnnouncement({ input, output }: Turn): Verdict {
  const lines = readLines(output);
  if (lines.some(({ text }) => namesAttempts(text))) return PASSED;
  return failed(
    `Before the first move, tell the player that there are ${MOLE_RULES.attempts} attempts.`,
    {
      input,
      expected: `a sentence with ${MOLE_RULES.attempts} in it`,
      actual: quote(lines),
    },
  );
}

export function judgeHiding(play: Playthrough): Verdict {
  if (play.start.ending !== "waiting") return skipped("mole/main-attempts");
  const turns = [play.start, ...play.moves];
  const shown = judgeEach(turns.entries(), ([index, turn]) => {
    // The last planned move ends the game, whether or not the program stops.
    const isLast = index > 0 && index === play.planned;
    if (isLast || !asksForMove(turn, play.start)) return undefined;
    const grid = readGrids(readLines(turn.output)).find(({ rows }) => rows.join("").includes("M"));
    return grid && moleShown(grid.rows, typed({ ...play, moves: play.moves.slice(0, index) }));
  });
  const moles = cellsWith(gridOf(play.start), "M");
  const opening = readLines(play.start.output).map(
    ({ text }) => ` ${text.match(/\d+/g)?.join(" ")} `,
  );
  const listed =
    moles.length > 1 &&
    moles.every(([x, y]) => opening.some((numbers) => numbers.includes(` ${x} ${y} `)));
  if (isFailed(shown) || !listed) return shown;
  return undecided(
    "Before the first move the program seems to print the coordinates of every mole. Read its output.",
  );
}

/** The game must go on until the last planned move, and end with it. */
function judgeEnd(play: Playthrough, expected: string, tooLate: string): Verdict {
  const last = lastTurn(play);
  const input = typed(play);
  if (hasBroken(last)) return badEnding({ ...last, input }, expected);
  if (play.moves.length < play.planned) {
    return failed("The game ended too early; check the condition of the main loop.", {
      input,
      expected,
      actual: `it ended after ${play.moves.length} moves`,
    });
  }
  return isOver(last, play.start)
    ? PASSED
    : failed(tooLate, { input, expected, actual: "it asks for another move" });
}

export function judgeWin(play: Playthrough): Verdict {
  const verdict = judgeEnd(
    play,
    "the game ends with the last mole",
    "End the main loop as soon as molesLeft is 0.",
  );
  if (!isFailed(verdict) || hasBroken(lastTurn(play))) return verdict;
  const missed = play.moves.find(
    (move) => move.cell && gridOf(move)[move.cell[0]]?.[move.cell[1]] === "M",
  );
  if (missed === undefined) return verdict;
  return failed(
    "A mole stayed although its cell was typed; accept every row and column, and pass them to whack.",
    {
      input: missed.input,
      expected: `a hit on moleGrid[${missed.cell?.join("][")}]`,
      actual: show(gridOf(missed)),
    },
  );
}

export function judgeAttempts(play: Playthrough): Verdict {
  return judgeEnd(
    play,
    `the game ends after ${MOLE_RULES.attempts} moves`,
    "End the main loop as soon as attemptsLeft is 0.",
  );
}

export function judgeGiveUp(play: Playthrough): Verdict {
  const ends = judgeEnd(
    play,
    "the whole grid, and the end of the game",
    "When both coordinates are -1, print the whole grid and leave the main loop.",
  );
  if (isFailed(ends)) return ends;
  const { output } = lastTurn(play);
  // Calling a faulty printGrid is right here: that fault has its own check.
  const own = play.ownGrid?.trim();
  if (own && output.includes(own)) return PASSED;
  const before = play.moves.at(-2) ?? play.start;
  return judgePrinted(
    output,
    gridOf(before),
    typed(play),
    "When the player gives up, show the whole grid with printGrid().",
  );
}
