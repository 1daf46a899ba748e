import { type Command, Option } from "commander";
import { type ColumnNames, readGradebook } from "../classroom/gradebook/gradebook";
import { handBack } from "../classroom/hand-back";
import { readJson } from "../classroom/read-json";
import type { Results } from "../classroom/results/merge";
import { readOverrides } from "../classroom/results/overrides";
import { counted } from "../games/plural";
import type { Report } from "../grading/index";
import { requireReports } from "../grading/report/require-reports";
import { formatInFull } from "../grading/report/text";
import { visibleLine } from "../grading/report/visible";
import { CliError } from "../os/cli-error";
import { encodeLike } from "../os/decode";
import { readText } from "../os/read-text";
import { endWithVerdict, formatted } from "./format";
import { classOptions, collect, type ReportFlags, readRubric, reportOptions } from "./options";
import { requireOutputs, writeOutput, writeOutputs } from "./outputs";
import { overview } from "./overview";
import { warn } from "./warn";

interface Flags extends ReportFlags, ColumnNames {
  readonly overrides?: string;
  readonly gradebook?: string;
  readonly student?: readonly string[];
  readonly replaceMarks?: boolean;
  readonly keepMarks?: boolean;
}

const RESULTS = { maxBytes: 256 * 2 ** 20, parse: JSON.parse };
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
      "only this student: in full, and in place of any mark; may be repeated",
      collect,
    )
    .option("--overrides <file>", "other points, and comments, for some students")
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
  const exported = await given(flags.gradebook, (path) => readText(path, MAX_GRADEBOOK));
  const { all, reports, feedback, filled, changes } = handBack({
    ...flags,
    results: await readResults(paths),
    rubric: await given(flags.rubric, readRubric),
    overrides: await given(flags.overrides, (path) => readJson(path, "Overrides", readOverrides)),
    gradebook: exported && readGradebook(exported.text, flags),
  });

  requireOutputs(flags, [...paths, flags.overrides, flags.gradebook]);
  for (const line of changes) console.error(visibleLine(line));
  filled?.warnings.forEach(warn);

  const upload = exported && filled?.upload ? encodeLike(exported.bytes, filled.upload) : undefined;
  if (flags.save) writeOutput(flags.save, formatted(all, { format: "json" }));
  const text = (): string => asText(reports, paths, flags);
  writeOutputs(flags, filled ? upload : formatted(reports, flags, text), feedback);
  if (filled === undefined) return endWithVerdict(reports, flags);
  const withheld = reports.length - feedback.length;
  if (flags.feedback && withheld > 0) {
    console.error(
      `No feedback goes to ${counted(withheld, "submission")} whose score the gradebook will not show.`,
    );
  }
  console.error(
    visibleLine(`Gradebook: ${filled.summary}.${upload ? "" : " Nothing is to change."}`),
  );
}

const given = <T>(path: string | undefined, read: (path: string) => T): T | undefined =>
  path === undefined ? undefined : read(path);

async function readResults(paths: readonly string[]): Promise<Results[]> {
  const results: Results[] = [];
  for (const path of new Set(paths)) {
    results.push({ path, reports: await readJson(path, "Saved reports", requireReports, RESULTS) });
  }
  return results;
}

function asText(reports: readonly Report[], paths: readonly string[], flags: Flags): string {
  if (flags.student || reports.length === 1) return formatInFull(reports);
  const settings = (["rubric", "overrides"] as const).flatMap((name) =>
    flags[name] === undefined ? [] : [`--${name}`, flags[name]],
  );
  return overview(reports, flags, [...paths, ...settings]);
}
