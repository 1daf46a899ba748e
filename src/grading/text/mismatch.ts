import { failed, PASSED, type Verdict } from "../verdict";
import type { Line } from "./lines";

const NAMES: Readonly<Record<string, string>> = {
  " ": "a space",
  "\t": "a tab",
  ".": "a full stop",
  ",": "a comma",
  ":": "a colon",
  "!": "an exclamation mark",
};

function nameOf(char: string | undefined): string {
  if (char === undefined) return "the end of the line";
  if (/[A-Z]/.test(char)) return `a capital "${char}"`;
  return /[a-z]/.test(char) ? `a small "${char}"` : (NAMES[char] ?? `"${char}"`);
}

/** Passes a line that is exactly as expected, and points at the first difference in any other. */
export function judgeText(expected: string, { text, line }: Line, input?: string): Verdict {
  if (text === expected) return PASSED;
  const [wanted, got] = [[...expected], [...text]];
  let index = 0;
  while (wanted[index] === got[index]) index++;
  const column = index + 1;
  return failed(
    `Copy the handout's text exactly: character ${column} should be ${nameOf(wanted[index])}, but is ${nameOf(got[index])}.`,
    { input, expected, actual: text, line, column },
  );
}
