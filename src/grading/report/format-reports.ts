import { isPlainObject, refuse, requireOneOf } from "../../games/validate";
import { formatCsv } from "./csv";
import { formatGradescope } from "./gradescope";
import { formatJUnit } from "./junit";
import type { Report } from "./report";
import { requireReports } from "./require-reports";
import { formatText } from "./text";

/** A way to write reports. `"gradescope"` takes exactly one. */
export type ReportFormat = "text" | "json" | "csv" | "junit" | "gradescope";

const FORMATTERS: Readonly<Record<ReportFormat, (reports: readonly Report[]) => string>> = {
  text: formatText,
  json: (reports) => JSON.stringify(reports, null, 2),
  csv: formatCsv,
  junit: formatJUnit,
  gradescope: (reports) => formatGradescope(reports),
};

export const FORMATS = Object.keys(FORMATTERS) as ReportFormat[];

/**
 * Writes reports, fresh or parsed from JSON, as one text with no newline at its end. A student's
 * name and output stay text in every format.
 *
 * @example
 * ```ts
 * import { GameWheel } from "@course/games";
 * import { checkTranscript, formatReports } from "@course/games/grading";
 *
 * console.log(formatReports([checkTranscript("wheel", new GameWheel().toString())], "text"));
 * // → transcript: wheel passed, 1/1
 * // →   ok   wheel/to-string: toString returns the 20 numbered lines (1/1)
 * ```
 */
export function formatReports(reports: readonly Report[], format: ReportFormat): string {
  if (isPlainObject(arguments[2])) {
    refuse("A third argument", "left out (formats have no options)", arguments[2]);
  }
  return FORMATTERS[requireOneOf("format", format, FORMATS)](requireReports(reports));
}
