import type { Command } from "commander";
import { handout } from "../classroom/handout";
import type { GameName } from "../grading/index";
import { gameArgument, readRulesFile, rulesOption } from "./options";

export function addHandoutCommand(program: Command): void {
  program
    .command("handout")
    .description("print Markdown with the numbers in force, their odds and sample runs")
    .addArgument(gameArgument())
    .addOption(rulesOption())
    .addHelpText("after", "\nExample:\n  course-games handout dice --rules rules.json > dice.md")
    .action(async (game: GameName, flags: { rules?: string }) => {
      process.stdout.write(handout(game, await readRulesFile(flags.rules, game)));
    });
}
