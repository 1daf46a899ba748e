// The program in a starter's check.mjs. It has only what checks one student's work.

import { join, relative, sep } from "node:path";
import { Command } from "commander";
import { submissionsAt } from "../classroom/download/submission";
import { gradeAll } from "../classroom/grade-all";
import { nameOfCheck, selfCheckText } from "../classroom/self-check-text";
import { CHECKS, type GameName } from "../grading/checks";
import type { Report } from "../grading/report/report";
import { type Rubric, worthOf } from "../grading/report/rubric";
import { lettersOf } from "../grading/text/distance";
import { CliError } from "../os/cli-error";
import type { Language } from "../run/work";
import { endWithVerdict, formatted } from "./format";
import {
  formatOptions,
  type ReportFlags,
  readRubric,
  readRulesFile,
  refuseRepeats,
} from "./options";
import { requireOutputs, writeReports } from "./outputs";
import { runCommand } from "./run-command";
import { endEarly } from "./stop";

/** What check.mjs knows of its starter. */
interface Starter {
  readonly game: GameName;
  readonly language: Language;
  readonly folder: string;
  /** Which of "rules" and "rubric" lie in the folder, as JSON files. */
  readonly settings: readonly string[];
}

const HELP = `
It lists the checks in the order in which to build your program, and explains the first that fails.
Fix that one, and run it again. Your teacher's grader makes the same checks.

Examples:
  node check.mjs
  node check.mjs compiles
  node check.mjs --all`;

export function main(starter: Starter): Promise<void> {
  const command = new Command("node check.mjs")
    .description("Check the program in this folder.")
    .usage("[check] [options]")
    .argument("[check]", "explain this check, by its name in the list")
    .option("--all", "explain every check that fails");
  formatOptions(command)
    .addHelpText("after", HELP)
    .exitOverride()
    .action((name, flags) => check(starter, name, flags));
  refuseRepeats(command);
  return runCommand(command);
}

async function check(
  { game, language, folder, settings }: Starter,
  name: string | undefined,
  flags: ReportFlags & { all?: boolean },
): Promise<void> {
  const fileOf = (kind: string) => settings.includes(kind) && join(folder, `${kind}.json`);
  const rubric = await readRubric(fileOf("rubric"));
  const shown = name === undefined ? (flags.all ? "all" : "first") : idOf(name, game, rubric);
  requireOutputs(flags, []);
  const { reports, stoppedBy, jdkError } = await gradeAll({
    game,
    language,
    rubric,
    rules: await readRulesFile(fileOf("rules"), game),
    submissions: submissionsAt(folder),
    jobs: 1,
    // It is the student's own code, so it may also run without one.
    chooseSandbox(find) {
      const found = find();
      return typeof found === "string" ? undefined : found;
    },
  });
  if (jdkError) throw jdkError;
  if (stoppedBy) return endEarly(stoppedBy, 0, 1);
  const { provenance, rules, ...report } = reports[0] as Report;
  const written = flags.format === "junit" ? fromCurrentFolder(report, folder) : report;
  writeReports(
    flags,
    formatted([written], flags, () => selfCheckText(report, shown)),
  );
  endWithVerdict([report], flags);
}

/** Viewers of JUnit reports look for a file from the repository's root, where CI runs this. */
function fromCurrentFolder(report: Report, folder: string): Report {
  const checks = report.checks.map(({ evidence, ...check }) => {
    if (!evidence?.source) return { ...check, ...(evidence && { evidence }) };
    const file = relative(".", join(folder, evidence.source.file)).replaceAll(sep, "/");
    return { ...check, evidence: { ...evidence, source: { ...evidence.source, file } } };
  });
  return { ...report, checks };
}

/** The check that a student means by "sort", "wheel/sort" or "toString". */
function idOf(name: string, game: GameName, rubric: Rubric): string {
  const ids = CHECKS[game].map(({ id }) => id).filter((id) => worthOf(id, rubric) > 0);
  const id = ids.find((each) => [each, nameOfCheck(each)].map(lettersOf).includes(lettersOf(name)));
  if (id) return id;
  throw new CliError(
    `No check is named "${name}". The checks are: ${ids.map(nameOfCheck).join(", ")}.`,
  );
}
