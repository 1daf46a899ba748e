import { Argument, type Command, Option } from "commander";
// The package's main file loads its parts in a way that cannot be bundled.
import { visit } from "jsonc-parser/lib/esm/main.js";
import { GameError } from "../games/errors";
import { GAMES, type GameName, type RulesInForce } from "../grading/checks";
import { FORMATS, type ReportFormat } from "../grading/report/format-reports";
import { VISIBILITIES } from "../grading/report/gradescope";
import type { ReviewPolicy } from "../grading/report/review";
import { type Rubric, requireRubric } from "../grading/report/rubric";
import { readRules } from "../grading/rules";
import { CliError, reasonOf } from "../os/cli-error";
import { readText } from "../os/read-text";
import { LANGUAGES } from "../run/work";

export interface ReportFlags extends ReviewPolicy {
  readonly format: ReportFormat;
  readonly output?: string;
  readonly rubric?: string;
  readonly rules?: string;
  readonly visibility?: string;
  readonly feedback?: string;
  readonly save?: string;
}

const HAND_WRITTEN = { maxBytes: 2 ** 20, parse: parseWithUniqueKeys };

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

export function reportOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--format <format>", "how to write the reports").choices(FORMATS).default("text"),
    )
    .option("--output <file>", "write the reports here instead of to stdout")
    .addOption(rubricOption());
}

export function classOptions(command: Command): Command {
  return command
    .option("--feedback <dir or zip>", "also write one file a student; a .zip is for bulk upload")
    .option("--save <file>", "also write the reports as JSON, for the report command")
    .option("--include-unreviewed", "also give the scores and feedback that wait for review");
}

/** Reads a JSON file through `read`, and names the file in any error. */
export async function readJson<T>(
  path: string,
  what: string,
  read: (json: unknown) => T,
  { maxBytes, parse } = HAND_WRITTEN,
): Promise<T> {
  const { text } = await readText(path, maxBytes);
  try {
    return read(parse(text.trim()));
  } catch (error) {
    const problem =
      error instanceof GameError
        ? ""
        : `${what} must be plain JSON, with straight double quotes and no comments or trailing commas. `;
    throw new CliError(`${path}: ${problem}${reasonOf(error)}`);
  }
}

/** Of two entries with one key, JSON.parse would drop the first without a word. */
function parseWithUniqueKeys(text: string): unknown {
  const json: unknown = JSON.parse(text);
  const seen = new Set<string>();
  visit(text, {
    onObjectProperty(key, _offset, _length, _line, _column, parents) {
      const path = JSON.stringify([...parents(), key]);
      if (seen.has(path)) {
        throw new GameError("invalid-argument", `"${key}" is named twice. Join its two entries.`);
      }
      seen.add(path);
    },
  });
  return json;
}

export async function readRubric(path: string | undefined): Promise<Rubric> {
  return path === undefined ? {} : readJson(path, "A rubric", requireRubric);
}

/** With a game, rules that its checks cannot judge are refused too. */
export async function readRulesFile(
  path: string | undefined,
  game?: GameName,
): Promise<RulesInForce> {
  return path === undefined
    ? readRules()
    : readJson(path, "Rules", (json) => readRules(json, game));
}
