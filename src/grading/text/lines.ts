import type { Line } from "../engine/check";
import { LINE_END } from "../engine/place";
import { TERMINAL_CODES } from "../engine/transcript";

/** No line of any game comes near this. Cutting here bounds the work of every later pattern. */
const MAX_LINE = 600;
const MAX_QUOTED = 12;

const INVISIBLE = /[\ufeff\u200b]/g;

/** The lines of a program's output, without terminal codes, invisible characters and outer spaces. */
export function readLines(output: string): Line[] {
  const clean = output
    .replace(TERMINAL_CODES, "")
    .replace(INVISIBLE, "")
    .replace(/[\u00a0\u2009\u202f]/g, " ");
  const lines: Line[] = [];
  let line = 0;
  for (const raw of clean.split(LINE_END)) {
    line++;
    const text = raw.trim().slice(0, MAX_LINE).trimEnd();
    if (text !== "") lines.push({ line, text });
  }
  return lines;
}

/** Output as evidence. */
export function quote(lines: readonly Line[]): string {
  const shown = lines.slice(0, MAX_QUOTED).map((line) => line.text);
  return [...shown, ...(lines.length > MAX_QUOTED ? ["…"] : [])].join("\n") || "(nothing)";
}
