import type { Line } from "../engine/check";
import { readLines } from "./lines";

/** "ann@laptop:~$" or "PS C:\Lab>". It shares the last line of a program that ends without a newline. */
const SHELL_PROMPT = /(?:(?<![a-z])[a-z][\w.-]{0,31}@[\w.-]{1,63}[: ]|(?:PS |")?[A-Z]:\\).*/;
/** What a tool puts before each line, such as "[java]", "10:15:02", "2026-09-01", "app |" or ">". */
const MARGIN =
  /^(?:[^ -~]+|\[[^\],*]{3,40}\]|\S*\d:\d\d\S*|\d{4}-\d\d-\d\d|[a-z][\w.-]+ *[|:>](?= |$)|[>#]+(?= |$))\s*/;
const MAX_MARGINS = 3;
/** Gradle's "<=========----> 75% EXECUTING [3s]". */
const PROGRESS_BAR = /[<[][=#>\- ]{5,80}[>\]] \d{1,3}%[^\]]*\]?/;
/** A game's last line ends with an amount or the bonus. Text joined to that came from another tool. */
const JOINED_TEXT =
  /(?<=\$-?\d{1,20}(?:[.,]\d{1,20}){0,8}(?:E[+-]?\d{1,3})?|your money!)(?![\s\d.,!?'’]|E[+-]?\d).+/i;

/** The lines of output that was copied from a terminal, an IDE or a log. */
export function readPasted(text: string): Line[] {
  let lines = readLines(text);
  const without = (pattern: RegExp): Line[] =>
    lines.map((each) =>
      pattern.test(each.text) ? { ...each, text: each.text.replace(pattern, "").trim() } : each,
    );
  lines = without(SHELL_PROMPT).filter((each) => each.text !== "");
  for (let margins = 0; margins < MAX_MARGINS; margins++) {
    if (lines.filter((each) => MARGIN.test(each.text)).length <= lines.length / 2) break;
    lines = without(MARGIN);
  }
  for (const pattern of [PROGRESS_BAR, JOINED_TEXT]) lines = without(pattern);
  return lines.filter((each) => each.text !== "");
}
