import type { MoleRules } from "../../games/mole/rules";
import type { TextContext } from "../engine/check";
import { failed, isPassed, PASSED, type Verdict, worst } from "../engine/verdict";
import { quote } from "../text/lines";
import { numberPattern } from "../text/numbers";
import { cellsWith, isSquare, showRow, sizeOf } from "./cells";
import { judgeMoleCount, judgeSize, moleShown } from "./grid-judges";
import { type PrintedGrid, readGrids } from "./read-grids";

// What a transcript's grids show of a game, where nothing is known of the moves or the moles.

type Pair = readonly [earlier: PrintedGrid, later: PrintedGrid];

const count = ({ rows }: PrintedGrid, symbol: string): number =>
  rows.join("").split(symbol).length - 1;
const isRevealed = (grid: PrintedGrid): boolean => count(grid, "M") > 0;

/** A dot, with which some games mark a miss, counts as an empty cell. */
const printedGrids = ({ lines }: TextContext<MoleRules>): PrintedGrid[] =>
  readGrids(lines).map((grid) => ({
    ...grid,
    rows: grid.rows.map((row) => row.replace(/[.·]/g, "*")),
  }));
const soundGrids = (context: TextContext<MoleRules>): PrintedGrid[] =>
  context.once(printedGrids).filter((grid) => isPassed(judgeShape(grid)));

/** The first lines that end in two coordinates, such as "Your move: 3, 4" or "(3 4)". */
const moveLines = ({ lines }: TextContext<MoleRules>): number[] =>
  lines
    .filter(({ text }) => /(?:^|[:?>] ?)\(?-?\d\d?[ ,;]+-?\d\d?\)?$/.test(text))
    .slice(0, 1000)
    .map(({ line }) => line);

export function judgeShapes(context: TextContext<MoleRules>): Verdict {
  const { lines, rules } = context;
  const size = rules.gridDimension;
  const message = "No grid was found; print one row of *, M and W on each line.";
  return (
    worst(context.once(printedGrids).map(judgeShape)) ??
    failed({ line: lines[0]?.line }, message, `${size} rows of ${size} cells`, quote(lines))
  );
}

function judgeShape({ rows, lines }: PrintedGrid): Verdict {
  const strange = rows.findIndex((row) => /[^*MW]/.test(row));
  if (strange >= 0) {
    const row = showRow(rows, strange);
    return failed(
      { line: lines[strange] },
      "Print every cell as *, M or W.",
      "only *, M and W",
      row,
    );
  }
  if (isSquare(rows)) return PASSED;
  return failed(
    { line: lines[rows.findIndex((row) => row.length !== rows.length)] },
    "The grid is not square; check the limits of both loops that print it.",
    "as many rows as cells in each row",
    sizeOf(rows),
  );
}

/** Grids that follow each other in one game. Announcing the attempts starts a new one. */
function pairs(context: TextContext<MoleRules>): Pair[] {
  const grids = context.once(soundGrids);
  const attempts = numberPattern(context.rules.attempts);
  // "Score: 50" has the number too, but starts no game.
  const starts = context.lines.filter(({ text }) => attempts.test(text) && !/score/i.test(text));
  let passed = 0;
  return grids.flatMap((later, index): Pair[] => {
    const before = passed;
    while ((starts[passed]?.line ?? Infinity) < (later.lines[0] as number)) passed++;
    const earlier = grids[index - 1];
    return earlier?.rows.length === later.rows.length && passed === before
      ? [[earlier, later]]
      : [];
  });
}

export function judgeWhacksStay(context: TextContext<MoleRules>): Verdict | undefined {
  const verdicts = context.once(pairs).map(([earlier, later]) => {
    if (isRevealed(earlier) || count(earlier, "W") >= context.rules.moles) return undefined;
    const lost = cellsWith(earlier.rows, "W").find(([x, y]) => later.rows[x]?.[y] !== "W");
    if (lost === undefined) return PASSED;
    const [x, y] = lost;
    return failed(
      { line: later.lines[x] },
      `The W in row ${x}, column ${y} vanished; a whacked mole stays a W.`,
      showRow(earlier.rows, x),
      showRow(later.rows, x),
    );
  });
  return worst(verdicts);
}

export function judgePrintedSetup(context: TextContext<MoleRules>): Verdict | undefined {
  const { rules } = context;
  const verdicts = context.once(soundGrids).map((grid) => {
    const seen = { line: grid.lines[0] };
    const moles = count(grid, "M") + count(grid, "W");
    const size = judgeSize(seen, grid.rows, rules);
    if (!isPassed(size)) return size;
    return isRevealed(grid) || moles > rules.moles ? judgeMoleCount(seen, moles, rules) : undefined;
  });
  return worst(verdicts);
}

/** The game went on if the same moles are shown again after a typed move, or one is whacked. */
export function judgeRevealIsLast(context: TextContext<MoleRules>): Verdict | undefined {
  const verdicts = context.once(pairs).map(([earlier, later]) => {
    if (!isRevealed(earlier)) return undefined;
    const wentOn = cellsWith(earlier.rows, "M").some(([x, y]) => later.rows[x]?.[y] === "W");
    const moves = context.once(moveLines);
    const hasMove = moves.some(
      (line) => line > (earlier.lines.at(-1) as number) && line < (later.lines[0] as number),
    );
    const isSameGame = `${cellsWith(earlier.rows, "M")}` === `${cellsWith(later.rows, "M")}`;
    return wentOn || (isSameGame && hasMove) ? moleShown({}, earlier) : PASSED;
  });
  return worst(verdicts);
}
