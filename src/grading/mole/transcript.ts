import { MOLE_RULES } from "../../mole/rules";
import { type Line, quote } from "../text/lines";
import { failed, judgeEach, PASSED, type Verdict, type Verdicts } from "../verdict";
import { cellsWith, isSquare, show, sizeOf } from "./cells";
import { judgeMoleCount, judgeStandardSize, moleShown, namesAttempts } from "./grid-judges";
import { type PrintedGrid, readGrids } from "./read-grids";

type Pair = readonly [earlier: PrintedGrid, later: PrintedGrid];

const count = ({ rows }: PrintedGrid, symbol: string): number =>
  rows.join("").split(symbol).length - 1;
const isRevealed = (grid: PrintedGrid): boolean => count(grid, "M") > 0;

export function judgeMoleTranscript(lines: readonly Line[]): Verdicts {
  const grids = readGrids(lines);
  const nothing = failed("No grid was found; print one row of *, M and W on each line.", {
    expected: `${MOLE_RULES.gridDimension} rows of ${MOLE_RULES.gridDimension} cells`,
    actual: quote(lines),
    line: lines[0]?.line,
  });
  const verdicts: Verdicts = { "mole/print-grid": judgeEach(grids, judgeShape, nothing) };

  const sound = grids.filter((grid) => judgeShape(grid) === PASSED);
  const pairs = consecutiveInOneGame(sound, lines);
  const afterReveal = pairs.filter(([earlier]) => isRevealed(earlier));
  const duringPlay = pairs.filter(
    ([earlier]) => !isRevealed(earlier) && count(earlier, "W") < MOLE_RULES.moles,
  );
  const telling = sound.filter(
    (grid) =>
      isRevealed(grid) ||
      count(grid, "W") > MOLE_RULES.moles ||
      grid.rows.length !== MOLE_RULES.gridDimension,
  );
  if (duringPlay.length > 0) verdicts["mole/print-user"] = judgeEach(duringPlay, judgeWhacksStay);
  if (telling.length > 0) verdicts["mole/main-setup"] = judgeEach(telling, judgeSetup);
  if (afterReveal.length > 0) {
    verdicts["mole/main-hides"] = judgeEach(afterReveal, judgeRevealIsLast);
  }
  return verdicts;
}

function judgeShape({ rows, lines }: PrintedGrid): Verdict {
  const strange = rows.findIndex((row) => /[^*MW]/.test(row));
  if (strange >= 0) {
    return failed("Print every cell as *, M or W.", {
      expected: "only *, M and W",
      actual: show(rows.slice(strange, strange + 1)),
      line: lines[strange],
    });
  }
  if (isSquare(rows)) return PASSED;
  const uneven = rows.findIndex((row) => row.length !== rows.length);
  return failed("The grid is not square; check the limits of both loops that print it.", {
    expected: "as many rows as cells in each row",
    actual: sizeOf(rows),
    line: lines[uneven],
  });
}

/** A transcript may hold several games; announcing the attempts starts a new one. */
function consecutiveInOneGame(grids: readonly PrintedGrid[], lines: readonly Line[]): Pair[] {
  const starts = lines.filter(({ text }) => namesAttempts(text) && !/score/i.test(text));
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

function judgeWhacksStay([earlier, later]: Pair): Verdict {
  const lost = cellsWith(earlier.rows, "W").find(([x, y]) => later.rows[x]?.[y] !== "W");
  if (lost === undefined) return PASSED;
  const [x, y] = lost;
  return failed(`The W in row ${x}, column ${y} vanished; a whacked mole stays a W.`, {
    expected: show(earlier.rows.slice(x, x + 1)),
    actual: show(later.rows.slice(x, x + 1)),
    line: later.lines[x],
  });
}

function judgeSetup({ rows, lines: [line] }: PrintedGrid): Verdict {
  const size = judgeStandardSize(rows, undefined, line);
  return size === PASSED ? judgeMoleCount(rows, undefined, line) : size;
}

/** The game went on if a mole that was shown is whacked in the next grid. */
function judgeRevealIsLast([earlier, later]: Pair): Verdict {
  const wentOn = cellsWith(earlier.rows, "M").some(([x, y]) => later.rows[x]?.[y] === "W");
  return wentOn ? moleShown(earlier.rows, undefined, earlier.lines[0]) : PASSED;
}
