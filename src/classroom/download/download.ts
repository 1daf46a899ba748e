import { statSync } from "node:fs";
import { relative, sep } from "node:path";
import { attempt, CliError, reasonOf } from "../../os/cli-error";
import { withScratch } from "../../run/environment";
import { isOwnTrouble } from "../own-trouble";
import type { Layout } from "../platforms/index";
import { type Entry, isZip, READ_LIMITS } from "./entry";
import { listFolder } from "./folder";
import { holdsClass, type Roster, readRoster, topOf } from "./roster";
import { Zips } from "./zip";

interface DownloadOptions {
  readonly layout?: Layout | undefined;
  /** What the command itself writes, which may lie inside the class's folder. */
  readonly outputs?: readonly string[];
}

/** Calls `use` with the roster of a class's zip or folder, which stays open until then. */
export function withDownload<T>(
  path: string,
  { layout, outputs = [] }: DownloadOptions,
  use: (roster: Roster) => Promise<T>,
): Promise<T> {
  return withScratch(async (scratch) => {
    const zips = new Zips();
    try {
      const entries = await unwrap(await list(path, outputs, zips), zips, scratch);
      const roster = await readRoster(entries, layout);
      if (roster.students.length > 0) return await use(roster);
      const expected = layout
        ? `the layout ${layout}`
        : "a course platform's download, or one folder or zip a student";
      throw new CliError(`No students were found in ${path}. Expected ${expected}.`);
    } finally {
      zips.close();
    }
  });
}

async function list(path: string, outputs: readonly string[], zips: Zips): Promise<Entry[]> {
  const isFolder = attempt(`read ${path}`, () => statSync(path).isDirectory());
  const own = outputs.map((output) => `${relative(path, output).replaceAll(sep, "/")}/`);
  const isOutput = (entry: Entry): boolean => own.some((each) => `${entry.path}/`.startsWith(each));
  try {
    return isFolder ? listFolder(path).filter((entry) => !isOutput(entry)) : await zips.list(path);
  } catch (error) {
    throw new CliError(
      `Cannot read ${path} as a ${isFolder ? "folder" : "zip"}: ${reasonOf(error)}`,
    );
  }
}

/** Steps into the one folder or zip that holds the whole class. A class of one stays as it is. */
async function unwrap(outermost: Entry[], zips: Zips, scratch: string): Promise<Entry[]> {
  let entries = outermost;
  let nesting = 0;
  while (!(await holdsClass(entries))) {
    const [first] = entries;
    if (!first || entries.some((entry) => topOf(entry) !== topOf(first))) return outermost;
    if (first.kind !== "file" || first.path !== topOf(first)) {
      entries = entries
        .map((entry) => ({ ...entry, path: entry.path.slice(topOf(first).length + 1) }))
        .filter(({ path }) => path !== "");
      continue;
    }
    if (!isZip(first.path) || ++nesting > READ_LIMITS.zipNesting) return outermost;
    try {
      entries = await zips.listInner(first, scratch);
    } catch (error) {
      if (isOwnTrouble(error)) throw error;
      // A zip that cannot be opened is taken for one student's work.
      return outermost;
    }
  }
  return entries;
}
