import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { reasonOf } from "../../system/cli-error";
import { decode } from "../../system/decode";
import {
  type DataFile,
  LANGUAGES,
  type Language,
  type SourceFile,
  type Work,
} from "../../system/work";
import { withoutGraderCopies } from "../assignment/grader-copy";
import { isOwnTrouble } from "../own-trouble";
import {
  type Entry,
  IS_SOURCE,
  isSource,
  isZip,
  MEGABYTE,
  READ_LIMITS,
  tooManyEntries,
} from "./entry";
import type { Submission } from "./submission";
import { Zips } from "./zip";

const BUILD_OUTPUT = /(?:^|\/)(?:bin|build|dist|out|target)\//;
/** As in `__tests__/dice.ts`, `dice.spec.js` or `test.mjs`. */
const SCRIPT_TEST =
  /(?:^|\/)_*(?:tests?|specs?)_*\/.*[jt]s$|(?:^|[/._-])(?:test|spec)\.[cm]?[jt]s$/i;
const ARCHIVE = /\.(?:rar|7z|tar|gz|tgz|bz2|xz|jar)$/i;
/** Files that no first-year program reads as data: hidden ones, a tool's, and documents. */
const NOT_DATA =
  /(?:^|\/)\.|\.(?:class|ctxt|iml|bluej|pdf|docx?|html|md|map|zip)$|package-lock\.json$/i;

type Kind = "sources" | "data" | "zips";

const limitOn = (kind: Kind): string =>
  `${READ_LIMITS[kind].files} files and ${READ_LIMITS[kind].bytes / MEGABYTE} MB`;

function fits(kind: Kind, files: readonly Entry[]): boolean {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  return files.length <= READ_LIMITS[kind].files && bytes <= READ_LIMITS[kind].bytes;
}

const isHuge = ({ size }: Entry): boolean => size > READ_LIMITS.fileBytes;
const isBuilt = ({ path }: Entry): boolean => BUILD_OUTPUT.test(path);

/**
 * A submission's files, those in its zips included. Inner zips pass through `scratch`. Where it has
 * sources in both languages, those in `preferred` count.
 */
export async function readWork(
  submission: Submission,
  scratch: string,
  preferred: Language = "java",
): Promise<Work> {
  const zips = new Zips();
  const reader = new WorkReader(zips, scratch);
  try {
    await reader.list(submission.entries());
    return await reader.read(preferred);
  } catch (error) {
    if (isOwnTrouble(error)) throw error;
    return reader.nothing(`The submission was refused: ${reasonOf(error)}.`);
  } finally {
    zips.close();
  }
}

/** Leaves out a build folder's copies and bundles, and what is named like a test, unless that is all. */
function ownSources(sources: readonly Entry[]): readonly Entry[] {
  const nameOf = ({ path }: Entry): string => posix.parse(path).name;
  const names = new Set(sources.filter((file) => !isBuilt(file)).map(nameOf));
  const isMade = (file: Entry): boolean =>
    isBuilt(file) && (names.has(nameOf(file)) || isHuge(file));
  const originals = names.size > 0 ? sources.filter((file) => !isMade(file)) : sources;
  const programs = originals.filter(({ path }) => !SCRIPT_TEST.test(path));
  return programs.length > 0 ? programs : originals;
}

/** Past a limit on all files it throws. One file that cannot be read is only left out. */
class WorkReader {
  readonly #zips: Zips;
  readonly #scratch: string;
  readonly #files: Entry[] = [];
  readonly #openedZips: Entry[] = [];
  /** What could not be opened, and may have held the program. */
  readonly #problems: string[] = [];

  constructor(zips: Zips, scratch: string) {
    this.#zips = zips;
    this.#scratch = scratch;
  }

  async list(entries: readonly Entry[], nesting = 0): Promise<void> {
    const files = entries.filter(({ kind }) => kind !== "folder");
    for (const entry of await withoutGraderCopies(files)) {
      if (this.#files.push(entry) > READ_LIMITS.entries) throw tooManyEntries();
      if (entry.kind === "other") {
        this.#problems.push(
          `${entry.path} is a link, a special file or locked, and was not opened.`,
        );
      } else if (ARCHIVE.test(entry.path)) {
        this.#problems.push(
          `${entry.path} is an archive that the grader cannot open; it opens only zips.`,
        );
      } else if (isZip(entry.path)) {
        await this.#listZip(entry, nesting + 1);
      }
    }
  }

  async #listZip(zip: Entry, nesting: number): Promise<void> {
    if (nesting > READ_LIMITS.zipNesting) {
      throw new Error(`its zips are nested more than ${READ_LIMITS.zipNesting} deep`);
    }
    this.#openedZips.push(zip);
    if (!fits("zips", this.#openedZips)) throw new Error(`zips are limited to ${limitOn("zips")}`);
    const inner = await this.#unlessDamaged(zip, this.#zips.listInner(zip, this.#scratch));
    const entries = (inner ?? []).map((entry) => ({
      ...zip,
      ...entry,
      path: `${zip.path}/${entry.path}`,
    }));
    await this.list(entries, nesting);
  }

  async read(preferred: Language): Promise<Work> {
    const files = this.#files.filter(({ kind, path }) => kind === "file" && !ARCHIVE.test(path));
    const language =
      [preferred, ...LANGUAGES].find((each) => files.some(({ path }) => IS_SOURCE[each](path))) ??
      preferred;
    const isInLanguage = ({ path }: Entry): boolean => IS_SOURCE[language](path);
    const sources = await this.#readSources(ownSources(files.filter(isInLanguage)));
    if (sources.length === 0) return this.nothing(this.#problems.join(" ") || undefined);
    const { data, notes } = await this.#readData(
      files.filter((file) => !isInLanguage(file) && !NOT_DATA.test(file.path)),
    );
    return {
      language,
      sources,
      data,
      notes: [...this.#problems, ...notes],
      unopened: this.#problems[0],
    };
  }

  nothing(obstacle: string | undefined): Work {
    const files = this.#files.map(({ path }) => path).filter((path) => !isSource(path));
    const failure = { files: files.slice(0, 10), errors: [], missing: "your program", obstacle };
    return { sources: [], data: [], notes: [], failure };
  }

  async #readSources(files: readonly Entry[]): Promise<SourceFile[]> {
    for (const { path } of files.filter(isHuge)) {
      this.#problems.push(
        `${path} is larger than ${READ_LIMITS.fileBytes / MEGABYTE} MB, and was not read.`,
      );
    }
    const readable = files.filter((file) => !isHuge(file));
    if (!fits("sources", readable)) throw new Error(`sources are limited to ${limitOn("sources")}`);
    const sources: SourceFile[] = [];
    for (const file of readable) {
      const bytes = await this.#unlessDamaged(file, file.open().then(buffer));
      if (bytes) sources.push({ path: file.path, text: decode(bytes), upload: file.upload });
    }
    return sources.sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  async #readData(files: readonly Entry[]): Promise<{ data: DataFile[]; notes: string[] }> {
    const taken: Entry[] = [];
    const data: DataFile[] = [];
    for (const file of files) {
      if (!fits("data", [...taken, file])) continue;
      taken.push(file);
      const bytes = await this.#unlessDamaged(file, file.open().then(buffer));
      if (bytes) data.push({ path: file.path, bytes });
    }
    const left = files.find((file) => !taken.includes(file));
    const note = `The program could not have read ${left?.path}: data is limited to ${limitOn("data")}.`;
    return { data, notes: left ? [note] : [] };
  }

  #unlessDamaged<T>({ path }: Entry, reading: Promise<T>): Promise<T | undefined> {
    return reading.catch((error) => {
      if (isOwnTrouble(error)) throw error;
      this.#problems.push(
        `${path} is damaged or cannot be read: ${reasonOf(error).replace(/\.$/, "")}.`,
      );
      return undefined;
    });
  }
}
