import { explainer, remarks } from "../grading/report/explain";
import type { Check, Report } from "../grading/report/report";
import { blockerOf } from "../grading/report/review";
import { MARKS } from "../grading/report/text";

const SCREEN_LINES = 40;
/** A run keeps at least so many lines at each end. */
const KEPT_LINES = 5;

/** "sort", for "wheel/sort". */
export const nameOfCheck = (id: string): string => id.slice(id.indexOf("/") + 1);

const lineOf = ({ status, id, title }: Check): string =>
  `${MARKS[status]} ${nameOfCheck(id)}: ${title}`;

/**
 * What `node check.mjs` prints: the checks, one problem at a time, and the score. `shown` is "first",
 * "all" or a check's id.
 */
export function selfCheckText(report: Report, shown: string): string {
  const { checks, score, maxScore, needsReview } = report;
  const explain = explainer(true);
  const inFull = (check: Check): string[] => [
    lineOf(check),
    ...explain(check).map((line) => `     ${line}`.trimEnd()),
  ];
  const problems = checks.filter((check) => check.status !== "passed" && !blockerOf(check));
  const first = problems.find(({ status }) => status === "failed") ?? problems[0];
  const other = problems.find((check) => check !== first);

  const closing = [
    ...remarks(report),
    ...(shown === "first" && other
      ? [`To see another check, name it: node check.mjs ${nameOfCheck(other.id)}`]
      : []),
    `Score: ${score}/${maxScore}${needsReview ? ", which your teacher will review" : ""}`,
  ];
  const body =
    shown === "first"
      ? fitted(
          [...checks.map(lineOf), ...(first ? ["", ...inFull(first)] : [])],
          SCREEN_LINES - closing.length,
        )
      : checks.filter(({ id }) => shown === "all" || id === shown).flatMap(inFull);
  return [...body, ...closing].join("\n");
}

/** Leaves lines out of the middle of the run that ends this text, until it has so many. */
function fitted(lines: readonly string[], most: number): readonly string[] {
  const start = lines.findIndex((line) => line.trim() === "The run:") + 1;
  const count = Math.min(lines.length - most + 1, lines.length - start - 2 * KEPT_LINES);
  if (start === 0 || count < 2) return lines;
  return lines.toSpliced(start + KEPT_LINES, count, `     | [${count} lines left out]`);
}
