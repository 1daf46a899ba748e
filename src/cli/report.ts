import { type Command, Option } from "commander";
import type { Filled, MarkPolicy } from "../classroom/gradebook/fill";
import { readGradebook } from "../classroom/gradebook/gradebook";
import { handBack } from "../classroom/hand-back";
import { writeResults } from "../classroom/results/file";
import { historyText } from "../classroom/results/history-text";
import type { Report } from "../grading/index";
import { formatInFull } from "../grading/report/text";
import { CliError } from "../os/cli-error";
import { withLock } from "../os/lock";
import { readText } from "../os/read-text";
import { howToSettle, overview, tellOfHeld } from "./advice";
import { endWithVerdict, formatted } from "./format";
import { type GatherFlags, gather } from "./gather";
import { classOptions, collect, type ReportFlags, reportOptions } from "./options";
import { requireOutputs, writeReports } from "./outputs";
import { tell, warn } from "./warn";
import { writeFeedback } from "./write-feedback";

interface Flags extends ReportFlags, MarkPolicy, GatherFlags {
  readonly gradebook?: string;
  readonly column?: string;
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
    .option("--column <name>", "the gradebook's column for the scores: any part of its title")
    .addOption(
      new Option("--replace-marks", "also replace numbers that are there").conflicts("keepMarks"),
    )
    .option("--keep-marks", "fill only empty cells, even with --student");
  classOptions(reportOptions(command)).addHelpText("after", HELP).action(report);
}

async function report(paths: readonly string[], flags: Flags): Promise<void> {
  const { column, keepMarks, replaceMarks } = flags;
  if (flags.gradebook === undefined && (column ?? keepMarks ?? replaceMarks) !== undefined) {
    throw new CliError("--column, --keep-marks and --replace-marks go with --gradebook.");
  }
  const { save, overrides = [] } = flags;
  const gradebook =
    flags.gradebook === undefined
      ? undefined
      : readGradebook(await readText(flags.gradebook, MAX_GRADEBOOK), column);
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
    writeReports(flags, filled.upload);
    writeFeedback(flags, feedback);
    tellOfHeld(reports, flags, saved);
    tellOfUpload(filled);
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

/** A first upload is the whole class, which nobody wants listed. */
const MAX_NAMED_AT_FIRST = 10;

/** A platform may skip a row in silence, so only its next export shows what arrived. */
function tellOfUpload({ summary, uploaded, isPartlyThere }: Filled): void {
  tell(`Gradebook: ${summary}.${uploaded.length > 0 ? "" : " Nothing is to change."}`);
  if (uploaded.length === 0) return;
  const names = uploaded.map(({ label }) => label);
  const listed = isPartlyThere ? names : names.slice(0, MAX_NAMED_AT_FIRST);
  const more = names.length > listed.length ? `; and ${names.length - listed.length} more` : "";
  tell(`Marks still to upload: ${listed.join("; ")}${more}.`);
  tell(
    "After the upload, export again and run the same command. It names any mark that did not arrive.",
  );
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
