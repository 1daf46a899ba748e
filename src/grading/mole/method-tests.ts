import { isObject } from "../../games/validate";
import { unlessReturned } from "../engine/bad-ending";
import { describeReturned, textOf } from "../engine/step";
import { failed, isFailed, isPassed, PASSED, skipped, type Verdict } from "../engine/verdict";
import { cellAt, expectedAfter, referenceGame } from "./board";
import { type Cell, isSquare } from "./cells";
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

function tryPlace(game: TestGame, end: number): Promise<Verdict> {
  return untilFailure([...molesFor(end), [1, 3], [end, end]], async (cell) => {
    const call = await game.invoke("place", cell);
    const isFree = cellAt(call.before, cell) !== "M";
    const message = isFree
      ? "On a free cell, put an M there, add one to molesLeft and return true."
      : "On a cell that has a mole, change nothing and return false.";
    const board =
      unlessReturned(call) ??
      judgeBoard(call, message, expectedAfter(call.before, "place", cell), call.after);
    if (!isPassed(board) || call.returned === isFree) return board;
    return failed(call, message, `returns ${isFree}`, `returns ${describeReturned(call)}`);
  });
}

async function tryWhack(game: TestGame, end: number): Promise<Verdict> {
  await game.mark("M", molesFor(end), "place");
  if (!holds(game, "M", molesFor(end), end)) return skipped("mole/place");
  const cells = whacksFor(end);
  return untilFailure(cells, async (cell) => {
    if (cell === cells.at(-1)) await game.setCounter("attemptsLeft", 1);
    const call = await game.invoke("whack", cell);
    const expected = expectedAfter(call.before, "whack", cell);
    const isHit = cellAt(call.before, cell) === "M";
    // The original assignment only says that the score rises, so `score += 10;` is right too.
    const score = isHit ? Math.max(expected.score ?? 0, call.after.score || 0) : expected.score;
    const message = isHit
      ? "On a hit, mark the cell W, raise the score, and take one from molesLeft and from attemptsLeft."
      : `On ${cellAt(call.before, cell) === "W" ? "a cell that was whacked before" : "an empty cell"}, take one from attemptsLeft and change nothing else.`;
    return unlessReturned(call) ?? judgeBoard(call, message, { ...expected, score }, call.after);
  });
}

async function tryPrint(method: Print, game: TestGame, end: number): Promise<Verdict> {
  const message =
    method === "printGrid"
      ? "Print every cell as *, M or W, one row on each line."
      : "Print W where a mole was whacked and * everywhere else, one row on each line.";
  const print = async (): Promise<Verdict> => {
    const call = await game.invoke(method);
    const harm = judgeHarmless(call);
    if (isFailed(harm)) return harm;
    const expected = referenceGame(call.before.grid)[method]().replaceAll(" ", "").split("\n");
    if (isObject(call.returned) && call.output === "") {
      return failed(call, message, "the grid as text", "it prints nothing, and returns an object");
    }
    return judgePrinted(call, textOf(call), expected, message);
  };
  await game.mark("M", molesFor(end), "place");
  if (!holds(game, "M", molesFor(end), end)) return skipped("mole/place");
  const verdict = await print();
  if (isFailed(verdict)) return verdict;
  const whacked = molesFor(end).slice(0, 3);
  await game.mark("W", whacked, "whack");
  return holds(game, "W", whacked, end) ? print() : skipped("mole/whack");
}

/** The test of each method, on a game whose last row and column is `end`. */
export const METHOD_TESTS: Readonly<
  Record<Method, (game: TestGame, end: number) => Promise<Verdict>>
> = {
  place: tryPlace,
  whack: tryWhack,
  printGrid: (game, end) => tryPrint("printGrid", game, end),
  printGridToUser: (game, end) => tryPrint("printGridToUser", game, end),
};
