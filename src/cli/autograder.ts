import { type Command, Option } from "commander";
import { BIN, graderFiles } from "../classroom/assignment/grader-copy";
import { settingsFile } from "../classroom/assignment/starter";
import { fill } from "../classroom/assignment/template";
import type { GameName, Rubric } from "../grading/index";
import { maxScoreOf } from "../grading/report/score";
import { requireWritable } from "../os/write";
import { zipOf } from "../os/zip";
import type { Language } from "../run/work";
import {
  gameArgument,
  languageOption,
  readRubric,
  readRulesFile,
  rubricOption,
  rulesOption,
  visibilityOption,
} from "./options";
import { writeOutput } from "./outputs";

interface Flags {
  readonly output: string;
  readonly rubric?: string;
  readonly rules?: string;
  readonly visibility: string;
  readonly jdk: string;
  readonly language: Language;
}

const HELP = `
Example:
  course-games autograder mole --rubric rubric.json --output autograder.zip`;

export function addAutograderCommand(program: Command): void {
  program
    .command("autograder")
    .description("write the zip to upload to Gradescope")
    .addArgument(gameArgument())
    .requiredOption("--output <file>", "the zip to write")
    .addOption(languageOption("what students write").default("java"))
    .addOption(rubricOption())
    .addOption(rulesOption())
    .addOption(visibilityOption().default("visible"))
    .addOption(
      new Option("--jdk <version>", "the JDK to install").choices(["17", "21", "25"]).default("17"),
    )
    .addHelpText("after", HELP)
    .action(async (game: GameName, flags: Flags) => {
      const rubric = await readRubric(flags.rubric);
      const zip = await pack(game, rubric, flags);
      requireWritable(flags.output, [flags.rubric, flags.rules]);
      writeOutput(flags.output, zip);
      console.error(
        `Wrote ${flags.output}. Upload it under "Configure Autograder", and set the assignment's "Autograder Points" to ${maxScoreOf(game, rubric)}.`,
      );
    });
}

async function pack(game: GameName, rubric: Rubric, flags: Flags): Promise<Uint8Array> {
  const { language, visibility } = flags;
  const files: Record<string, string> = {
    "rubric.json": settingsFile(rubric),
    "rules.json": settingsFile(await readRulesFile(flags.rules, game)),
  };
  for (const [name, text] of Object.entries(graderFiles("cli.js"))) files[`grader/${name}`] = text;
  const jdk = language === "java" ? `openjdk-${flags.jdk}-jdk-headless` : "";
  const scripts = ["setup.sh", "run_autograder"];
  for (const name of scripts) {
    files[name] = `${fill(`${name}.in`, { bin: BIN, game, jdk, language, visibility })}\n`;
  }
  return zipOf(files, scripts);
}
