import { WhackAMole } from "../../mole/whack-a-mole";
import type { CheckId } from "../checks";
import { type Run, unlessReturned } from "../run";
import {
  type Findings,
  failed,
  isFailed,
  judgeEach,
  notesOf,
  PASSED,
  skipped,
  type Verdict,
} from "../verdict";
import {
  type Board,
  COUNTERS,
  expectedAfter,
  type Method,
  referenceGame,
  type SoundBoard,
} from "./board";
import { type Cell, isSquare, normalize, show, sizeOf } from "./cells";
import { judgePrinted } from "./grid-judges";
import type { Names } from "./members";

export interface Construction extends Run {
  readonly attempts: number;
  readonly size: number;
  readonly after: Board;
}

export interface MethodCall extends Run {
  readonly method: Method;
  /** The cell of `moleGrid` that the call was aimed at. */
  readonly cell: Cell;
  readonly returned: unknown;
  readonly before: SoundBoard;
  readonly after: Board;
}

function judgeBoard(expected: Board, actual: Board, input: string, message: string): Verdict {
  const [wanted, got] = [show(expected.grid ?? []), show(actual.grid ?? [])];
  if (wanted !== got) return failed(message, { input, expected: wanted, actual: got });
  const counter = COUNTERS.find(
    (each) => actual[each] !== undefined && actual[each] !== expected[each],
  );
  if (counter === undefined) return PASSED;
  return failed(message, {
    input,
    expected: `${counter} is ${expected[counter]}`,
    actual: `${counter} is ${actual[counter]}`,
  });
}

function judgeConstruction({ input, attempts, size, after }: Construction): Verdict {
  const grid = after.grid ?? [];
  if (!isSquare(grid, size)) {
    return failed("Make moleGrid a square of the gridDimension that was passed in.", {
      input,
      expected: `${size} rows of ${size}`,
      actual: sizeOf(grid),
    });
  }
  const { score, molesLeft, attemptsLeft, moleGrid } = new WhackAMole(attempts, size);
  const expected = { grid: moleGrid.map((row) => row.join("")), score, molesLeft, attemptsLeft };
  const message =
    "Start with an empty grid, no moles, no score, and the attempts that were passed in.";
  return judgeBoard(expected, { ...after, grid: normalize(grid) }, input, message);
}

function judgePlace({ input, cell, returned, before, after }: MethodCall): Verdict {
  const expected = expectedAfter(before, "place", cell);
  const isFree = before.grid[cell[0]]?.[cell[1]] !== "M";
  const message = isFree
    ? "On a free cell, put an M there, add one to molesLeft and return true."
    : "On a cell that has a mole, change nothing and return false.";
  if (returned === isFree) return judgeBoard(expected, after, input, message);
  return failed(message, {
    input,
    expected: `returns ${isFree}`,
    actual: `returns ${returned ?? "nothing"}`,
  });
}

function judgeWhack({ input, cell, before, after }: MethodCall): Verdict {
  const expected = expectedAfter(before, "whack", cell);
  if (before.grid[cell[0]]?.[cell[1]] !== "M") {
    return judgeBoard(
      expected,
      after,
      input,
      "On a miss, take one from attemptsLeft and change nothing else.",
    );
  }
  // The handout only says that the score rises, not by how much.
  const score = Math.max(expected.score ?? 0, after.score ?? 0);
  const message =
    "On a hit, mark the cell W, raise the score, and take one from molesLeft and from attemptsLeft.";
  return judgeBoard({ ...expected, score }, after, input, message);
}

function judgePrint({ input, method, output, returned, before, after }: MethodCall): Verdict {
  const unchanged = judgeBoard(
    before,
    after,
    input,
    "Printing must not change the game; decide what to print without assigning to the fields.",
  );
  if (isFailed(unchanged)) return unchanged;
  const text = typeof returned === "string" ? `${output}\n${returned}` : output;
  const game = referenceGame(before.grid);
  const [view, message] =
    method === "printGrid"
      ? [game.printGrid(), "Print every cell as *, M or W, one row on each line."]
      : [
          game.printGridToUser(),
          "Print W where a mole was whacked and * everywhere else, one row on each line.",
        ];
  return judgePrinted(text, view.replaceAll(" ", "").split("\n"), input, message);
}

export function judgeMethods(
  names: Names,
  constructions: readonly Construction[],
  calls: readonly MethodCall[],
): Findings {
  const judge = (method: Method, judgeCall: (call: MethodCall) => Verdict): Verdict => {
    const cause: CheckId =
      names[method] && constructions.length > 0 ? "mole/constructor" : "mole/members";
    const made = calls.filter((call) => call.method === method);
    return judgeEach(made, (call) => unlessReturned(call) ?? judgeCall(call), skipped(cause));
  };
  const printGrid = judge("printGrid", judgePrint);
  let constructs = judgeEach(
    constructions,
    (each) => unlessReturned(each) ?? judgeConstruction(each),
    skipped("mole/members"),
  );

  // How an empty cell is stored is the student's business, as long as it is printed as a star.
  const starless = constructions.find(({ after }) => /[^*MW]/.test(after.grid?.join("") ?? ""));
  const filler = starless?.after.grid?.join("").match(/[^*MW\0]/)?.[0];
  if (filler && isFailed(printGrid) && !isFailed(constructs)) {
    constructs = failed("Fill the new grid with '*'.", {
      input: starless?.input,
      expected: "'*'",
      actual: `'${filler}'`,
    });
  }
  return {
    verdicts: {
      "mole/constructor": constructs,
      "mole/place": judge("place", judgePlace),
      "mole/whack": judge("whack", judgeWhack),
      "mole/print-grid": printGrid,
      "mole/print-user": judge("printGridToUser", judgePrint),
    },
    notes: notesOf(starless && "The constructor does not fill the grid with '*'."),
  };
}
