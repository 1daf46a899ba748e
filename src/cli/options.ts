import { Argument, type Command, Option } from "commander";
import { GameError } from "../errors";
import { GAMES } from "../grading/checks";
import { FORMATS, type ReportFormat } from "../grading/formats/format-reports";
import { type Rubric, requireRubric } from "../grading/rubric";
import { readText } from "./read-text";
import { reasonOf, UsageError } from "./usage-error";

export interface ReportFlags {
  readonly format: ReportFormat;
  readonly output?: string;
  readonly rubric?: string;
}

const MAX_RUBRIC = 2 ** 20;

export function gameArgument(): Argument {
  return new Argument("<game>", "the assignment").choices(GAMES);
}

export function rubricOption(): Option {
  return new Option(
    "--rubric <file>",
    'points by check id, as in {"dice/fair": 2}; 0 turns a check off',
  );
}

export function reportOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--format <format>", "how to write the reports").choices(FORMATS).default("text"),
    )
    .option("--output <file>", "write the reports here instead of to stdout")
    .addOption(rubricOption());
}

export async function readRubric(path: string | undefined): Promise<Rubric> {
  if (path === undefined) return {};
  const text = await readText(path, MAX_RUBRIC);
  try {
    return requireRubric(JSON.parse(text.trim()));
  } catch (error) {
    const problem =
      error instanceof GameError
        ? ""
        : "A rubric must be plain JSON, with straight double quotes and no comments or trailing commas. ";
    throw new UsageError(`${path}: ${problem}${reasonOf(error)}`);
  }
}
