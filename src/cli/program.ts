import { Command } from "commander";
import { version } from "../../package.json";
import { addAssignmentCommands } from "./assignment";
import { addAutograderCommand } from "./autograder";
import { addCheckCommand } from "./check";
import { addGradeCommand } from "./grade";
import { refuseRepeats } from "./options";
import { addOverrideCommand } from "./override";
import { addPlayCommands } from "./play/commands";
import { addReportCommand } from "./report";

const HELP = `
Examples:
  course-games dice
  course-games wheel --seed 42
  course-games check dice output.txt
  course-games grade mole WhackAMole.java
  course-games grade wheel --class submissions.zip --save results.json

Exit status: 0 fine, 1 a check failed, 2 the call or the input was wrong, or the grader had trouble.`;

/** The `course-games` command, ready to parse one call. */
export function courseGames(): Command {
  const program = new Command("course-games")
    .description("Play and grade three first-year assignments.")
    .version(version)
    .addHelpText("after", HELP)
    .showHelpAfterError("Add --help for examples.")
    .exitOverride();
  addPlayCommands(program);
  addCheckCommand(program);
  addGradeCommand(program);
  addReportCommand(program);
  addOverrideCommand(program);
  addAssignmentCommands(program);
  addAutograderCommand(program);
  program.commands.forEach(refuseRepeats);
  return program;
}
