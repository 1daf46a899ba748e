#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { GameError } from "../games/index";
import { visible } from "../grading/report/visible";
import { CliError, reasonOf } from "../os/cli-error";
import { addAssignmentCommands } from "./assignment";
import { addAutograderCommand } from "./autograder";
import { addCheckCommand } from "./check";
import { addGradeCommand } from "./grade";
import { addPlayCommands } from "./play/commands";
import { addReportCommand } from "./report";
import { addSelfCheckCommand } from "./self-check";

const HELP = `
Examples:
  course-games dice
  course-games wheel --seed 42
  course-games check dice output.txt
  course-games grade mole WhackAMole.java
  course-games grade wheel --class submissions.zip --format csv --output scores.csv

Exit status: 0 fine, 1 a check failed, 2 the call or the input was wrong, or the grader had trouble.`;

// A reader that has seen enough, such as `head`, is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    if (stream === process.stdout) {
      console.error(`error: Cannot write to stdout: ${reasonOf(error)}.`);
    }
    process.exit(2);
  });
}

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
addAssignmentCommands(program);
addAutograderCommand(program);
addSelfCheckCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof GameError || error instanceof CliError) {
    console.error(`error: ${visible(error.message)}`);
  } else if (!(error instanceof CommanderError)) {
    // Status 1 would pass for a grade.
    console.error(error);
  }
  // Commander has printed its own message, and also ends --help and --version by throwing.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
