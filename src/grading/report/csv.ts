import { CHECK_IDS } from "../checks";
import type { Report } from "./report";
import { isHeld, type ReviewPolicy } from "./review";
import { visible } from "./visible";

/** One row a report, and the points earned in one column a check. A held score is left empty. */
export function formatCsv(reports: readonly Report[], policy: ReviewPolicy = {}): string {
  const present = new Set(reports.flatMap((report) => report.checks.map((check) => check.id)));
  const ids = [...present].sort((a, b) => CHECK_IDS.indexOf(a) - CHECK_IDS.indexOf(b));
  const isAdjusted = reports.some((report) => report.adjustment);
  const rows = reports.map((report) => [
    report.submission,
    report.studentId ?? "",
    isHeld(report, policy) ? "" : report.score,
    report.maxScore,
    report.needsReview,
    ...ids.map((id) => report.checks.find((check) => check.id === id)?.points ?? ""),
    report.late ?? "",
    ...(isAdjusted ? [report.adjustment?.points ?? "", report.adjustment?.comment ?? ""] : []),
  ]);
  const header = ["name", "id", "score", "max score", "needs review", ...ids, "late"];
  if (isAdjusted) header.push("adjustment", "adjustment comment");
  // Without the byte-order mark, Excel garbles accented names.
  return `\ufeff${[header, ...rows].map((row) => row.map(cell).join(",")).join("\n")}`;
}

function cell(value: string | number | boolean): string {
  if (typeof value !== "string") return `${value}`;
  // The apostrophe keeps a spreadsheet from running the text as a formula.
  const text = visible(value).replace(/^(?=\s*[=+@-]|\t)/, "'");
  return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
