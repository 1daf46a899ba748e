import type { Report } from "../grading/index";
import type { ReviewPolicy } from "../grading/report/review";
import { formatClass } from "../grading/report/summary";

/**
 * A class at a glance, and the next command. `saved` names the results to the report command, with
 * any flags that change them.
 */
export function overview(
  reports: readonly Report[],
  policy: ReviewPolicy,
  saved: readonly string[],
): string {
  const command = `npx course-games report ${saved.map(asArgument).join(" ")}`;
  const next =
    saved.length === 0
      ? "Next, grade with --save results.json. From that file, report shows one student in full, and fills a gradebook."
      : `Next, see one student in full, or fill your gradebook:
  ${command} --student NAME
  ${command} --gradebook export.csv --output filled.csv --feedback feedback.zip`;
  return `${formatClass(reports, policy)}\n${next}`;
}

/** An argument as it can be typed in any shell, or else a word that stands for it. */
function asArgument(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  return /^[\p{L}\p{N}_ ./\\:,()-]*\w$/u.test(text) ? `"${text}"` : "FILE";
}
