import { formatCsv } from "../grading/report/csv";
import { headline } from "../grading/report/explain";
import { formatReports } from "../grading/report/format-reports";
import { formatGradescope } from "../grading/report/gradescope";
import type { Report } from "../grading/report/report";
import type { ReportFlags } from "./options";
import { tell } from "./warn";

/** Reports in the format that the flags ask for. `asText` takes the place of the text format. */
export function formatted(
  reports: readonly Report[],
  flags: ReportFlags,
  asText = (): string => formatReports(reports, "text"),
): string {
  if (flags.format === "text") return `${asText()}\n`;
  if (flags.format === "csv") return `${formatCsv(reports, flags)}\n`;
  if (flags.format === "gradescope") return `${formatGradescope(reports, flags.visibility)}\n`;
  return `${formatReports(reports, flags.format)}\n`;
}

/** Ends with status 1 if a check failed, and says so if the reasons went to a file. */
export function endWithVerdict(reports: readonly Report[], { output = "-" }: ReportFlags): void {
  const failed = reports.filter((report) => !report.passed);
  if (failed[0] === undefined) return;
  process.exitCode = 1;
  const summary =
    reports.length === 1
      ? headline(failed[0])
      : `${failed.length} of ${reports.length} submissions failed a check`;
  if (output !== "-") tell(`${summary}. See ${output}.`);
}
