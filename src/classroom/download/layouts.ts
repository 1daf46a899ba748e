import { type Entry, isZip } from "./entry";

export const LAYOUTS = ["canvas", "moodle", "blackboard", "brightspace", "folders"] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Whose an entry is, and its path within that student's work. */
export interface Owner {
  readonly name: string;
  readonly studentId?: string | undefined;
  readonly path: string;
  /** An attempt is a whole submission, and the highest that has a program is graded. */
  readonly attempt?: number;
  /** A number for one upload, which rises with time. Uploads add to each other. */
  readonly upload?: number;
  /** The month of the upload, and whether it could be read. */
  readonly month?: { readonly name: string; readonly isKnown: boolean };
  readonly late?: boolean;
  /** The name under which the platform takes a feedback file. */
  readonly feedbackFile?: string;
}

/** Finds the owner of each entry. It gets all entries, because one name alone can be ambiguous. */
type OwnerFinder = (entries: readonly Entry[]) => (Owner | undefined)[];

/** As in `Ann Lee_101_assignsubmission_file/Game.java`, or with `_` in place of the slash. */
const MOODLE = /^([^/]+?)(?:_(\d+))?_assignsubmission_[a-z]+_?\/?(.*)$/s;

const moodle: OwnerFinder = (entries) =>
  entries.map((entry) => {
    const [, name, studentId, path = ""] = MOODLE.exec(entry.path) ?? [];
    if (name === undefined) return undefined;
    // Students in no group share one folder, which has no number.
    if (studentId === undefined) return { name, path };
    // In a group assignment the number is the group's, and Moodle gives the file to each member.
    const feedbackFile = `${name.replaceAll("_", " ")}_${studentId}_assignsubmission_file_feedback.txt`;
    return { name, studentId, path, feedbackFile };
  });

/** As in `Lab 3_ann_attempt_2026-09-01-10-11-12_Game.java`. With `.txt` at the end, it is a receipt. */
const BLACKBOARD = /^([^/]+_[^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;

const blackboard: OwnerFinder = (entries) => {
  const matches = entries.map(({ path }) => BLACKBOARD.exec(path));
  // Titles and user names may both hold underscores. The title is what all names start with.
  const heads = matches.flatMap((match) => match?.[1] ?? []);
  let title = heads[0] ?? "";
  do title = title.slice(0, title.slice(0, -1).lastIndexOf("_") + 1);
  while (!heads.every((head) => head.startsWith(title)));
  return matches.map((match) => {
    const [, head, time = "", path = "receipt.txt"] = match ?? [];
    const name = head?.slice(title.length);
    return name
      ? { name, studentId: name, path, attempt: Number(time.replaceAll("-", "")) }
      : undefined;
  });
};

/** As in `101-77 - Ann Lee - Sep 20, 2026 1035 PM/Game.java`, or with `20 September 2026 2235`. */
const BRIGHTSPACE =
  /^(?<studentId>\d+)-\d+ - (?<name>[^/]+?) - (?:(?<dayFirst>\d\d?)\.? )?(?<month>\p{L}{3})[\p{L}.]*(?: (?<day>\d\d?))?,? (?<year>\d{4}),? (?<hour>\d\d?)[_:]?(?<minute>\d\d)(?:\s(?<half>[AP])M)?(?:\/| - |$)(?<path>.*)$/su;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** The site's locale puts the day before or after the month. */
const brightspace: OwnerFinder = (entries) =>
  entries.map((entry) => {
    const parts = BRIGHTSPACE.exec(entry.path)?.groups ?? {};
    const { studentId, name, path = "" } = parts;
    const { year, month = "", day = parts.dayFirst, hour, minute, half } = parts;
    if (name === undefined || day === undefined) return undefined;
    const hours = half ? (Number(hour) % 12) + (half === "P" ? 12 : 0) : Number(hour);
    const index = MONTHS.indexOf(month.toLowerCase());
    const upload = Date.UTC(Number(year), Math.max(index, 0), Number(day), hours, Number(minute));
    return { name, studentId, path, upload, month: { name: month, isKnown: index >= 0 } };
  });

/** As in `anon_aB3xZ_9001_Game.java`. */
const ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
/** As in `_LATE_101_9001_Game.java` or `_101_text.html`: the user's id, and then the file's. */
const AFTER_NAME = /^_(LATE_|late_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
/** Ids have at least this many digits, unless the download shows otherwise. */
const USUAL_DIGITS = 3;

/** Every way to read a name as Canvas's. A group's name, or the file's own, may hold numbers too. */
function canvasReadings({ path: whole, kind }: Entry): Owner[] {
  const read = (name: string, stem: string, match: RegExpExecArray | null): Owner[] => {
    if (match === null) return [];
    const [, late, studentId, file, original, page] = match;
    const upload = file && {
      upload: Number(file),
      feedbackFile: `${stem}_${studentId}_${file}_feedback.txt`,
    };
    return [
      { name, studentId, path: (original ?? page) as string, late: late !== undefined, ...upload },
    ];
  };
  if (kind === "folder" || whole.includes("/")) return [];
  if (ANONYMOUS.test(whole)) return read("anon", "anon", ANONYMOUS.exec(whole));
  const readings = [...whole.matchAll(/_/g)].flatMap(({ index }) => {
    const name = whole.slice(0, index);
    return /_late$/i.test(name) ? [] : read(name, name, AFTER_NAME.exec(whole.slice(index)));
  });
  const marked = readings.filter(({ late }) => late);
  return marked.length > 0 ? marked.slice(0, 1) : readings;
}

const userDigits = ({ studentId = "" }: Owner): number => studentId.length;
const fileDigits = ({ upload }: Owner): number =>
  upload === undefined ? Infinity : `${upload}`.length;
const shorterId = (owner: Owner): number => Math.min(userDigits(owner), fileDigits(owner));

/**
 * `team_1_201_9001_A.java` may be from user 201 of "team_1", or from user 1 of "team". A student who
 * is known from a name with one reading wins, and else the reading whose numbers are as long as ids.
 */
const canvas: OwnerFinder = (entries) => {
  const readings = entries.map(canvasReadings);
  const sure = readings.flatMap((each) => (each.length === 1 ? each : []));
  const names = new Map(sure.map(({ studentId, name }) => [studentId, name]));
  const fewest = (digits: (owner: Owner) => number): number =>
    sure.reduce((least, owner) => Math.min(least, digits(owner)), USUAL_DIGITS);
  const fewestForUser = fewest(userDigits);
  const fewestForFile = fewest(fileDigits);
  const mayBeNewStudent = (owner: Owner): boolean =>
    !names.has(owner.studentId) &&
    userDigits(owner) >= fewestForUser &&
    fileDigits(owner) >= fewestForFile;
  return readings.map((each) => {
    const possible = each.filter(mayBeNewStudent);
    return (
      each.find(({ studentId, name }) => names.get(studentId) === name) ??
      possible.find((owner) => shorterId(owner) >= USUAL_DIGITS) ??
      possible.sort((a, b) => shorterId(b) - shorterId(a))[0] ??
      each[0]
    );
  });
};

const folders: OwnerFinder = (entries) =>
  entries.map(({ path, kind }) => {
    const [top = "", ...rest] = path.split("/");
    if (top.startsWith(".")) return undefined;
    if (rest.length > 0 || kind === "folder") return { name: top, path: rest.join("/") };
    return isZip(top) ? { name: top.slice(0, -".zip".length), path } : undefined;
  });

export const READERS: Readonly<Record<Layout, OwnerFinder>> = {
  canvas,
  moodle,
  blackboard,
  brightspace,
  folders,
};
