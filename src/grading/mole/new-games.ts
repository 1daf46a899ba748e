import { brokeLimit } from "../engine/step";
import { cellAt } from "./board";
import { isSquare, molesIn } from "./cells";
import { memberMap } from "./member-map";
import type { MoleContext } from "./subject";
import { type MoleTurn, type Setup, TestGame } from "./test-game";

// What the student's constructor makes, and at which sizes its games can be used.

const SMALLEST = 5;

/** A new game of each size that is tried. */
export async function newGames(context: MoleContext): Promise<(Setup & MoleTurn)[]> {
  const { moleGrid, WhackAMole } = await context.once(memberMap);
  if (!WhackAMole || !moleGrid) return [];
  const { attempts, gridDimension } = context.rules;
  const setups = [
    { attempts: Math.max(attempts, 10), size: gridDimension > SMALLEST ? gridDimension : 10 },
    { attempts: 17, size: SMALLEST },
    { attempts: 23, size: gridDimension === 13 ? 10 : 13 },
  ];
  const made: (Setup & MoleTurn)[] = [];
  for (const setup of setups) {
    const { last } = await TestGame.make(context, setup);
    made.push({ ...setup, ...last });
    if (brokeLimit(last)) break;
  }
  return made;
}

/** The turn in which a change to one row shows in all, as after `Array(size).fill(row)`. */
export async function sharedRows(context: MoleContext): Promise<MoleTurn | undefined> {
  const setup = (await context.once(newGames)).find(({ after }) => after.grid.length > 3);
  if (setup === undefined) return undefined;
  const game = await TestGame.make(context, setup);
  await game.set("moleGrid", "M", 2, 2);
  if (game.members.place && cellAt(game.board, [2, 2]) !== "M") await game.invoke("place", [2, 2]);
  const { grid } = game.board;
  const isShared = molesIn(grid).length >= grid.length && new Set(grid).size === 1;
  return isShared ? game.last : undefined;
}

/**
 * The sizes at which methods are tried. A grid of the wrong size, as from `new char[size + 1][size + 1]`,
 * is used only if none is right.
 */
export async function usableSetups(context: MoleContext): Promise<Setup[]> {
  if (await context.once(sharedRows)) return [];
  const usable = (await context.once(newGames)).filter(
    ({ ending, after: { grid } }) =>
      ending === "returned" && isSquare(grid) && grid.length >= SMALLEST,
  );
  const right = usable.filter(({ size, after }) => after.grid.length === size);
  return right.length > 0 ? right : usable.slice(0, 1);
}
