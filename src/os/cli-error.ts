/** A wrong call, bad input or the grader's own trouble. It is never a grade: the exit status is 2. */
export class CliError extends Error {}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "a part of the path is not a folder",
  EEXIST: "a file is in the way",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EBUSY: "it is open in another program, such as Excel; close it there",
  EROFS: "the disk is read-only",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  ENOSPC: "the disk is full",
};

/** An error's cause in plain words. */
export function reasonOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** Runs a file operation, and turns its failure into "Cannot `what`: reason." */
export function attempt<T>(what: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new CliError(`Cannot ${what}: ${reasonOf(error)}.`);
  }
}
