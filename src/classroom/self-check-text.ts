import { explainer, remarks } from "../grading/report/explain";
import type { Check, Report } from "../grading/report/report";
import { blockerOf } from "../grading/report/review";
import { MARKS } from "../grading/report/text";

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

  const body =
    shown === "first"
      ? [...checks.map(lineOf), ...(first ? ["", ...inFull(first)] : [])]
      : checks.filter(({ id }) => shown === "all" || id === shown).flatMap(inFull);
  const more = shown === "first" && other;
  return [
    ...body,
    ...remarks(report),
    ...(more ? [`To see another check, name it: node check.mjs ${nameOfCheck(other.id)}`] : []),
    `Score: ${score}/${maxScore}${needsReview ? ", which your teacher will review" : ""}`,
  ].join("\n");
}
