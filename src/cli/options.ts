import { Argument, type Command, Option } from "commander";
import { readJson } from "../classroom/read-json";
import { GAMES, type GameName, type RulesInForce } from "../grading/checks";
import { FORMATS, type ReportFormat } from "../grading/report/format-reports";
import { VISIBILITIES } from "../grading/report/gradescope";
import type { ReviewPolicy } from "../grading/report/review";
import { type Rubric, requireRubric } from "../grading/report/rubric";
import { readRules } from "../grading/rules";
import { CliError } from "../os/cli-error";
import { LANGUAGES } from "../run/work";

export interface ReportFlags extends ReviewPolicy {
  readonly format: ReportFormat;
  readonly output?: string;
  /** False after --no-rubric. */
  readonly rubric?: string | false;
  readonly rules?: string | false;
  readonly visibility?: string;
  readonly feedback?: string;
  readonly save?: string;
}

export const gameArgument = (): Argument => new Argument("<game>", "the assignment").choices(GAMES);

export const rubricOption = (): Option =>
  new Option("--rubric <file>", 'points by check id, as in {"dice/fair": 2}; 0 turns a check off');

export const rulesOption = (): Option =>
  new Option("--rules <file>", 'your own numbers, as in {"mole": {"attempts": 30}}');

export const languageOption = (description: string): Option =>
  new Option("--language <language>", `${description}; typescript covers JavaScript`).choices(
    LANGUAGES,
  );

export const visibilityOption = (): Option =>
  new Option("--visibility <when>", "when Gradescope shows the tests' results").choices(
    VISIBILITIES,
  );

export function formatOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--format <format>", "how to write the reports").choices(FORMATS).default("text"),
    )
    .option("--output <file>", "write the reports here instead of to stdout");
}

export const reportOptions = (command: Command): Command =>
  formatOptions(command).addOption(rubricOption());

export function classOptions(command: Command): Command {
  return command
    .option(
      "--feedback <dir or zip>",
      "also write one file a student, to a new folder or a .zip for bulk upload",
    )
    .option("--save <file>", "add the reports to this file of results, or start it")
    .option("--include-unreviewed", "also give the scores and feedback that wait for review");
}

/** Makes a list of an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Commander would keep the last of two values, and drop the first without a word. */
export function refuseRepeats(command: Command): void {
  const given = new Set<string>();
  for (const option of command.options) {
    if (option.isBoolean() || option.parseArg === collect) continue;
    const name = option.attributeName();
    command.on(`option:${option.name()}`, () => {
      if (given.has(name)) throw new CliError(`--${name} is given twice. Give it once.`);
      given.add(name);
    });
  }
}

export async function readRubric(path: ReportFlags["rubric"]): Promise<Rubric> {
  return typeof path !== "string" ? {} : readJson(path, "A rubric", requireRubric);
}

/** With a game, rules that its checks cannot judge are refused too. */
export async function readRulesFile(
  path: ReportFlags["rules"],
  game?: GameName,
): Promise<RulesInForce> {
  return typeof path !== "string"
    ? readRules()
    : readJson(path, "Rules", (json) => readRules(json, game));
}
