import type { Command } from "commander";
import { type Assignment, handout } from "../classroom/assignment/handout";
import { starterFiles } from "../classroom/assignment/starter";
import type { GameName } from "../grading/checks";
import { writeNew, writeStdout } from "../os/write";
import type { Language } from "../run/work";
import {
  gameArgument,
  languageOption,
  readRubric,
  readRulesFile,
  rubricOption,
  rulesOption,
} from "./options";

interface Flags {
  readonly language: Language;
  readonly rules?: string;
  readonly rubric?: string;
}

async function readAssignment(game: GameName, flags: Flags): Promise<Assignment> {
  const rules = await readRulesFile(flags.rules, game);
  return { game, language: flags.language, rules, rubric: await readRubric(flags.rubric) };
}

export function addAssignmentCommands(program: Command): void {
  const add = (name: string, description: string, example: string): Command =>
    program
      .command(name)
      .description(description)
      .addArgument(gameArgument())
      .addOption(languageOption("what students write").default("java"))
      .addOption(rulesOption())
      .addOption(rubricOption())
      .addHelpText("after", `\nExample:\n  course-games ${name} ${example}`);

  add("handout", "print the assignment as Markdown", "dice --rules rules.json > dice.md").action(
    async (game: GameName, flags: Flags) => {
      writeStdout(handout(await readAssignment(game, flags)));
    },
  );

  add(
    "starter",
    "write the handout, the files that a student begins from, and their check",
    "mole --language typescript --output lab3",
  )
    .requiredOption("--output <dir>", "the folder to write to; no file in it is replaced")
    .action(async (game: GameName, flags: Flags & { output: string }) => {
      const files = starterFiles(await readAssignment(game, flags));
      writeNew(flags.output, files);
      console.error(`Wrote ${Object.keys(files).join(", ")} to ${flags.output}.`);
    });
}
