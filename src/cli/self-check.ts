import { type Command, Option } from "commander";
import { submissionsAt } from "../classroom/download/submission";
import { gradeAll } from "../classroom/grade-all";
import { nameOfCheck, selfCheckText } from "../classroom/self-check-text";
import { CHECKS, type GameName } from "../grading/checks";
import type { Report } from "../grading/report/report";
import { worthOf } from "../grading/report/rubric";
import { lettersOf } from "../grading/text/distance";
import { CliError } from "../os/cli-error";
import type { Language } from "../run/work";
import { endWithVerdict, formatted } from "./format";
import {
  languageOption,
  type ReportFlags,
  readRubric,
  readRulesFile,
  reportOptions,
  rulesOption,
} from "./options";
import { requireOutputs, writeOutputs } from "./outputs";
import { endEarly } from "./stop";

interface Flags extends ReportFlags {
  readonly language: Language;
  readonly game: GameName;
  readonly folder: string;
  readonly all?: boolean;
}

const HELP = `
It lists the checks in the order in which to build your program, and explains the first that fails.
Fix that one, and run it again. Your teacher's grader makes the same checks.

Examples:
  node check.mjs
  node check.mjs compiles
  node check.mjs --all`;

/** What a starter's check.mjs runs. It gives the hidden options, and the student the others. */
export function addSelfCheckCommand(program: Command): void {
  const command = program
    .command("self-check", { hidden: true })
    .description("Check the program in this folder.")
    .configureHelp({ commandUsage: () => "node check.mjs [check] [options]" })
    .argument("[check]", "explain this check, by its name in the list")
    .option("--all", "explain every check that fails");
  const given = [
    new Option("--game <game>"),
    new Option("--folder <folder>"),
    languageOption(""),
    rulesOption(),
  ];
  for (const option of given) command.addOption(option.hideHelp());
  reportOptions(command).options.at(-1)?.hideHelp();
  command.addHelpText("after", HELP).action(selfCheck);
}

async function selfCheck(name: string | undefined, flags: Flags): Promise<void> {
  const { game, folder, language } = flags;
  const shown = name === undefined ? (flags.all ? "all" : "first") : await idOf(name, flags);
  requireOutputs(flags, []);
  const { reports, stoppedBy, jdkError } = await gradeAll({
    game,
    language,
    rules: await readRulesFile(flags.rules, game),
    rubric: await readRubric(flags.rubric),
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
  writeOutputs(
    flags,
    formatted([report], flags, () => selfCheckText(report, shown)),
  );
  endWithVerdict([report], flags);
}

/** The check that a student means by "sort", "wheel/sort" or "toString". */
async function idOf(name: string, { game, rubric }: Flags): Promise<string> {
  const points = await readRubric(rubric);
  const ids = CHECKS[game].map(({ id }) => id).filter((id) => worthOf(id, points) > 0);
  const id = ids.find((each) => [each, nameOfCheck(each)].map(lettersOf).includes(lettersOf(name)));
  if (id) return id;
  throw new CliError(
    `No check is named "${name}". The checks are: ${ids.map(nameOfCheck).join(", ")}.`,
  );
}
