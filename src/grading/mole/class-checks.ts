import { isOwnFault, neverGotGoing, unlessReturned } from "../engine/bad-ending";
import { compiles } from "../engine/compile-check";
import { hasBroken } from "../engine/step";
import {
  failed,
  isFailed,
  PASSED,
  skipped,
  unlessCausedBy,
  type Verdict,
  worst,
} from "../engine/verdict";
import { differences, isSquare, NUMBERINGS, normalize, sizeOf } from "./cells";
import { judgeBoard, symbolName } from "./grid-judges";
import { declaredMembers, memberMap } from "./member-map";
import { judgeMembers, type Method } from "./members";
import { callIn, numberings } from "./method-numbering";
import { methodResults, verdictOn } from "./methods";
import { newGames, sharedRows } from "./new-games";
import { harmfulPrints } from "./repairs";
import type { MoleCheck } from "./subject";
import { type MoleTurn, type Setup, TestGame } from "./test-game";
import { judgeShapes, judgeWhacksStay } from "./text-judges";

const named: MoleCheck = {
  id: "mole/members",
  title: "The fields, constructor and methods are named as in the handout",
  async judge({ subject, once, note }) {
    const declared = await once(declaredMembers);
    if (declared === undefined) return skipped("mole/constructor");
    const map = await once(memberMap);
    const statics = Object.values(map).flatMap(({ name, isStatic }) => (isStatic ? name : []));
    if (statics.length > 0) {
      note(`Remove "static" from ${statics.join(", ")}, or all games share them.`);
    }
    return judgeMembers(declared, map, subject);
  },
};

const constructs: MoleCheck = {
  id: "mole/constructor",
  title: "The constructor sets up an empty game",
  async judge(context) {
    const { once, rules, note } = context;
    if ((await once(declaredMembers)) === undefined) {
      const game = await TestGame.make(context, {
        attempts: rules.attempts,
        size: rules.gridDimension,
      });
      const crash = unlessReturned(game.last) ?? skipped();
      return isOwnFault(game.last, context.subject) ? crash : neverGotGoing(context.subject, crash);
    }
    if ((await once(memberMap)).WhackAMole?.shape !== 2) return skipped("mole/members");
    const shared = await once(sharedRows);
    if (shared) {
      const message = "All rows of moleGrid are one array; make a new array for each row.";
      return failed(shared, message, "a change to one cell", "the same change in every row");
    }
    // `new char[size][size]` with no stars is the student's business, unless it makes a method fail.
    const harmed = (await once(methodResults))
      .filter(({ repair }) => repair === "stars")
      .map(({ size }) => size);
    const made = await once(newGames);
    if (
      harmed.length === 0 &&
      made.some((each) => each.ending === "returned" && isFailed(judgeFilled(each)))
    ) {
      note("The constructor does not fill the grid with '*'.");
    }
    const isHarmed = ({ size }: Setup): boolean => harmed.includes(size);
    const verdict = worst([
      ...made.filter(isHarmed).map(judgeFilled),
      ...made.map(judgeConstruction),
    ]);
    if (verdict === undefined) return skipped("mole/members");
    const isStuck = made.every((each) => hasBroken(each) && !isOwnFault(each, context.subject));
    return isStuck ? neverGotGoing(context.subject, verdict) : verdict;
  },
};

function judgeFilled(made: MoleTurn): Verdict {
  const { grid } = made.after;
  const cells = differences(normalize(grid), grid);
  if (cells[0] === undefined) return PASSED;
  const [x, y] = cells[0];
  const actual = `${cells.length} of ${grid.length ** 2} cells are not '*'; the first is moleGrid[${x}][${y}], which is ${symbolName(grid[x]?.[y])}`;
  return failed(made, "Fill every cell of the new grid with '*'.", "'*' in every cell", actual);
}

function judgeConstruction(made: Setup & MoleTurn): Verdict {
  const { attempts, size, after } = made;
  if (made.ending !== "returned" || !isSquare(after.grid, size)) {
    const message =
      after.grid.length === 0
        ? "The field moleGrid is still null or empty after the constructor. Make the grid there, and assign it to the field, not to a local variable."
        : "Make moleGrid a square of the gridDimension that was passed in.";
    return (
      unlessReturned(made) ?? failed(made, message, `${size} rows of ${size}`, sizeOf(after.grid))
    );
  }
  return judgeBoard(
    made,
    "Start with an empty grid, no moles, no score, and the attempts that were passed in.",
    { grid: Array(size).fill("*".repeat(size)), score: 0, molesLeft: 0, attemptsLeft: attempts },
    { ...after, grid: normalize(after.grid) },
  );
}

function methodCheck(name: string, method: Method, title: string): MoleCheck {
  return {
    id: `mole/${name}`,
    title,
    async judge(context) {
      const { once, note } = context;
      const results = (await once(methodResults)).filter((each) => each.method === method);
      const { moleGrid, printGrid, [method]: member } = await once(memberMap);
      const verdict =
        (await verdictOn(context, method)) ??
        skipped(member && moleGrid ? "mole/constructor" : "mole/members");
      const { place, whack } = await once(numberings);
      if (method === "place" && place && place !== NUMBERINGS[0]) {
        note(
          `${callIn(place, "place")} puts its mole in moleGrid[1][3]. The handout has moleGrid[x][y], counted from 0.`,
        );
      }
      if (method === "whack" && isFailed(verdict) && place && whack && place !== whack) {
        const message = `${callIn(place, "place")} puts a mole in moleGrid[1][3], but it takes ${callIn(whack, "whack")} to change that cell. Number the cells the same way in both methods.`;
        return { ...verdict, message };
      }
      // `printGridToUser() { hideMoles(); printGrid(); }` prints nothing if printGrid is muted.
      const muted = (await once(harmfulPrints)).printGrid && printGrid?.name;
      const calls =
        method === "printGridToUser" ? results.flatMap(({ last }) => last?.calls ?? []) : [];
      const leansOnIt = calls.some(({ name }) => name === muted);
      return unlessCausedBy(leansOnIt ? ["mole/print-grid"] : [], verdict);
    },
  };
}

export const CLASS_CHECKS: readonly MoleCheck[] = [
  compiles("mole", "The program compiles"),
  named,
  constructs,
  methodCheck("place", "place", "place puts a mole on a free cell and counts it"),
  methodCheck("whack", "whack", "whack updates the grid and the counts"),
  {
    ...methodCheck("print-grid", "printGrid", "The whole grid is printed as it is"),
    judgeText: judgeShapes,
  },
  {
    ...methodCheck(
      "print-user",
      "printGridToUser",
      "The player's grid shows the whacked moles and no others",
    ),
    judgeText: judgeWhacksStay,
  },
];
