import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, Option } from "commander";
import { type Zippable, zipSync } from "fflate";
import { settingsFile } from "../classroom/assignment/starter";
import type { GameName } from "../grading/index";
import { PROBE_SOURCES } from "../java/probe-classes";
import { RUNNER } from "../node/toolchain";
import type { Language } from "../system/work";
import { requireWritable, writeWhole } from "../system/write";
import {
  gameArgument,
  languageOption,
  readRubric,
  readRulesFile,
  rubricOption,
  rulesOption,
  visibilityOption,
} from "./options";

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

const UNIX = 3;
const EXECUTABLE = { os: UNIX, attrs: 0o100755 * 2 ** 16 };

export function addAutograderCommand(program: Command): void {
  program
    .command("autograder")
    .description("write the zip to upload to Gradescope")
    .addArgument(gameArgument())
    .requiredOption("--output <file>", "the zip to write")
    .addOption(languageOption("what students write"))
    .addOption(rubricOption())
    .addOption(rulesOption())
    .addOption(visibilityOption().default("visible"))
    .addOption(
      new Option("--jdk <version>", "the JDK to install").choices(["17", "21", "25"]).default("17"),
    )
    .addHelpText("after", HELP)
    .action(async (game: GameName, flags: Flags) => {
      const zip = await pack(game, flags);
      requireWritable(flags.output, [flags.rubric, flags.rules]);
      writeWhole(flags.output, zip);
      console.error(`Wrote ${flags.output}. Upload it under "Configure Autograder".`);
    });
}

/** Runs from the bundled bin, which is the whole grader in one file and has the scripts beside it. */
async function pack(
  game: GameName,
  { rubric, rules, visibility, jdk, language }: Flags,
): Promise<Uint8Array> {
  const json = (value: object): Buffer => Buffer.from(settingsFile(value));
  const files: Zippable = {
    game: Buffer.from(`${game}\n`),
    visibility: Buffer.from(`${visibility}\n`),
    language: Buffer.from(`${language}\n`),
    "grader/node-runner.cjs": readFileSync(RUNNER),
    "rubric.json": json(await readRubric(rubric)),
    "rules.json": json(await readRulesFile(rules, game)),
    "grader/course-games.mjs": readFileSync(fileURLToPath(import.meta.url)),
  };
  for (const name of readdirSync(PROBE_SOURCES)) {
    files[`grader/probe/${name}`] = readFileSync(join(PROBE_SOURCES, name));
  }
  for (const name of ["setup.sh", "run_autograder"]) {
    // A checkout on Windows may have CRLF, which bash does not take.
    const script = readFileSync(
      new URL(`./gradescope/${name}`, import.meta.url),
      "utf8",
    ).replaceAll("\r", "");
    files[name] = [
      Buffer.from(
        script.replace(/(?<=^jdk=).*/m, language === "java" ? `openjdk-${jdk}-jdk-headless` : ""),
      ),
      EXECUTABLE,
    ];
  }
  return zipSync(files);
}
