import { type Command, Option } from "commander";
import { type Zippable, zipSync } from "fflate";
import { BIN, graderFiles } from "../classroom/assignment/grader-copy";
import { settingsFile } from "../classroom/assignment/starter";
import { fill } from "../classroom/assignment/template";
import type { GameName, Rubric } from "../grading/index";
import { maxScoreOf } from "../grading/report/score";
import { requireWritable } from "../os/write";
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
import { writeOutput, ZIP_OPTIONS } from "./outputs";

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

/** A zip keeps a Unix file mode in the upper half of an entry's attributes. */
const UNIX = 3;
const EXECUTABLE = { os: UNIX, attrs: 0o100755 * 2 ** 16 };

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
  const files: Zippable = {
    "rubric.json": Buffer.from(settingsFile(rubric)),
    "rules.json": Buffer.from(settingsFile(await readRulesFile(flags.rules, game))),
  };
  for (const [name, text] of Object.entries(graderFiles())) {
    files[`grader/${name}`] = Buffer.from(text);
  }
  const jdk = language === "java" ? `openjdk-${flags.jdk}-jdk-headless` : "";
  for (const name of ["setup.sh", "run_autograder"]) {
    const script = fill(`${name}.in`, { bin: BIN, game, jdk, language, visibility });
    files[name] = [Buffer.from(`${script}\n`), EXECUTABLE];
  }
  return zipSync(files, ZIP_OPTIONS);
}
