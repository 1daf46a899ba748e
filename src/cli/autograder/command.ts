import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { type Zippable, zipSync } from "fflate";
import type { GameName, Rubric } from "../../grading/index";
import { PROBE_SOURCES } from "../java/jvm";
import { gameArgument, readRubric, rubricOption } from "../options";
import { requireWritable } from "../output";
import { attempt } from "../usage-error";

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
    .addOption(rubricOption())
    .addHelpText("after", HELP)
    .action(async (game: GameName, { output, rubric }: { output: string; rubric?: string }) => {
      const zip = pack(game, await readRubric(rubric));
      requireWritable(output, [rubric]);
      attempt(`write ${output}`, () => writeFileSync(output, zip));
      console.error(`Wrote ${output}. Upload it under "Configure Autograder".`);
    });
}

/** Runs from the bundled bin, which is the whole grader in one file and has the scripts beside it. */
function pack(game: GameName, rubric: Rubric): Uint8Array {
  const files: Zippable = {
    game: Buffer.from(`${game}\n`),
    "rubric.json": Buffer.from(`${JSON.stringify({ version: 1, ...rubric }, null, 2)}\n`),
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
    files[name] = [Buffer.from(script), EXECUTABLE];
  }
  return zipSync(files);
}
