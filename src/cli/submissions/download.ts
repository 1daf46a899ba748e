import { statSync } from "node:fs";
import { attempt, reasonOf, UsageError } from "../usage-error";
import type { Entry } from "./entry";
import { listFolder } from "./folder";
import { type Roster, readRoster } from "./roster";
import { withZip } from "./zip";

/** Lends the roster of a class's zip or folder to `use`. */
export async function withDownload<T>(
  path: string,
  use: (roster: Roster) => Promise<T>,
): Promise<T> {
  let listed = false;
  const sortOut = (entries: readonly Entry[]): Promise<T> => {
    listed = true;
    const roster = readRoster(entries);
    if (roster.students.length > 0) return use(roster);
    throw new UsageError(
      `No students were found in ${path}. Expected a Canvas or Moodle download, or one folder or zip a student.`,
    );
  };
  const isFolder = attempt(`read ${path}`, () => statSync(path).isDirectory());
  try {
    return await (isFolder ? sortOut(listFolder(path)) : withZip(path, sortOut));
  } catch (error) {
    if (listed) throw error;
    throw new UsageError(
      `Cannot read ${path} as a ${isFolder ? "folder" : "zip"}: ${reasonOf(error)}`,
    );
  }
}
