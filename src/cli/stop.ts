import { constants } from "node:os";
import { CliError, reasonOf } from "../os/cli-error";

/** Ends a grading that a signal or an error cut short. */
export function endEarly(cause: NodeJS.Signals | Error, done: number, total: number): void {
  const isSignal = typeof cause === "string";
  if (done > 0 || isSignal) {
    console.error(
      `Stopped early: ${done} of ${total} submissions are graded. Run this again for the rest.`,
    );
  }
  if (!isSignal) {
    // The system's own errors have a number. Any other is explained already, or is a fault of ours.
    throw "errno" in cause ? new CliError(`Cannot go on grading: ${reasonOf(cause)}.`) : cause;
  }
  process.exitCode = 128 + constants.signals[cause];
}
