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
  readonly late?: boolean;
  /** The name under which the platform takes a feedback file. */
  readonly feedbackFile?: string;
}

/** Finds the owner of each entry. It gets all entries, because one name alone can be ambiguous. */
type Reader = (entries: readonly Entry[]) => (Owner | undefined)[];

const MOODLE = /^([^/]+?)(?:_(\d+))?_assignsubmission_[a-z]+_?\/?(.*)$/s;

export const moodleFeedbackFile = (name: string, id: string): string =>
  `${name.replaceAll("_", " ")}_${id}_assignsubmission_file_feedback.txt`;

const moodle: Reader = (entries) =>
  entries.map((entry) => {
    const [, name, studentId, path = ""] = MOODLE.exec(entry.path) ?? [];
    if (name === undefined) return undefined;
    // Students in no group share one folder, which has no number.
    if (studentId === undefined) return { name, path };
    return { name, studentId, path, feedbackFile: moodleFeedbackFile(name, studentId) };
  });

const BLACKBOARD = /^([^/]+_[^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;

const blackboard: Reader = (entries) => {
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

const BRIGHTSPACE =
  /^(\d+)-\d+ - ([^/]+?) - (?:(\d\d?) )?([A-Z][a-z]{2})[a-z.]*(?: (\d\d?))?,? (\d{4}),? (\d\d?)[_:]?(\d\d)(?:\s([AP])M)?(?:\/| - |$)(.*)$/s;
const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

/** The site's locale puts the day before or after the month. */
const brightspace: Reader = (entries) =>
  entries.map((entry) => {
    const [
      ,
      studentId,
      name,
      dayFirst,
      month = "",
      day = dayFirst,
      year,
      hour,
      minute,
      half,
      path = "",
    ] = BRIGHTSPACE.exec(entry.path) ?? [];
    if (name === undefined || day === undefined) return undefined;
    const hours = half ? (Number(hour) % 12) + (half === "P" ? 12 : 0) : Number(hour);
    const upload = Date.UTC(
      Number(year),
      MONTHS.indexOf(month) / 3,
      Number(day),
      hours,
      Number(minute),
    );
    return { name, studentId, path, upload };
  });

const ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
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

const canvas: Reader = (entries) => {
  const readings = entries.map(canvasReadings);
  const sure = readings.flatMap((each) => (each.length === 1 ? each : []));
  const names = new Map(sure.map(({ studentId, name }) => [studentId, name]));
  const digits = ({ studentId = "", upload }: Owner): number[] => [
    studentId.length,
    `${upload ?? Infinity}`.length,
  ];
  const fewest = [0, 1].map((at) =>
    sure.reduce((least, owner) => Math.min(least, digits(owner)[at] as number), USUAL_DIGITS),
  );
  const isLikely = (owner: Owner): boolean =>
    !names.has(owner.studentId) &&
    digits(owner).every((count, at) => count >= (fewest[at] as number));
  // A user's id is seldom longer than a file's, and a group's own number is shorter than both.
  const width = (owner: Owner): number => Math.min(...digits(owner));
  return readings.map((each) => {
    const likely = each.filter(isLikely);
    return (
      each.find(({ studentId, name }) => names.get(studentId) === name) ??
      likely.find((owner) => width(owner) >= USUAL_DIGITS) ??
      likely.sort((a, b) => width(b) - width(a))[0] ??
      each[0]
    );
  });
};

const folders: Reader = (entries) =>
  entries.map(({ path, kind }) => {
    const [top = "", ...rest] = path.split("/");
    if (top.startsWith(".")) return undefined;
    if (rest.length > 0 || kind === "folder") return { name: top, path: rest.join("/") };
    return isZip(top) ? { name: top.slice(0, -".zip".length), path } : undefined;
  });

export const READERS: Readonly<Record<Layout, Reader>> = {
  canvas,
  moodle,
  blackboard,
  brightspace,
  folders,
};
