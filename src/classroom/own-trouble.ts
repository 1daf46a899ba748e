import { CliError } from "../os/cli-error";

/** A disk, the open files or the memory have run out. */
const MACHINE_CODES = ["ENOSPC", "EDQUOT", "EROFS", "EMFILE", "ENFILE", "ENOMEM"];

/** Whether an error is the grader's or its machine's. That stops a class, and is never a grade. */
export function isOwnTrouble(error: unknown): boolean {
  return (
    error instanceof CliError || MACHINE_CODES.includes((error as NodeJS.ErrnoException).code ?? "")
  );
}
