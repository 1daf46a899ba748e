import { statSync } from "node:fs";
import { basename } from "node:path";
import { attempt, UsageError } from "../usage-error";
import type { Entry } from "./entry";
import { fileEntry, listFolder } from "./folder";

/** One student's work. Its files are read only when its turn comes. */
export interface Submission {
  readonly name: string;
  readonly studentId?: string | undefined;
  entries(): readonly Entry[];
}

/** The submission that a command-line argument names: a folder, a `.java` file or a zip. */
export function submissionAt(path: string): Submission {
  const stats = attempt(`read ${path}`, () => statSync(path));
  if (!stats.isDirectory() && !stats.isFile()) {
    throw new UsageError(`${path} is neither a file nor a folder.`);
  }
  return {
    name: path,
    entries: () =>
      stats.isDirectory() ? listFolder(path) : [fileEntry(path, basename(path), stats)],
  };
}
