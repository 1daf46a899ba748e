import { isObject } from "../../games/validate";
import { unlessReturned } from "../engine/bad-ending";
import { describeReturned, textOf } from "../engine/step";
import { about } from "../engine/tally";
import {
  failed,
  isFailed,
  isPassed,
  PASSED,
  skipped,
  type Verdict,
  worst,
} from "../engine/verdict";
import { cellAt, expectedAfter } from "./board";
import { type Cell, isSquare, normalize } from "./cells";
import { cellFacts, gridFacts } from "./facts";
import { judgeBoard, judgePrinted } from "./grid-judges";
import type { Method, Print } from "./members";
import { judgeHarmless } from "./repairs";
import type { TestGame } from "./test-game";

/** Mole positions that touch all four edges and are not symmetric, so that swapped x and y show. */
const molesFor = (end: number): Cell[] => [
  [1, 3],
  [0, 0],
  [end, end],
  [0, end],
  [end, 1],
  [2, 0],
  [3, 2],
];
/** Hidden moles that follow a W in its row and in its column. */
const BESIDE_WHACKED: Cell[] = [
  [0, 1],
  [1, 0],
];
/** Hits, misses, a repeat, and a hit for the last attempt. Some moles are left, because a finished game may ignore calls. */
const whacksFor = (end: number): Cell[] => [
  [1, 3],
  [3, 1],
  [1, 3],
  [0, 0],
  [end, end],
  [2, 0],
  [0, 1],
  [end, 0],
  [3, 2],
];

/** Whether the grid still has its size, and has this symbol in these cells. */
const holds = ({ board }: TestGame, symbol: string, cells: readonly Cell[], end: number): boolean =>
  isSquare(board.grid, end + 1) && cells.every((cell) => cellAt(board, cell) === symbol);

/** Puts moles on some cells, and whacks some. Returns a skip if the game does not let it. */
async function prepare(
  game: TestGame,
  moles: readonly Cell[],
  whacked: readonly Cell[] = [],
): Promise<Verdict | undefined> {
  const end = game.board.grid.length - 1;
  await game.mark("M", moles, "place");
  if (!holds(game, "M", moles, end)) return skipped("mole/place");
  await game.mark("W", whacked, "whack");
  return holds(game, "W", whacked, end) ? undefined : skipped("mole/whack");
}

/** Makes calls until one goes wrong, since the game is no longer as it should be after that. */
async function untilFailure(
  cells: readonly Cell[],
  judge: (cell: Cell) => Promise<Verdict>,
): Promise<Verdict> {
  for (const cell of cells) {
    const verdict = await judge(cell);
    if (!isPassed(verdict)) return verdict;
  }
  return PASSED;
}

async function judgePlace(game: TestGame, cell: Cell): Promise<Verdict> {
  const call = await game.invoke("place", cell);
  const isFree = cellAt(call.before, cell) !== "M";
  const message = isFree
    ? "On a free cell, put an M there, add one to molesLeft and return true."
    : "On a cell that has a mole, change nothing and return false.";
  const board =
    unlessReturned(call) ??
    judgeBoard(call, message, expectedAfter(call.before, "place", cell), call.after);
  const verdict =
    !isPassed(board) || call.returned === isFree
      ? board
      : failed(call, message, `returns ${isFree}`, `returns ${describeReturned(call)}`);
  return about(cellFacts(call.before, cell), verdict);
}

async function judgeWhack(game: TestGame, cell: Cell, isLastAttempt = false): Promise<Verdict> {
  if (isLastAttempt) await game.setCounter("attemptsLeft", 1);
  const call = await game.invoke("whack", cell);
  const expected = expectedAfter(call.before, "whack", cell);
  const isHit = cellAt(call.before, cell) === "M";
  // The original assignment only says that the score rises, so `score += 10;` is right too.
  const score = isHit ? Math.max(expected.score ?? 0, call.after.score || 0) : expected.score;
  const message = isHit
    ? "On a hit, mark the cell W, raise the score, and take one from molesLeft and from attemptsLeft."
    : `On ${cellAt(call.before, cell) === "W" ? "a cell that was whacked before" : "an empty cell"}, take one from attemptsLeft and change nothing else.`;
  const verdict =
    unlessReturned(call) ?? judgeBoard(call, message, { ...expected, score }, call.after);
  return about(cellFacts(call.before, cell), verdict);
}

async function judgePrint(game: TestGame, method: Print): Promise<Verdict> {
  const showsAll = method === "printGrid";
  const message = showsAll
    ? "Print every cell as *, M or W, one row on each line."
    : "Print W where a mole was whacked and * everywhere else, one row on each line.";
  const call = await game.invoke(method);
  const expected = normalize(call.before.grid).map((row) =>
    showsAll ? row : row.replaceAll("M", "*"),
  );
  const shown =
    isObject(call.returned) && call.output === ""
      ? failed(call, message, "the grid as text", "it prints nothing, and returns an object")
      : judgePrinted(call, textOf(call), expected, message);
  return about(gridFacts(call.before), worst([judgeHarmless(call), shown]) as Verdict);
}

/** Tests a method by many calls on one game. */
export async function testMethod(method: Method, game: TestGame): Promise<Verdict> {
  const end = game.board.grid.length - 1;
  const moles = molesFor(end);
  if (method === "place") {
    return untilFailure([...moles, [1, 3], [end, end]], (cell) => judgePlace(game, cell));
  }
  const skip = await prepare(game, moles);
  if (skip) return skip;
  if (method === "whack") {
    const cells = whacksFor(end);
    return untilFailure(cells, (cell) => judgeWhack(game, cell, cell === cells.at(-1)));
  }
  const verdict = await judgePrint(game, method);
  if (isFailed(verdict)) return verdict;
  return (await prepare(game, BESIDE_WHACKED, moles.slice(0, 3))) ?? judgePrint(game, method);
}

type SmallTest = (game: TestGame) => Promise<Verdict>;

/** Tests of one call each, for a new game each. They show when a faulty method goes wrong. */
export function smallTests(method: Method, size: number): SmallTest[] {
  const lines = [1, 2, 0, size - 1];
  const cells = lines.flatMap((x) => lines.map((y): Cell => [x, y]));
  const after =
    (moles: Cell[], whacked: Cell[], judge: SmallTest): SmallTest =>
    async (game) =>
      (await prepare(game, moles, whacked)) ?? judge(game);
  return cells.flatMap((cell) => {
    // A game with no mole left may ignore calls, so the tests of `whack` have a second one.
    const spare: Cell = [cell[0], 3];
    if (method === "place") {
      return [[], [cell]].map((moles) => after(moles, [], (game) => judgePlace(game, cell)));
    }
    if (method === "whack") {
      const whack = (game: TestGame) => judgeWhack(game, cell);
      return [
        after([cell, spare], [], whack),
        after([spare], [], whack),
        after([cell, spare], [cell], whack),
        after([cell, spare], [], (game) => judgeWhack(game, cell, true)),
      ];
    }
    const print = (game: TestGame) => judgePrint(game, method);
    return [
      after([cell], [], print),
      after([cell], [cell], print),
      after([cell, spare], [], print),
      after([cell, spare], [cell], print),
    ];
  });
}
