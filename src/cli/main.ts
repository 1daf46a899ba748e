#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { visible } from "../grading/formats/visible";
import { GameError } from "../index";
import { addAutograderCommand } from "./autograder/command";
import { addCheckCommand } from "./check";
import { addGradeCommand } from "./grade/command";
import { addPlayCommands } from "./play/commands";
import { UsageError } from "./usage-error";

const HELP = `
Examples:
  course-games dice
  course-games wheel --seed 42
  course-games check dice output.txt
  course-games grade mole WhackAMole.java
  course-games grade wheel --class submissions.zip --format csv --output scores.csv

Exit status: 0 fine, 1 a check failed, 2 the call or the input was wrong.`;

// A reader that has seen enough, such as `head`, is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
}

const program = new Command("course-games")
  .description("Play and grade three first-year Java assignments.")
  .version(version)
  .addHelpText("after", HELP)
  .showHelpAfterError("Add --help for examples.")
  .exitOverride();
addPlayCommands(program);
addCheckCommand(program);
addGradeCommand(program);
addAutograderCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof GameError || error instanceof UsageError) {
    console.error(`error: ${visible(error.message)}`);
  } else if (!(error instanceof CommanderError)) {
    throw error;
  }
  // Commander has printed its own message, and also ends --help and --version by throwing.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
