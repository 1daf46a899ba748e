import { refuse } from "../../games/validate";
import { explainer, remarks } from "./explain";
import type { Report } from "./report";
import { isEarned } from "./score";

export const VISIBILITIES = ["visible", "hidden", "after_due_date", "after_published"];

/** Gradescope's `results.json`. It renders output as HTML unless told that it is text. */
export function formatGradescope(reports: readonly Report[], visibility = "visible"): string {
  const [report] = reports;
  if (report === undefined || reports.length > 1) {
    refuse("For the gradescope format, reports", "an array of 1", reports);
  }
  const review = report.needsReview ? ["This score is not final: it needs review."] : [];
  const explain = explainer(true);
  const results = {
    score: report.score,
    output: [...review, ...remarks(report)].join("\n"),
    output_format: "text",
    // Without this, a hidden result would still show its notes.
    visibility,
    tests: report.checks.map((check) => ({
      name: `${check.id}: ${check.title}`,
      score: check.points,
      max_score: check.maxPoints,
      status: isEarned(check) ? "passed" : "failed",
      output: explain(check).join("\n"),
      output_format: "text",
      visibility,
    })),
  };
  return JSON.stringify(results, null, 2);
}
