import { type Command, CommanderError } from "commander";
import { GameError } from "../games/errors";
import { visible } from "../grading/report/visible";
import { CliError, reasonOf } from "../os/cli-error";

/** Runs a command on this process's arguments, and turns its errors into a message and status 2. */
export async function runCommand(command: Command): Promise<void> {
  // The command goes on without a reader, since it may still have files to write.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      // A reader that has seen enough, such as `head`, is no error.
      if (error.code === "EPIPE") return;
      if (stream === process.stdout)
        console.error(`error: Cannot write to stdout: ${reasonOf(error)}.`);
      process.on("exit", () => process.exit(2));
    });
  }
  try {
    await command.parseAsync();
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
}
