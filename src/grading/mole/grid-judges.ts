import type { MoleRules } from "../../mole/rules";
import { quote, readLines } from "../text/lines";
import { failed, PASSED, type Source, type Verdict } from "../verdict";
import { differences, isSquare, type Rows, show, sizeOf, transpose } from "./cells";
import { readGrids } from "./read-grids";

export function judgeSize(source: Source, rows: Rows, { gridDimension: size }: MoleRules): Verdict {
  if (isSquare(rows, size)) return PASSED;
  return failed(
    source,
    `Make the game's grid ${size} × ${size}.`,
    `${size} rows of ${size}`,
    sizeOf(rows),
  );
}

export function judgeMoleCount(
  source: Source,
  count: number,
  { moles }: MoleRules,
  advice = "",
): Verdict {
  if (count === moles) return PASSED;
  return failed(
    source,
    `Place exactly ${moles} moles${advice}.`,
    `${moles} moles`,
    `${count} moles`,
  );
}

export function moleShown(source: Source, rows: Rows): Verdict {
  const x = rows.findIndex((row) => row.includes("M"));
  const message =
    "Moles are shown while the game is on; print only the player's grid until it ends.";
  return failed(source, message, "no M", `a grid whose row ${x} is ${show(rows.slice(x, x + 1))}`);
}

/** The handout does not say which coordinate is the row, so either way round is right. */
export function judgePrinted(
  input: string,
  output: string,
  expected: Rows,
  message: string,
): Verdict {
  const lines = readLines(output);
  const grids = readGrids(lines);
  const [nearest] = grids
    .filter(({ rows }) => isSquare(rows, expected.length))
    .flatMap((grid) =>
      [expected, transpose(expected)].map((wanted) => ({
        grid,
        wanted,
        cells: differences(wanted, grid.rows),
      })),
    )
    .sort((a, b) => a.cells.length - b.cells.length);
  if (nearest === undefined) {
    const actual = grids[0] ? sizeOf(grids[0].rows) : quote(lines.slice(0, 3));
    return failed({ input }, message, `${sizeOf(expected)} cells`, actual);
  }
  const [[x, y] = []] = nearest.cells;
  if (x === undefined || y === undefined) return PASSED;
  const at = (rows: Rows): string => `${rows[x]?.[y]} in row ${x}, column ${y}`;
  return failed(
    { input, line: nearest.grid.lines[x] },
    message,
    at(nearest.wanted),
    at(nearest.grid.rows),
  );
}

const ONES =
  ",one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen".split(
    ",",
  );
const TENS = ",,twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety,hundred".split(",");

/** Matches a number in digits or in words. */
export function numberPattern(number: number): RegExp {
  const words =
    ONES[number] ?? [TENS[Math.floor(number / 10)], ONES[number % 10]].filter(Boolean).join("[- ]");
  return new RegExp(`(?<!\\d)${number}(?!\\d)${number > 100 ? "" : `|\\b${words}\\b`}`, "i");
}
