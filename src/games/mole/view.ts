import type { Grid } from "./grid";
import { hideMole, type MoleCell } from "./rules";
import type { WhackResult } from "./whack-result";

/** What a player may see of a game, as frozen plain data. */
export interface MoleView
  extends Pick<WhackResult, "score" | "molesLeft" | "attemptsLeft" | "status"> {
  /** The cells, as `grid[x][y]`. Moles show only once the game is over. */
  readonly grid: readonly (readonly MoleCell[])[];
}

type Counts = Omit<MoleView, "grid">;

// What was last handed out is kept beside each game, so that it is no part of the game's state.
const wholeViews = /* @__PURE__ */ new WeakMap<Counts, MoleView>();
const playerViews = /* @__PURE__ */ new WeakMap<Counts, MoleView>();

/** A frozen copy of a game, which is the same object until the game changes. */
export function viewOf(game: Counts, cells: Grid, showsMoles: boolean): MoleView {
  const { score, molesLeft, attemptsLeft, status } = game;
  const views = showsMoles ? wholeViews : playerViews;
  const last = views.get(game);
  // Only placing a mole and whacking one change the cells.
  const hasCells = last?.score === score && last.molesLeft === molesLeft;
  if (hasCells && last.attemptsLeft === attemptsLeft && last.status === status) return last;
  const grid = hasCells
    ? last.grid
    : freezeRows(showsMoles ? cells : cells.map((row) => row.map(hideMole)), last?.grid);
  const view = Object.freeze({ grid, score, molesLeft, attemptsLeft, status });
  views.set(game, view);
  return view;
}

/** Rows that have not changed stay the same objects, so a user interface need not draw them again. */
function freezeRows(rows: Grid, earlier: Grid = []): Grid {
  const frozen = rows.map((row, x) =>
    earlier[x]?.every((cell, y) => cell === row[y]) ? earlier[x] : Object.freeze([...row]),
  );
  return Object.freeze(frozen);
}
