import { statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { attempt, CliError, reasonOf } from "../../system/cli-error";
import { withScratch } from "../../system/environment";
import { type Entry, isZip, READ_LIMITS } from "./entry";
import { listFolder } from "./folder";
import type { Layout } from "./layouts";
import { READERS } from "./layouts";
import { wouldReplace } from "./protect";
import { isClass, type Roster, readRoster, topOf } from "./roster";
import { withInnerZip, withZip } from "./zip";

interface DownloadOptions {
  readonly layout?: Layout | undefined;
  /** What the command itself writes, which may lie inside the class's folder. */
  readonly outputs?: readonly (string | undefined)[];
}

/** Calls `use` with the roster of a class's zip or folder, which stays open until then. */
export async function withDownload<T>(
  path: string,
  { layout, outputs = [] }: DownloadOptions,
  use: (roster: Roster) => Promise<T>,
): Promise<T> {
  let listed = false;
  let passedOver: Entry[] = [];
  const sortOut = (entries: readonly Entry[]): Promise<T> => {
    listed = true;
    const roster = readRoster(entries, layout);
    // An output that the layout gives to a student is that student's file. Zips are looked into elsewhere.
    const taken = passedOver.find(
      (entry) =>
        own.includes(`${entry.path}/`) &&
        entry.kind === "file" &&
        !isZip(entry.path) &&
        READERS[roster.layout]([entry])[0],
    );
    if (taken) throw wouldReplace(join(path, taken.path));
    if (roster.students.length > 0) return use(roster);
    const expected = layout
      ? `the layout ${layout}`
      : "a course platform's download, or one folder or zip a student";
    throw new CliError(`No students were found in ${path}. Expected ${expected}.`);
  };
  const own = outputs.flatMap((output) =>
    output ? `${relative(path, output).replaceAll(sep, "/")}/` : [],
  );
  const isFolder = attempt(`read ${path}`, () => statSync(path).isDirectory());
  try {
    if (!isFolder) return await withZip(path, (entries) => unwrap(entries, sortOut));
    const isOwn = (entry: Entry): boolean =>
      own.some((output) => `${entry.path}/`.startsWith(output));
    const entries = listFolder(path);
    passedOver = entries.filter(isOwn);
    return await unwrap(
      entries.filter((entry) => !isOwn(entry)),
      sortOut,
    );
  } catch (error) {
    if (listed || error instanceof CliError) throw error;
    throw new CliError(
      `Cannot read ${path} as a ${isFolder ? "folder" : "zip"}: ${reasonOf(error)}`,
    );
  }
}

/** Steps into the one folder or zip that holds the whole class. A class of one stays as it is. */
async function unwrap<T>(
  entries: readonly Entry[],
  use: (entries: readonly Entry[]) => Promise<T>,
  outermost = entries,
  zips = 0,
): Promise<T> {
  const [first] = entries;
  if (isClass(entries)) return use(entries);
  if (first === undefined || entries.some((entry) => topOf(entry) !== topOf(first))) {
    return use(outermost);
  }
  if (first.kind === "file" && first.path === topOf(first)) {
    if (!isZip(first.path) || zips === READ_LIMITS.zipNesting) return use(outermost);

    let opened = false;
    try {
      return await withScratch((scratch) =>
        withInnerZip(first, scratch, (inner) => {
          opened = true;
          return unwrap(inner, use, outermost, zips + 1);
        }),
      );
    } catch (error) {
      // A zip that cannot be opened is taken for one student's work.
      if (opened || error instanceof CliError) throw error;
      return await use(outermost);
    }
  }
  const inner = entries.map((entry) => ({
    ...entry,
    path: entry.path.slice(topOf(first).length + 1),
  }));
  return unwrap(
    inner.filter(({ path }) => path !== ""),
    use,
    outermost,
    zips,
  );
}
