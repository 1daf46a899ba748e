import type { Report } from "../grading/index";
import type { ReviewPolicy } from "../grading/report/review";
import { formatClass, reviewList } from "../grading/report/summary";

// What a teacher can do next, as commands to paste. `saved` is the file that holds the results.

const NOT_SAVED =
  "Next, run this with --save results.json. From that file, report shows a student and fills a gradebook, and override settles a score.";

/** An argument as it can be typed in any shell, or else a word that stands for it. */
function asArgument(text: string, placeholder: string): string {
  if (text.startsWith("-")) return placeholder;
  if (/^[\w./:-]+$/.test(text)) return text;
  return /^[\p{L}\p{N}_ ./\\:,'()-]*[\p{L}\w/]$/u.test(text) ? `"${text}"` : placeholder;
}

const commandOn = (saved: string, name: string): string =>
  `  npx course-games ${name} ${asArgument(saved, "FILE")}`;

/** A command for each student who needs review. */
export function howToSettle(reports: readonly Report[], saved: string): string[] {
  const open = reports.filter((report) => report.needsReview);
  if (open.length === 0) return [];
  return [
    "To make such a score final, paste its line. In place of --accept, --score 8 gives your own score, and --accept 1 makes the first hand-in count.",
    ...open.map(({ studentId, submission, ungraded }) => {
      const student = asArgument(studentId ?? submission, "NAME");
      return `${commandOn(saved, "override")} ${student} ${ungraded ? "--score POINTS" : "--accept"}`;
    }),
  ];
}

/** A class at a glance, and the next commands. */
export function overview(
  reports: readonly Report[],
  policy: ReviewPolicy,
  saved: string | undefined,
): string {
  const next =
    saved === undefined
      ? [NOT_SAVED]
      : [
          ...howToSettle(reports, saved),
          "Next, see one student in full, or fill your gradebook:",
          `${commandOn(saved, "report")} --student NAME`,
          `${commandOn(saved, "report")} --gradebook export.csv --output filled.csv --feedback feedback.zip`,
        ];
  return [formatClass(reports, policy), ...next].join("\n");
}

/** Names those who need review on stderr, for an output that leaves them out. */
export function tellOfHeld(
  reports: readonly Report[],
  policy: ReviewPolicy,
  saved: string | undefined,
): void {
  const lines = [...reviewList(reports, policy), ...(saved ? howToSettle(reports, saved) : [])];
  for (const line of lines) console.error(line);
}
