import type { Line } from "../engine/check";
import { failed, isFailed, PASSED, saying, type Verdict, worst } from "../engine/verdict";
import { editDistance } from "./distance";

const NAMES: Readonly<Record<string, string>> = {
  " ": "a space",
  "\t": "a tab",
  ".": "a period",
  ",": "a comma",
  ":": "a colon",
  "!": "an exclamation point",
};

function describeChar(char: string | undefined): string {
  if (char === undefined) return "the end of the line";
  if (/[A-Z]/.test(char)) return `a capital "${char}"`;
  return /[a-z]/.test(char) ? `a lowercase "${char}"` : (NAMES[char] ?? `"${char}"`);
}

/** Passes a line that is exactly as expected, and points at the first difference in any other. */
export function judgeLine(expected: string, { text, line }: Line): Verdict {
  if (text === expected) return PASSED;
  const wanted = [...expected];
  const got = [...text];
  let index = 0;
  while (wanted[index] === got[index]) index++;
  const column = index + 1;
  let message = `Copy the handout's text exactly: character ${column} should be ${describeChar(wanted[index])}, but is ${describeChar(got[index])}.`;
  if (expected.replace(/\d+/g, "0") === text.replace(/\d+/g, "0")) {
    message = "The words are right, but a number is not. Check how it is computed.";
  } else if (editDistance(expected, text) > 0.6 * Math.max(wanted.length, got.length)) {
    message = "Reword this line exactly as the handout has it.";
  }
  return failed({ line, column }, message, expected, text);
}

const MAX_DIFFERENCES = 8;

/** The first failure of wording, which also lists the others, so that all can be fixed at once. */
export function allDifferences(verdicts: readonly (Verdict | undefined)[]): Verdict | undefined {
  const differences = new Map<string, string>();
  for (const { message, evidence } of verdicts.filter(isFailed)) {
    const advice = evidence?.column
      ? `Also change "${evidence.actual}" to "${evidence.expected}".`
      : message;
    // Lines that differ only in numbers and colors come from one statement.
    const statement = advice.replace(/-?\d[\d,.E]*|black|red|blue/gi, "");
    if (!differences.has(statement)) differences.set(statement, advice);
  }
  const [, ...others] = differences.values();
  const first = worst(verdicts);
  return first && others.slice(0, MAX_DIFFERENCES).reduce(saying, first);
}
