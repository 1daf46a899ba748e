import { groupBy } from "../../grading/group";
import { CliError } from "../../os/cli-error";
import { LAYOUTS, type Layout, PLATFORMS } from "../platforms/index";
import type { Owner, Owners } from "../platforms/platform";
import { type Entry, isSource, isZip } from "./entry";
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
  readonly owners: Owners;
  readonly students: readonly Owned[][];
}

export const topOf = ({ path }: Entry): string => path.split("/")[0] as string;

async function read(layout: Layout, entries: readonly Entry[]): Promise<Reading> {
  const owners = await PLATFORMS[layout].ownersOf(entries);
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
async function platformsIn(entries: readonly Entry[]): Promise<Reading[]> {
  const platforms = LAYOUTS.filter((layout) => layout !== "folders");
  const readings = await Promise.all(platforms.map((layout) => read(layout, entries)));
  const marked = readings.filter(({ layout }) => !PLATFORMS[layout].isUnmarked);
  // Names without a mark count only where no other platform's fit.
  const counts = (reading: Reading, index: number): boolean =>
    marked.includes(reading) || !marked.some(({ owners }) => owners[index]);
  return readings.filter((each) =>
    each.owners.some((owner, index) => owner && counts(each, index)),
  );
}

async function choose(entries: readonly Entry[]): Promise<Reading> {
  const folders = await read("folders", entries);
  const tops = (test: (index: number) => unknown): number =>
    new Set(entries.filter((_, index) => test(index)).map(topOf)).size;
  const [platform, other] = await platformsIn(entries);
  if (platform === undefined) return folders;
  if (other) throw ambiguous(`It has names of both ${platform.layout} and ${other.layout}.`);

  const claimed = tops((index) => platform.owners[index]);
  const unclaimed = tops((index) => folders.owners[index] && !platform.owners[index]);
  const fitsFolders = tops((index) => platform.owners[index] && !folders.owners[index]) === 0;
  const conflict = conflictIn(platform);
  // Zips that are named by hand can look like an unmarked platform's, whose names are in lower case.
  const hasCapitals = platform.owners.some((owner) => /\p{Lu}/u.test(owner?.name ?? ""));
  const mayBeFolders = fitsFolders && PLATFORMS[platform.layout].isUnmarked;
  if (mayBeFolders && (conflict || hasCapitals || unclaimed > 0)) return folders;
  if (conflict) throw ambiguous(conflict);
  if (unclaimed >= claimed) throw ambiguous(`Only some of its names are ${platform.layout}'s.`);
  if (mayBeFolders && platform.students.length === 1 && claimed > 1) {
    throw ambiguous(
      `Its zips may be one student's from ${platform.layout}, or ${claimed} students'.`,
    );
  }
  return platform;
}

/** Sorts a download by one layout: the one given, or else the one that fits. */
export async function readRoster(download: readonly Entry[], layout?: Layout): Promise<Roster> {
  const feedback = earlierFeedback(download);
  const entries = download.filter((entry) => !feedback.has(topOf(entry)));
  const reading = await (layout ? read(layout, entries) : choose(entries));
  const refusal = reading.owners.find((owner) => owner?.refusal)?.refusal;
  if (refusal) throw new CliError(refusal);
  const conflict = conflictIn(reading);
  if (conflict) throw new CliError(`${conflict} Try another --layout.`);

  const warnings = [
    ...[...feedback].map((top) => `${top} looks like earlier feedback and was not graded.`),
    ...entries
      .filter(({ kind }, index) => kind !== "folder" && !reading.owners[index])
      .map(({ path }) => `${path} belongs to no student and was not graded.`),
  ];
  const students = reading.students.map((own) => submissionOf(own, reading.layout, warnings));
  const order = new Intl.Collator("en", { numeric: true });
  students.sort(
    (a, b) => order.compare(a.name, b.name) || order.compare(a.studentId ?? "", b.studentId ?? ""),
  );
  return { layout: reading.layout, students, warnings };
}

function submissionOf(own: readonly Owned[], layout: Layout, warnings: string[]): Submission {
  const entries = own.filter(({ isReplaced }) => !isReplaced);
  const [{ name, studentId, late, doubt, warning }] = entries as [Owned];
  const others = own.filter(({ isReplaced, kind }) => isReplaced && kind !== "folder");
  if (others.length > 0) {
    warnings.push(
      `${name} handed in more than once, and these were not graded: ${others.map(({ path }) => path).join(", ")}.`,
    );
  }
  if (warning) warnings.push(warning);
  // Feedback is shown under the name of the file whose number it has.
  const named = entries.filter((entry) => entry.feedbackFile);
  const first = named.find(({ path }) => isSource(path)) ?? named[0];
  return {
    name,
    studentId,
    platform: layout === "folders" ? undefined : layout,
    upload: first ? first.upload : newestUpload(entries),
    late: late === undefined ? undefined : entries.some((entry) => entry.late),
    feedbackFile: first?.feedbackFile,
    doubt,
    entries: () => entries,
  };
}

const newestUpload = (entries: readonly Owned[]): number | undefined =>
  entries.reduce((most, { upload = 0 }) => Math.max(most, upload), 0) || undefined;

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
export async function holdsClass(entries: readonly Entry[]): Promise<boolean> {
  if ((await platformsIn(entries)).length > 0) return true;
  const isProject = entries.some((entry) => topOf(entry) === "src" || isSource(topOf(entry)));
  return !isProject && (await read("folders", entries)).students.length > 1;
}
