import type { Report } from "../report";
import { explain, nameOf, remarks } from "./explain";

const MARKS = { passed: "ok  ", failed: "FAIL", skipped: "skip", undecided: "?   " } as const;
const BANDS = ["100%", "80–99%", "60–79%", "40–59%", "20–39%", "0–19%"];
const BAR_WIDTH = 40;
const MOST_FAILED = 5;

export function formatText(reports: readonly Report[]): string {
  const parts = reports.map(formatOne);
  if (reports.length > 1) parts.push(summarize(reports));
  return parts.join("\n\n");
}

function formatOne(report: Report): string {
  const { game, score, maxScore, passed, needsReview } = report;
  return [
    `${nameOf(report)}: ${game} ${passed ? "passed" : "failed"}, ${score}/${maxScore}${needsReview ? ", needs review" : ""}`,
    ...report.checks.flatMap((check) => [
      `  ${MARKS[check.status]} ${check.id}: ${check.title} (${check.points}/${check.maxPoints})`,
      ...explain(check).map((line) => `       ${line}`),
    ]),
    ...remarks(report).map((line) => `  ${line}`),
  ].join("\n");
}

function summarize(reports: readonly Report[]): string {
  const shares = reports
    .map(({ score, maxScore }) => (maxScore === 0 ? 1 : score / maxScore))
    .sort((a, b) => a - b);
  const at = (index: number): number => shares.at(index) as number;
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const median = (at((shares.length - 1) >> 1) + at(shares.length >> 1)) / 2;
  const spread = BANDS.map((band, index) => {
    const count = shares.filter((share) => Math.floor(share * 5 + 1e-9) === 5 - index).length;
    const bar = "#".repeat(Math.ceil((count / shares.length) * BAR_WIDTH));
    return `  ${band.padStart(6)} ${`${count}`.padStart(4)} ${bar}`.trimEnd();
  });

  const failures = new Map<string, number>();
  for (const { id, status } of reports.flatMap((report) => report.checks)) {
    if (status === "failed") failures.set(id, (failures.get(id) ?? 0) + 1);
  }
  const mostFailed = [...failures].sort((a, b) => b[1] - a[1]).slice(0, MOST_FAILED);
  const list = (title: string, items: string[]): string[] =>
    items.length === 0 ? [`${title}: none`] : [`${title}:`, ...items.map((item) => `  ${item}`)];

  return [
    `Summary: ${reports.length} submissions, ${reports.filter((report) => report.passed).length} passed`,
    `Scores: lowest ${percent(at(0))}, median ${percent(median)}, highest ${percent(at(-1))}`,
    ...spread,
    ...list(
      "Most often failed",
      mostFailed.map(([id, count]) => `${id}: ${count}`),
    ),
    ...list("Needs review", reports.filter((report) => report.needsReview).map(nameOf)),
  ].join("\n");
}
