import { MOLE_RULES } from "../../mole/rules";
import { quote, readLines } from "../text/lines";
import { failed, PASSED, type Verdict } from "../verdict";
import { cellsWith, isSquare, type Rows, show, sizeOf, transpose } from "./cells";
import { readGrids } from "./read-grids";

const { gridDimension: dimension, moles } = MOLE_RULES;

export function judgeStandardSize(rows: Rows, input?: string, line?: number): Verdict {
  if (isSquare(rows, dimension)) return PASSED;
  return failed(`Make the game's grid ${dimension} × ${dimension}.`, {
    input,
    expected: `${dimension} rows of ${dimension}`,
    actual: sizeOf(rows),
    line,
  });
}

export function judgeMoleCount(rows: Rows, input?: string, line?: number): Verdict {
  const count = cellsWith(rows, "M").length + cellsWith(rows, "W").length;
  if (count === moles) return PASSED;
  return failed(`Place exactly ${moles} moles; when a cell is taken, try another.`, {
    input,
    expected: `${moles} moles`,
    actual: `${count} moles:\n${show(rows)}`,
    line,
  });
}

export function moleShown(rows: Rows, input?: string, line?: number): Verdict {
  return failed(
    "Moles are shown while the game is on; print only the player's grid until it ends.",
    {
      input,
      expected: "no M",
      actual: show(rows),
      line,
    },
  );
}

/** The handout does not say which coordinate is the row, so either way round is right. */
export function judgePrinted(
  output: string,
  expected: Rows,
  input: string,
  message: string,
): Verdict {
  const lines = readLines(output);
  const printed = readGrids(lines).map(({ rows }) => show(rows));
  if ([expected, transpose(expected)].some((rows) => printed.includes(show(rows)))) return PASSED;
  return failed(message, { input, expected: show(expected), actual: quote(lines) });
}

/** Whether a text mentions the number of attempts, in digits or in words. */
export function namesAttempts(text: string): boolean {
  return new RegExp(`(?<!\\d)${MOLE_RULES.attempts}(?!\\d)|fifty`, "i").test(text);
}
