import { groupBy } from "../../grading/group";
import { CliError } from "../../os/cli-error";
import { type Entry, isSource, isZip } from "./entry";
import { LAYOUTS, type Layout, type Owner, READERS } from "./layouts";
import type { Submission } from "./submission";

/** A class's download, with its files sorted by student. */
export interface Roster {
  readonly layout: Layout;
  readonly students: readonly Submission[];
  /** Files that are not graded, and anything else that a teacher must know. */
  readonly warnings: readonly string[];
}

type Owned = Entry & Owner;

/** A download as one layout reads it. */
interface Reading {
  readonly layout: Layout;
  readonly owners: readonly (Owner | undefined)[];
  readonly students: readonly Owned[][];
}

export const topOf = ({ path }: Entry): string => path.split("/")[0] as string;

function read(layout: Layout, entries: readonly Entry[]): Reading {
  const owners = READERS[layout](entries);
  const owned = entries.flatMap((entry, index) => {
    const owner = owners[index];
    // A folder and a zip of one name are two rows: they may be two people's.
    const key = owner?.studentId ?? (layout === "folders" ? topOf(entry) : `/${owner?.name}`);
    return owner ? [{ ...entry, ...owner, key }] : [];
  });
  const students = groupBy(owned, ({ key }) => key);
  return { layout, owners, students: [...students.values()] };
}

/** Says so if one id has two names, which shows that the layout does not fit. */
function conflictIn({ layout, students }: Reading): string | undefined {
  for (const [first, ...others] of students) {
    const other = others.find(({ name }) => name !== first?.name);
    if (other) {
      return `Read as ${layout}, the id ${other.studentId} is both ${first?.name} and ${other.name}.`;
    }
  }
  return undefined;
}

function ambiguous(reason: string): CliError {
  return new CliError(
    `The download's layout is not clear. ${reason} Name it with --layout (${LAYOUTS.join(", ")}).`,
  );
}

/** The course platforms whose names occur in a download. */
function platformsIn(entries: readonly Entry[]): Reading[] {
  const marked = (["moodle", "blackboard", "brightspace"] as const).map((layout) =>
    read(layout, entries),
  );
  // Canvas's names have no mark of their own, so they count only where no other platform's fit.
  const canvas = read("canvas", entries);
  const isCanvas = canvas.owners.some(
    (owner, index) => owner && !marked.some(({ owners }) => owners[index]),
  );
  return [...marked.filter(({ students }) => students.length > 0), ...(isCanvas ? [canvas] : [])];
}

function choose(entries: readonly Entry[]): Reading {
  const folders = read("folders", entries);
  const tops = (test: (index: number) => unknown): number =>
    new Set(entries.filter((_, index) => test(index)).map(topOf)).size;
  const [platform, other] = platformsIn(entries);
  if (platform === undefined) return folders;
  if (other) throw ambiguous(`It has names of both ${platform.layout} and ${other.layout}.`);

  const claimed = tops((index) => platform.owners[index]);
  const unclaimed = tops((index) => folders.owners[index] && !platform.owners[index]);
  const fitsFolders = tops((index) => platform.owners[index] && !folders.owners[index]) === 0;
  const conflict = conflictIn(platform);
  // Zips that are named by hand can look like Canvas's, whose names are in lower case.
  const hasCapitals = platform.owners.some((owner) => /\p{Lu}/u.test(owner?.name ?? ""));
  const mayBeFolders = fitsFolders && platform.layout === "canvas";
  if (mayBeFolders && (conflict || hasCapitals || unclaimed > 0)) return folders;
  if (conflict) throw ambiguous(conflict);
  if (unclaimed >= claimed) throw ambiguous(`Only some of its names are ${platform.layout}'s.`);
  if (mayBeFolders && platform.students.length === 1 && claimed > 1) {
    throw ambiguous(`Its zips may be one student's from canvas, or ${claimed} students'.`);
  }
  return platform;
}

/** Sorts a download by one layout: the one given, or else the one that fits. */
export function readRoster(download: readonly Entry[], layout?: Layout): Roster {
  const feedback = earlierFeedback(download);
  const entries = download.filter((entry) => !feedback.has(topOf(entry)));
  const reading = layout ? read(layout, entries) : choose(entries);
  const conflict = conflictIn(reading);
  if (conflict) throw new CliError(`${conflict} Try another --layout.`);

  const warnings = [
    ...[...feedback].map((top) => `${top} looks like earlier feedback and was not graded.`),
    ...entries
      .filter(({ kind }, index) => kind !== "folder" && !reading.owners[index])
      .map(({ path }) => `${path} belongs to no student and was not graded.`),
  ];
  const students = reading.students.map((own) => submissionOf(own, reading.layout, warnings));
  for (const { name, studentId } of reading.layout === "moodle" ? students : []) {
    if (studentId === undefined) {
      warnings.push(`${name} may hold the work of several students who are in no group.`);
    }
  }
  const order = new Intl.Collator("en", { numeric: true });
  students.sort(
    (a, b) => order.compare(a.name, b.name) || order.compare(a.studentId ?? "", b.studentId ?? ""),
  );
  return { layout: reading.layout, students, warnings };
}

function submissionOf(own: readonly Owned[], layout: Layout, warnings: string[]): Submission {
  const withWork = own.filter(({ path }) => isSource(path) || /\.(?:zip|jar)$/i.test(path));
  const newest = (withWork.length > 0 ? withWork : own).reduce(
    (most, { attempt = 0 }) => Math.max(most, attempt),
    0,
  );
  const byPath = groupBy(own, ({ path }) => path);
  // Canvas's copies are left to the grader, which tells the student which one it took.
  const isReplaced = ({ path, upload = 0, feedbackFile }: Owned): boolean =>
    !feedbackFile && (byPath.get(path) ?? []).some((other) => (other.upload ?? 0) > upload);
  const counts = (entry: Owned): boolean => (entry.attempt ?? 0) === newest && !isReplaced(entry);
  const entries = own.filter(counts);
  const [{ name, studentId, late }] = entries as [Owned];
  const others = own.filter((entry) => !counts(entry) && entry.kind !== "folder");
  if (others.length > 0) {
    warnings.push(
      `${name} handed in more than once, and these were not graded: ${others.map(({ path }) => path).join(", ")}.`,
    );
  }
  // Canvas shows feedback under the name of the file whose number it has.
  const named = entries.filter((entry) => entry.feedbackFile);
  const first = named.find(({ path }) => isSource(path)) ?? named[0];
  const upload = first?.upload ?? (newest || undefined);
  const isLate = late === undefined ? undefined : entries.some((entry) => entry.late);
  const platform = layout === "folders" ? undefined : layout;
  const doubt = unknownOrder(own);
  return {
    name,
    studentId,
    platform,
    upload,
    late: isLate,
    feedbackFile: first?.feedbackFile,
    doubt,
    entries: () => entries,
  };
}

/** Uploads in "Sep" and in "Okt" cannot be put in order. */
function unknownOrder(own: readonly Owned[]): string | undefined {
  const unknown = own.find(({ month }) => month && !month.isKnown)?.month?.name;
  if (unknown === undefined || own.every(({ month }) => month?.name === unknown)) return undefined;
  return `It is not known which upload is the newest, since the month "${unknown}" is not English.`;
}

/** What an earlier command may have left among the students' own: `feedback`, `feedback-2.zip`. */
export const FEEDBACK_NAME = /^feedback[-\d]*(?:\.zip)?$/i;

function earlierFeedback(entries: readonly Entry[]): Set<string> {
  const tops = new Set(entries.map(topOf).filter((top) => FEEDBACK_NAME.test(top)));
  for (const entry of entries) {
    if (isSource(entry.path) || (entry.path.includes("/") && isZip(entry.path))) {
      tops.delete(topOf(entry));
    }
  }
  return tops;
}

/** Whether these are the entries of a class, and not those of one student's project. */
export function holdsClass(entries: readonly Entry[]): boolean {
  if (platformsIn(entries).length > 0) return true;
  const isProject = entries.some((entry) => topOf(entry) === "src" || isSource(topOf(entry)));
  return !isProject && read("folders", entries).students.length > 1;
}
