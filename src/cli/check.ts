import type { Command } from "commander";
import { MAX_TRANSCRIPT } from "../grading/check-transcript";
import { checkTranscript, type GameName } from "../grading/index";
import { readText } from "../os/read-text";
import { endWithVerdict, formatted } from "./format";
import {
  gameArgument,
  type ReportFlags,
  readRubric,
  readRulesFile,
  reportOptions,
  rulesOption,
} from "./options";
import { requireOutputs, writeReports } from "./outputs";

const HELP = `
Examples:
  course-games check wheel output.txt
  echo 50 | java DiceGame | course-games check dice --input 50`;

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("judge what a program printed; needs no Java")
    .addArgument(gameArgument())
    .argument("[file]", "the output, or - for standard input", "-")
    .option("--input <text>", "for dice, the typed wager, if the output does not show it");
  reportOptions(command)
    .addOption(rulesOption())
    .addHelpText("after", HELP)
    .action(async (game: GameName, file: string, flags: ReportFlags & { input?: string }) => {
      const rubric = await readRubric(flags.rubric);
      const rules = await readRulesFile(flags.rules, game);
      requireOutputs(flags, [file]);
      if (file === "-" && process.stdin.isTTY) {
        console.error("Paste the output, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
      }
      const text = await readText(file, MAX_TRANSCRIPT);
      const reports = [
        checkTranscript(game, text, { input: flags.input, rubric, rules, submission: file }),
      ];
      writeReports(flags, formatted(reports, flags));
      endWithVerdict(reports, flags);
    });
}
