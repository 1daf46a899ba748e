import { groupBy } from "../group";
import { explainer, headline, remarks } from "./explain";
import type { Report } from "./report";
import { blockerOf } from "./review";
import { rounded, total } from "./score";
import { summarize } from "./summary";
import { visibleLine } from "./visible";

export const MARKS = {
  passed: "ok  ",
  failed: "FAIL",
  skipped: "skip",
  undecided: "?   ",
} as const;

/** One report in full, or several without their runs, and a summary. */
export function formatText(reports: readonly Report[]): string {
  if (reports.length <= 1) return formatInFull(reports);
  return [...reports.map((report) => formatOne(report, false)), summarize(reports, {})].join(
    "\n\n",
  );
}

export function formatInFull(reports: readonly Report[]): string {
  return reports.map((report) => formatOne(report, true)).join("\n\n");
}

function formatOne(report: Report, showsRuns: boolean): string {
  const explain = explainer(showsRuns);
  const waiting = groupBy(report.checks, blockerOf);
  const lines = report.checks.flatMap((check) => {
    const blocker = blockerOf(check);
    const alike = (blocker && waiting.get(blocker)) || [];
    // Checks that wait for the same fix share a line.
    if (alike.length > 1) {
      const ids = alike.map(({ id }) => id).join(", ");
      const worth = total(alike.map((each) => each.maxPoints));
      const line = `skip ${ids} (0/${worth}): not judged until ${blocker} passes`;
      return alike[0] === check ? [visibleLine(line)] : [];
    }
    const mark = check.status === "failed" && check.points > 0 ? "part" : MARKS[check.status];
    // The headline does not count an undecided check's points as earned.
    const earned = check.status === "undecided" ? "?" : rounded(check.points);
    return [
      visibleLine(`${mark} ${check.id}: ${check.title} (${earned}/${check.maxPoints})`),
      ...explain(check).map((line) => `     ${line}`),
    ];
  });
  return [headline(report), ...[...lines, ...remarks(report)].map((line) => `  ${line}`)].join(
    "\n",
  );
}
