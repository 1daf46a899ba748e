import { type Entry, isJava, isZip } from "./entry";
import type { Submission } from "./submission";

/** A class's download, sorted out. */
export interface Roster {
  readonly students: readonly Submission[];
  /** Files that belong to nobody. */
  readonly strays: readonly string[];
}

/** Whose an entry is, and its path within that student's work. */
interface Owner {
  readonly key: string;
  readonly name: string;
  readonly studentId?: string;
  readonly path: string;
  /** Canvas's number for the upload, which rises with time. */
  readonly upload?: number;
}

const MOODLE = /^([^/]+)_(\d+)_assignsubmission_[a-z]+_?\/?(.*)$/s;
const CANVAS = /^([^/]*?)_(?:(?:LATE|late)_)?(\d+)_(?:(\d+)_([^/]+)|((?:text|link)\.html))$/s;

function onCourseSite({ path, kind }: Entry): Owner | undefined {
  const [, fullName, participant, rest = ""] = MOODLE.exec(path) ?? [];
  if (fullName && participant) {
    return { key: participant, name: fullName, studentId: participant, path: rest };
  }
  const [, name = "", user, upload = 0, file, page] = CANVAS.exec(path) ?? [];
  if (user === undefined || kind === "folder") return undefined;
  return {
    key: user,
    name,
    studentId: user,
    path: (file ?? page) as string,
    upload: Number(upload),
  };
}

function inOwnFolder({ path, kind }: Entry): Owner | undefined {
  const [top = "", ...rest] = path.split("/");
  if (top === ".." || top.startsWith(".")) return undefined;
  if (rest.length > 0 || kind === "folder") return { key: top, name: top, path: rest.join("/") };
  return isZip(top) ? { key: top, name: top.slice(0, -".zip".length), path } : undefined;
}

/** Recognises Canvas's and Moodle's layouts; in any other, each folder or zip is one student. */
export function readRoster(download: readonly Entry[]): Roster {
  const entries = unwrap(download);
  const count = (test: (entry: Entry) => unknown): number =>
    new Set(entries.filter(test).map(topOf)).size;
  const fromSite =
    count(onCourseSite) >= count((entry) => !onCourseSite(entry) && inOwnFolder(entry));
  const ownerOf = fromSite ? onCourseSite : inOwnFolder;

  const byStudent = new Map<string, (Entry & Owner)[]>();
  const strays: string[] = [];
  for (const entry of entries) {
    const owner = ownerOf(entry);
    if (owner === undefined) {
      if (entry.kind !== "folder") strays.push(entry.path);
      continue;
    }
    const own = byStudent.get(owner.key) ?? [];
    own.push({ ...entry, ...owner });
    byStudent.set(owner.key, own);
  }
  const students = [...byStudent.values()].map((own): Submission => {
    const { name, studentId } = own[0] as Owner;
    return { name, studentId, entries: () => newest(own) };
  });
  const order = new Intl.Collator("en", { numeric: true });
  students.sort(
    (a, b) => order.compare(a.name, b.name) || order.compare(a.studentId ?? "", b.studentId ?? ""),
  );
  return { students, strays };
}

const topOf = ({ path }: Entry): string => path.split("/")[0] as string;

/** Steps into the one folder that holds the whole class, as zipping a folder leaves it. */
function unwrap(entries: readonly Entry[]): readonly Entry[] {
  const [first] = entries;
  if (first === undefined || onCourseSite(first)) return entries;
  const prefix = `${topOf(first)}/`;
  if (!entries.every(({ path }) => `${path}/`.startsWith(prefix))) return entries;
  const inner = entries
    .map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }))
    .filter(({ path }) => path !== "");
  // A class of one looks much the same, but its folder holds a project and not students.
  const isProject = inner.some((entry) => topOf(entry) === "src" || isJava(topOf(entry)));
  const holdsClass =
    inner.some(onCourseSite) ||
    (!isProject && new Set(inner.filter(inOwnFolder).map(topOf)).size > 1);
  return holdsClass ? inner : entries;
}

/** Canvas keeps a resubmitted file as Game-1.java, Game-2.java and so on: the highest counts. */
function newest(entries: readonly (Entry & Owner)[]): Entry[] {
  const versionOf = ({ path }: Owner): number => Number(/-(\d+)\.\w+$/.exec(path)?.[1] ?? 0);
  const oldestFirst = [...entries].sort(
    (a, b) => versionOf(a) - versionOf(b) || (a.upload ?? 0) - (b.upload ?? 0),
  );
  const keyOf = ({ path, upload }: Owner): string =>
    upload === undefined ? path : path.replace(/-\d+(\.\w+)$/, "$1");
  return [...new Map(oldestFirst.map((entry) => [keyOf(entry), entry])).values()];
}
