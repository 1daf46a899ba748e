import { type Command, Option } from "commander";
import { openFeedback } from "../classroom/feedback";
import { fillGradebook, type GradebookOptions } from "../classroom/gradebook/fill";
import type { Report } from "../grading/index";
import { merge } from "../grading/report/merge";
import { loweredPasses, studentFinder, withOverrides, withRubric } from "../grading/report/regrade";
import { requireReports } from "../grading/report/require-reports";
import { visibleLine } from "../grading/report/visible";
import { CliError } from "../system/cli-error";
import { encodeLike } from "../system/decode";
import { readText } from "../system/read-text";
import { classOptions, type ReportFlags, readJson, readRubric, reportOptions } from "./options";
import { exitStatusOf, feedbackFolder, openOutputs, warn } from "./output";

interface Flags extends ReportFlags, GradebookOptions {
  readonly overrides?: string;
  readonly gradebook?: string;
  readonly student?: readonly string[];
}

const RESULTS = { maxBytes: 256 * 2 ** 20, isHandWritten: false };
const MAX_GRADEBOOK = 8 * 2 ** 20;

const HELP = `
Examples:
  course-games report results.json --rubric rubric.json --format csv
  course-games report results.json --overrides overrides.json --feedback feedback.zip
  course-games report results.json late.json --student 102
  course-games report results.json --gradebook export.csv --column "Lab 3" --output filled.csv`;

export function addReportCommand(program: Command): void {
  const command = program
    .command("report")
    .description("write saved reports again; runs no code")
    .argument("<results...>", "the JSON from grade --save; for one student, the later file counts")
    .option(
      "--student <id or name>",
      "only this student, in full; may be repeated",
      (student, earlier: string[] = []) => [...earlier, student],
    )
    .option("--overrides <file>", "other points, and comments, for some students")
    .addOption(
      new Option(
        "--gradebook <file>",
        "write this Canvas or Moodle CSV, with the scores in it",
      ).conflicts("format"),
    )
    .option("--column <name>", "the gradebook's column for the scores")
    .option("--keep-marks", "fill only the gradebook's empty cells")
    .option("--comments <name>", "also fill this column of a Moodle worksheet with the feedback");
  classOptions(reportOptions(command)).addHelpText("after", HELP).action(report);
}

async function report(results: readonly string[], flags: Flags): Promise<void> {
  if (
    flags.gradebook === undefined &&
    (flags.column ?? flags.comments ?? flags.keepMarks) !== undefined
  ) {
    throw new CliError("--column, --comments and --keep-marks go with --gradebook.");
  }
  const write = openOutputs(flags, [...results, flags.overrides, flags.gradebook]);
  const all = await overridden(await merged(results, flags), flags);
  const only = flags.student && [
    ...new Set(flags.student.map(studentFinder(all, "--student names"))),
  ];
  const reports = only ?? all;
  if (flags.overrides !== undefined) reports.flatMap(loweredPasses).forEach(warn);
  const gradebook =
    flags.gradebook === undefined
      ? undefined
      : await filled(flags.gradebook, all, { ...flags, only });

  const folder = feedbackFolder(flags);
  // Of two namesakes, each keeps the file that the whole class's feedback gives them.
  const writeFeedback = folder === undefined ? undefined : openFeedback(folder, all);
  for (const each of reports) writeFeedback?.(each, all.indexOf(each));
  process.exitCode = exitStatusOf(reports);
  write(reports, { gradebook: gradebook?.bytes, inFull: only !== undefined });
  if (gradebook) console.error(visibleLine(`Gradebook: ${gradebook.summary}.`));
}

async function merged(paths: readonly string[], { rubric }: Flags): Promise<readonly Report[]> {
  const points = await readRubric(rubric);
  let all: readonly Report[] = [];
  for (const path of paths) {
    const saved = await readJson(path, "Saved reports", requireReports, RESULTS);
    const weighed = rubric === undefined ? saved : saved.map((each) => withRubric(each, points));
    const { reports, replacements } = merge(all, weighed, path);
    for (const line of replacements) console.error(visibleLine(line));
    all = reports;
  }
  return all;
}

async function overridden(
  reports: readonly Report[],
  { overrides }: Flags,
): Promise<readonly Report[]> {
  if (overrides === undefined) return reports;
  return readJson(overrides, "Overrides", (json) => withOverrides(reports, json));
}

async function filled(
  path: string,
  reports: readonly Report[],
  options: GradebookOptions,
): Promise<{ bytes: Uint8Array; summary: string }> {
  const original = await readText(path, MAX_GRADEBOOK);
  const { text, warnings, summary } = fillGradebook(original.text, reports, options);
  warnings.forEach(warn);
  return { bytes: encodeLike(original.bytes, text), summary };
}
