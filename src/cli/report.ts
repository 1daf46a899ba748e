import { type Command, Option } from "commander";
import type { MarkPolicy } from "../classroom/gradebook/fill";
import { type ColumnNames, readGradebook } from "../classroom/gradebook/gradebook";
import { handBack } from "../classroom/hand-back";
import { writeResults } from "../classroom/results/file";
import { historyText } from "../classroom/results/history-text";
import type { Report } from "../grading/index";
import { formatInFull } from "../grading/report/text";
import { CliError } from "../os/cli-error";
import { encodeLike } from "../os/decode";
import { withLock } from "../os/lock";
import { readText } from "../os/read-text";
import { howToSettle, overview, tellOfHeld } from "./advice";
import { endWithVerdict, formatted } from "./format";
import { type GatherFlags, gather } from "./gather";
import { classOptions, collect, type ReportFlags, reportOptions } from "./options";
import { requireOutputs, writeReports } from "./outputs";
import { tell, warn } from "./warn";
import { writeFeedback } from "./write-feedback";

interface Flags extends ReportFlags, ColumnNames, MarkPolicy, GatherFlags {
  readonly gradebook?: string;
}

const MAX_GRADEBOOK = 8 * 2 ** 20;

const HELP = `
Examples:
  course-games report results.json
  course-games report results.json --student 102
  course-games report results.json --rubric rubric.json --save results.json
  course-games report results.json --gradebook export.csv --column "Lab 3" --output filled.csv`;

export function addReportCommand(program: Command): void {
  const command = program
    .command("report")
    .description("show saved results, or fill a gradebook from them; runs no code")
    .argument("<results...>", "the file from grade --save; several are added up, in this order")
    .option(
      "--student <id or name>",
      "only this student: in full, and in place of any mark; may be repeated",
      collect,
    )
    .option("--overrides <file>", "decisions in bulk, as JSON; may be repeated", collect)
    .addOption(
      new Option(
        "--gradebook <file>",
        "from this Canvas or Moodle CSV, make the file to upload",
      ).conflicts("format"),
    )
    .option("--column <name>", "the gradebook's column for the scores")
    .addOption(
      new Option("--replace-marks", "also replace numbers that are there").conflicts("keepMarks"),
    )
    .option("--keep-marks", "fill only empty cells, even with --student")
    .option("--comments <name>", "also fill this column of a Moodle worksheet with the feedback");
  classOptions(reportOptions(command)).addHelpText("after", HELP).action(report);
}

async function report(paths: readonly string[], flags: Flags): Promise<void> {
  const { column, comments, keepMarks, replaceMarks } = flags;
  if (
    flags.gradebook === undefined &&
    (column ?? comments ?? keepMarks ?? replaceMarks) !== undefined
  ) {
    throw new CliError(
      "--column, --comments, --keep-marks and --replace-marks go with --gradebook.",
    );
  }
  const { save, overrides = [] } = flags;
  const exported =
    flags.gradebook === undefined ? undefined : await readText(flags.gradebook, MAX_GRADEBOOK);
  const gradebook = exported && readGradebook(exported.text, flags);
  requireOutputs(flags, [...paths, ...overrides, flags.gradebook]);

  const decide = async () => {
    const { all, named, changes } = await gather(paths, flags, gradebook);
    const given = handBack(all, { ...flags, gradebook }, named);
    if (save !== undefined) writeResults(save, all);
    changes.forEach(tell);
    return { ...given, reports: named ?? all };
  };
  const { reports, feedback, filled } = await (save === undefined
    ? decide()
    : withLock(save, decide));
  const isAsSaved = paths.length === 1 && overrides.length === 0 && flags.rubric === undefined;
  const saved = save ?? (isAsSaved ? paths[0] : undefined);
  if (saved === undefined)
    tell("These changes are not saved. To keep them, add --save and the results' file.");

  if (filled) {
    filled.warnings.forEach(warn);
    const upload =
      exported && filled.upload ? encodeLike(exported.bytes, filled.upload) : undefined;
    writeReports(flags, upload);
    writeFeedback(flags, feedback);
    tellOfHeld(reports, flags, saved);
    tell(`Gradebook: ${filled.summary}.${upload ? "" : " Nothing is to change."}`);
    return;
  }
  writeReports(
    flags,
    formatted(reports, flags, () => asText(reports, flags, saved)),
  );
  writeFeedback(flags, feedback);
  const isListed = flags.format === "text" && flags.output === undefined;
  if ((flags.feedback || flags.format === "csv") && !isListed) tellOfHeld(reports, flags, saved);
  endWithVerdict(reports, flags);
}

function asText(reports: readonly Report[], flags: Flags, saved: string | undefined): string {
  if (!flags.student && reports.length !== 1) return overview(reports, flags, saved);
  const inFull = (report: Report): string =>
    [
      formatInFull([report]),
      ...historyText(report),
      ...(saved ? howToSettle([report], saved) : []),
    ].join("\n");
  return reports.map(inFull).join("\n\n");
}
