import { counted } from "../../games/plural";
import { groupBy } from "../group";
import { nameOf } from "./explain";
import type { Check, Report } from "./report";
import { isHeld, type ReviewPolicy, reasonsForReview } from "./review";
import { scoreText, shareOf } from "./score";
import { visibleLine } from "./visible";

const MOST_FAILED = 5;
/** One longer name does not push everyone's score to the right. */
const MAX_NAME_WIDTH = 32;
const SHOWN_REASONS = 2;

const failuresOf = ({ checks }: Report): Check[] =>
  checks.filter(({ status }) => status === "failed");

const list = (title: string, items: readonly string[]): string[] =>
  items.length === 0 ? [] : [`${title}:`, ...items.map((item) => `  ${visibleLine(item)}`)];

/** One line a student, and then the summary. */
export function formatClass(reports: readonly Report[], policy: ReviewPolicy): string {
  const longest = reports.reduce((most, report) => Math.max(most, nameOf(report).length), 0);
  const lines = reports.map((report) => {
    const cells = [
      nameOf(report).padEnd(Math.min(longest, MAX_NAME_WIDTH)),
      scoreText(report).padStart(7),
      report.needsReview && (isHeld(report, policy) ? "held" : "needs review"),
      report.late && "late",
      failuresOf(report)
        .map(({ id }) => id.replace(`${report.game}/`, ""))
        .join(", "),
    ];
    return visibleLine(cells.filter(Boolean).join("  "));
  });
  return `${lines.join("\n")}\n\n${summarize(reports, policy)}`;
}

export function summarize(reports: readonly Report[], policy: ReviewPolicy): string {
  const passes = reports.filter((report) => report.passed).length;
  return [
    `Summary: ${counted(reports.length, "submission")}, ${passes} passed`,
    ...spread(reports.filter((report) => !isHeld(report, policy))),
    ...list("Most often failed", mostOftenFailed(reports)),
    ...list("Identical work", identicalWork(reports)),
    ...reviewList(reports, policy),
  ].join("\n");
}

/** Who needs review and why. */
export function reviewList(reports: readonly Report[], policy: ReviewPolicy): string[] {
  const title = policy.includeUnreviewed
    ? "Needs review, though marks and feedback are given"
    : "Held for review, with no mark and no feedback";
  const reasons = reports
    .filter((report) => report.needsReview)
    .map((report) => {
      const why = reasonsForReview(report).slice(0, SHOWN_REASONS).join(" ");
      return `${nameOf(report)}, ${scoreText(report)}: ${why}`;
    });
  return list(title, reasons);
}

function spread(reports: readonly Report[]): string[] {
  if (reports.length === 0) return [];
  const shares = reports.map(shareOf).sort((a, b) => a - b);
  const at = (index: number): number => shares.at(index) as number;
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const middle = (shares.length - 1) / 2;
  const median = (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2;
  return [
    `Scores: lowest ${percent(at(0))}, median ${percent(median)}, highest ${percent(at(-1))}`,
  ];
}

function mostOftenFailed(reports: readonly Report[]): string[] {
  return [...groupBy(reports.flatMap(failuresOf), ({ id }) => id)]
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, MOST_FAILED)
    .map(([id, { length }]) => `${id}: ${length}`);
}

function identicalWork(reports: readonly Report[]): string[] {
  // A submission without sources needs no runtime, and is nobody's copy.
  const withSources = reports.filter(({ provenance }) => provenance?.jdk || provenance?.node);
  const hashOf = ({ provenance }: Report) => provenance?.contentHash ?? provenance?.sourceHash;
  return [...groupBy(withSources, hashOf)]
    .filter(([hash, alike]) => hash && alike.length > 1)
    .map(([, alike]) => alike.map(nameOf).join(", "));
}
