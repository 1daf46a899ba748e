import { type Command, Option } from "commander";
import { openFeedback } from "../classroom/feedback";
import { type Filled, fillGradebook, type GradebookOptions } from "../classroom/gradebook/fill";
import type { Report } from "../grading/index";
import { withOverrides, withRubric } from "../grading/report/regrade";
import { requireReports } from "../grading/report/require-reports";
import { CliError } from "../system/cli-error";
import { encodeLike } from "../system/decode";
import { readText } from "../system/read-text";
import { classOptions, type ReportFlags, readJson, readRubric, reportOptions } from "./options";
import { exitStatusOf, feedbackFolder, openOutputs, warn } from "./output";

interface Flags extends ReportFlags, GradebookOptions {
  readonly overrides?: string;
  readonly gradebook?: string;
}

const MAX_RESULTS = 256 * 2 ** 20;
const MAX_GRADEBOOK = 8 * 2 ** 20;

const HELP = `
Examples:
  course-games report results.json --rubric rubric.json --format csv
  course-games report results.json --overrides overrides.json --feedback feedback.zip
  course-games report results.json --gradebook export.csv --column "Lab 3" --output filled.csv`;

export function addReportCommand(program: Command): void {
  const command = program
    .command("report")
    .description("write saved reports again; runs no code")
    .argument("<results>", "the JSON from grade --save or --format json")
    .option("--overrides <file>", "other points, and comments, for some students' checks")
    .addOption(
      new Option(
        "--gradebook <file>",
        "write this Canvas or Moodle CSV, with the scores in it",
      ).conflicts("format"),
    )
    .option("--column <name>", "the gradebook's column for the scores")
    .option("--keep-marks", "fill only the gradebook's empty cells")
    .option("--comments <name>", "also fill this column of a Moodle worksheet with the feedback");
  classOptions(reportOptions(command))
    .addHelpText("after", HELP)
    .action(async (results: string, flags: Flags) => {
      if (
        flags.gradebook === undefined &&
        (flags.column ?? flags.comments ?? flags.keepMarks) !== undefined
      ) {
        throw new CliError("--column, --comments and --keep-marks go with --gradebook.");
      }
      const write = openOutputs(flags, [results, flags.overrides, flags.gradebook]);
      const reports = await regraded(
        await readJson(results, "Saved reports", requireReports, {
          maxBytes: MAX_RESULTS,
          isHandWritten: false,
        }),
        flags,
      );
      const gradebook =
        flags.gradebook === undefined ? undefined : await filled(flags.gradebook, reports, flags);
      const folder = feedbackFolder(flags);
      if (folder !== undefined) reports.forEach(openFeedback(folder, reports));
      process.exitCode = exitStatusOf(reports);
      write(reports, { gradebook: gradebook?.bytes, returns: gradebook?.returns });
      if (gradebook) console.error(`Gradebook: ${gradebook.summary}.`);
    });
}

async function regraded(
  saved: readonly Report[],
  { rubric, overrides }: Flags,
): Promise<readonly Report[]> {
  const points = await readRubric(rubric);
  const reports = rubric === undefined ? saved : saved.map((report) => withRubric(report, points));
  return overrides === undefined
    ? reports
    : readJson(overrides, "Overrides", (json) => withOverrides(reports, json));
}

async function filled(
  path: string,
  reports: readonly Report[],
  flags: Flags,
): Promise<Filled & { bytes: Uint8Array }> {
  const { text, bytes } = await readText(path, MAX_GRADEBOOK);
  const result = fillGradebook(text, reports, flags);
  result.warnings.forEach(warn);
  return { ...result, bytes: encodeLike(bytes, result.text) };
}
