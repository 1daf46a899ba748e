import { brokeLimit, unlessReturned } from "../engine/run";
import { describeReturned, type Step, textOf } from "../engine/subject";
import { failed, isFailed, PASSED, skipped, type Verdict } from "../engine/verdict";
import { cellAt, expectedAfter, referenceGame } from "./board";
import { type Cell, cellsWith, coordinatesOf, NUMBERINGS, type Numbering } from "./cells";
import {
  harmfulPrints,
  judgeHarmless,
  open,
  type Setup,
  type TestGame,
  usableSetups,
} from "./fixtures";
import { judgeBoard, judgePrinted } from "./grid-judges";
import { type Method, memberMap } from "./members";
import type { MoleContext } from "./subject";

type Print = "printGrid" | "printGridToUser";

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
/** Hits, misses and a repeat. Some moles are left, because a finished game may ignore calls. */
const whacksFor = (end: number): Cell[] => [
  [1, 3],
  [3, 1],
  [1, 3],
  [0, 0],
  [end, end],
  [2, 0],
  [0, 1],
  [end, 0],
];

/** Finds how the methods number the cells: by where `place` puts a mole, or else by `whack`. */
async function findNumbering(context: MoleContext, setup: Setup): Promise<Numbering> {
  const cell: Cell = [1, 3];
  const game = await open(context, setup);
  const moles = game.members.place
    ? cellsWith((await game.invoke("place", cell)).after.grid, "M")
    : [];
  const placing = NUMBERINGS.find(
    (each) => `${moles.map((mole) => coordinatesOf(mole, each))}` === `${cell}`,
  );
  return placing ?? (await whackNumbering(context, setup)) ?? NUMBERINGS[0];
}

/** The numbering in which `whack` changes the cell that it is aimed at. */
async function whackNumbering(context: MoleContext, setup: Setup): Promise<Numbering | undefined> {
  for (const numbering of (await context.once(memberMap)).whack ? NUMBERINGS : []) {
    const game = await open(context, setup);
    game.numbering = numbering;
    await game.mark("M", [
      [1, 3],
      [4, 0],
    ]);
    const call = await game.invoke("whack", [1, 3]);
    if (brokeLimit(call)) break;
    if (cellAt(call.before, [1, 3]) !== cellAt(call.after, [1, 3])) return numbering;
  }
  return undefined;
}

/** Makes calls until one goes wrong, since the game is no longer as it should be after that. */
async function untilFailure(
  cells: readonly Cell[],
  judge: (cell: Cell) => Promise<Verdict>,
): Promise<Verdict> {
  for (const cell of cells) {
    const verdict = await judge(cell);
    if (verdict !== PASSED) return verdict;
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
    if (board !== PASSED || call.returned === isFree) return board;
    return failed(call, message, `returns ${isFree}`, `returns ${describeReturned(call)}`);
  });
}

async function tryWhack(game: TestGame, end: number): Promise<Verdict> {
  if (!(await game.mark("M", molesFor(end), "place"))) return skipped("mole/place");
  return untilFailure(whacksFor(end), async (cell) => {
    const call = await game.invoke("whack", cell);
    const expected = expectedAfter(call.before, "whack", cell);
    const isHit = cellAt(call.before, cell) === "M";
    // The handout only says that the score rises, not by how much.
    const score = isHit ? Math.max(expected.score ?? 0, call.after.score || 0) : expected.score;
    const message = isHit
      ? "On a hit, mark the cell W, raise the score, and take one from molesLeft and from attemptsLeft."
      : "On a miss, take one from attemptsLeft and change nothing else.";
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
    return judgePrinted(call, textOf(call), expected, message);
  };
  if (!(await game.mark("M", molesFor(end), "place"))) return skipped("mole/place");
  const verdict = await print();
  if (isFailed(verdict)) return verdict;
  return (await game.mark("W", molesFor(end).slice(0, 3), "whack"))
    ? print()
    : skipped("mole/whack");
}

const METHOD_TESTS: Readonly<Record<Method, (game: TestGame, end: number) => Promise<Verdict>>> = {
  place: tryPlace,
  whack: tryWhack,
  printGrid: (game, end) => tryPrint("printGrid", game, end),
  printGridToUser: (game, end) => tryPrint("printGridToUser", game, end),
};

interface MethodResult {
  readonly method: Method;
  readonly size: number;
  readonly verdict: Verdict;
  /** The constructor did not fill the grid with `*`, and that showed in this method. */
  readonly neededStars: boolean;
  /** The method works on the moles that `place` keeps somewhere other than `moleGrid`. */
  readonly trustedPlace: boolean;
}

/** Tries each method on a new game of each size. */
export async function methodResults(context: MoleContext): Promise<MethodResult[]> {
  const [members, setups] = [await context.once(memberMap), await context.once(usableSetups)];
  const harmful = await context.once(harmfulPrints);
  if (setups[0] === undefined) return [];
  const numbering = await findNumbering(context, setups[0]);
  const results: MethodResult[] = [];
  for (const method of (Object.keys(METHOD_TESTS) as Method[]).filter((each) => members[each])) {
    for (const setup of setups) {
      let game: TestGame | undefined;
      const attempt = async (options = {}): Promise<Verdict> => {
        game = await open(context, setup, options);
        game.numbering = numbering;
        return METHOD_TESTS[method](game, game.board.grid.length - 1);
      };
      let verdict = harmful[method] ?? (await attempt());
      const isSlow = game !== undefined && brokeLimit(game.last);
      // A failure stands only if it is not due to the constructor, or to an M that the grader wrote.
      const mayRetry = (): boolean => isFailed(verdict) && game !== undefined && !isSlow;
      const fillers = game?.board.grid.join("").match(/[^*MW]/g) ?? [];
      let neededStars = false;
      if (mayRetry() && fillers[0]) {
        const showsFiller = textOf(game?.last as Step).split(fillers[0]).length > fillers.length;
        const filled = await attempt({ stars: true });
        neededStars = filled === PASSED || showsFiller;
        if (neededStars) verdict = filled;
      }
      const placeFailed = results.some((each) => each.method === "place" && isFailed(each.verdict));
      const trustedPlace =
        method !== "place" &&
        placeFailed &&
        mayRetry() &&
        (await attempt({ trustsPlace: true })) === PASSED;
      if (method === "whack" && mayRetry())
        verdict = await withNumbering(context, setup, numbering, verdict);
      results.push({
        method,
        size: setup.size,
        verdict: trustedPlace ? PASSED : verdict,
        neededStars,
        trustedPlace,
      });
      if (isSlow) break;
    }
  }
  return results;
}

/** Explains a failure of `whack` that comes of numbering the cells differently from `place`. */
async function withNumbering(
  context: MoleContext,
  setup: Setup,
  placing: Numbering,
  verdict: Verdict,
): Promise<Verdict> {
  const whacking = await whackNumbering(context, setup);
  if (whacking === undefined || whacking === placing) return verdict;
  const [place, whack] = [placing, whacking].map((each) => coordinatesOf([1, 3], each).join(", "));
  const message = `place(${place}) puts a mole in moleGrid[1][3], but it takes whack(${whack}) to change that cell. Number the cells the same way in both methods.`;
  return { ...verdict, message };
}

/** Whether the methods work on moles that `place` keeps somewhere other than `moleGrid`. */
export async function keepsMolesElsewhere({ once }: MoleContext): Promise<boolean> {
  return (await once(methodResults)).some((each) => each.trustedPlace);
}
