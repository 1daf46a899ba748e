import { groupBy } from "../../group";
import { explainer, headline, nameOf, remarks } from "./explain";
import { blockerOf, type Report, shareOf, total } from "./report";
import { visibleLine } from "./visible";

const MARKS = { passed: "ok  ", failed: "FAIL", skipped: "skip", undecided: "?   " } as const;
const BANDS = ["100%", "80–99%", "60–79%", "40–59%", "20–39%", "0–19%"];
const BAR_WIDTH = 40;
const MOST_FAILED = 5;

/** One report in full, or a class's overview, which leaves out the runs. */
export function formatText(reports: readonly Report[]): string {
  if (reports.length <= 1) return formatInFull(reports);
  return [...reports.map((report) => formatOne(report, false)), summarize(reports)].join("\n\n");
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
    const earned = check.status === "undecided" ? "?" : check.points;
    return [
      visibleLine(`${mark} ${check.id}: ${check.title} (${earned}/${check.maxPoints})`),
      ...explain(check).map((line) => `     ${line}`),
    ];
  });
  return [headline(report), ...[...lines, ...remarks(report)].map((line) => `  ${line}`)].join(
    "\n",
  );
}

function identicalSources(reports: readonly Report[]): string[] {
  // A submission without sources needs no runtime, and is nobody's copy.
  const withSources = reports.filter(({ provenance }) => provenance?.jdk || provenance?.node);
  const hashOf = ({ provenance }: Report) => provenance?.contentHash ?? provenance?.sourceHash;
  return [...groupBy(withSources, hashOf)]
    .filter(([, alike]) => alike.length > 1)
    .map(([, alike]) => alike.map(nameOf).join(", "));
}

function summarize(reports: readonly Report[]): string {
  const shares = reports.map(shareOf).sort((a, b) => a - b);
  const at = (index: number): number => shares.at(index) as number;
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const middle = (shares.length - 1) / 2;
  const median = (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2;
  const spread = BANDS.map((band, index) => {
    const count = shares.filter((share) => Math.floor(share * 5 + 1e-9) === 5 - index).length;
    const bar = "#".repeat(Math.ceil((count / shares.length) * BAR_WIDTH));
    return `  ${band.padStart(6)} ${`${count}`.padStart(4)} ${bar}`.trimEnd();
  });

  const failures = reports
    .flatMap(({ checks }) => checks)
    .filter(({ status }) => status === "failed");
  const mostFailed = [...groupBy(failures, ({ id }) => id)]
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, MOST_FAILED)
    .map(([id, { length }]) => `${id}: ${length}`);
  const copies = identicalSources(reports);
  const list = (title: string, items: string[]): string[] =>
    items.length === 0
      ? [`${title}: none`]
      : [`${title}:`, ...items.map((item) => `  ${visibleLine(item)}`)];

  return [
    `Summary: ${reports.length} submissions, ${reports.filter((report) => report.passed).length} passed`,
    `Scores: lowest ${percent(at(0))}, median ${percent(median)}, highest ${percent(at(-1))}`,
    ...spread,
    ...list("Most often failed", mostFailed),
    ...list("Needs review", reports.filter((report) => report.needsReview).map(nameOf)),
    ...(copies.length > 0 ? list("Identical sources", copies) : []),
  ].join("\n");
}
