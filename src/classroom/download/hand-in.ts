import { buffer } from "node:stream/consumers";
import { reasonOf } from "../../os/cli-error";
import { decode } from "../../os/decode";
import { hashOf, sha256 } from "../../os/hash";
import type { DataFile, SourceFile } from "../../run/work";
import { withoutGraderCopies } from "../assignment/grader-copy";
import { isOwnTrouble } from "../own-trouble";
import {
  type Entry,
  isArchive,
  isBuildOutput,
  isSource,
  isZip,
  MEGABYTE,
  READ_LIMITS,
  tooManyEntries,
} from "./entry";
import type { Submission } from "./submission";
import { Zips } from "./zip";

/** All that a student handed in, the files in zips included. */
export interface HandIn {
  /** In every language, by path. */
  readonly sources: readonly SourceFile[];
  readonly data: readonly DataFile[];
  /** The paths of the files that are no source code. */
  readonly others: readonly string[];
  /** What could not be opened, and may have held the program. */
  readonly unopened: readonly string[];
  readonly notes: readonly string[];
  /** The same for the same files. */
  readonly hash: string;
}

/** A jar is a zip, and may hold the student's sources. One in a folder such as `lib` is a library. */
const OWN_JAR = /^(?!(?:.*\/)?(?:libs?|\.mvn|\.m2|gradle)\/).*\.jar$/is;
/** Files that no first-year program reads as data: hidden ones, a tool's, and documents. */
const NOT_DATA =
  /(?:^|\/)(?:\.|META-INF\/)|\.(?:class|ctxt|iml|bluej|pdf|docx?|html|md|map|zip|jar)$|package-lock\.json$/i;

/** What an editor or a compiler leaves in a folder, also when the teacher tries the program. */
const TOOLS_OWN = /(?:^|\/)\.|\.class$/;

type Kind = "sources" | "data" | "zips";

const limitOn = (kind: Kind): string =>
  `${READ_LIMITS[kind].files} files and ${READ_LIMITS[kind].bytes / MEGABYTE} MB`;

function fits(kind: Kind, files: readonly Entry[]): boolean {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  return files.length <= READ_LIMITS[kind].files && bytes <= READ_LIMITS[kind].bytes;
}

const isHuge = ({ size }: Entry): boolean => size > READ_LIMITS.fileBytes;

/** Inner zips pass through `scratch`. */
export async function readHandIn(submission: Submission, scratch: string): Promise<HandIn> {
  const zips = new Zips();
  const reader = new HandInReader(zips, scratch);
  try {
    await reader.list(submission.entries());
    return await reader.read();
  } catch (error) {
    if (isOwnTrouble(error)) throw error;
    const unopened = [`The submission was refused: ${reasonOf(error)}.`];
    return { sources: [], data: [], others: [], unopened, notes: [], hash: hashOf(unopened) };
  } finally {
    zips.close();
  }
}

/** Past a limit on all files it throws. One file that cannot be read is only left out. */
class HandInReader {
  readonly #zips: Zips;
  readonly #scratch: string;
  readonly #files: Entry[] = [];
  readonly #openedZips: Entry[] = [];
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
      } else if (isArchive(entry.path)) {
        this.#problems.push(
          `${entry.path} is an archive that the grader cannot open; it opens only zips.`,
        );
      } else if (isZip(entry.path) || OWN_JAR.test(entry.path)) {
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

  async read(): Promise<HandIn> {
    const files = this.#files.filter(({ kind, path }) => kind === "file" && !isArchive(path));
    const isBundle = (file: Entry): boolean => isBuildOutput(file.path) && isHuge(file);
    const sources = await this.#readSources(
      files.filter((file) => isSource(file.path) && !isBundle(file)),
    );
    const readable = files.filter(({ path }) => !isSource(path) && !NOT_DATA.test(path));
    const { data, notes } = await this.#readData(sources.length > 0 ? readable : []);
    const others = this.#files.map(({ path }) => path).filter((path) => !isSource(path));
    const hash = await this.#hash(sources, data);
    return { sources, data, others, unopened: this.#problems, notes, hash };
  }

  /** Covers what no program reads too, such as a PDF, since a teacher may have marked that. */
  async #hash(sources: readonly SourceFile[], data: readonly DataFile[]): Promise<string> {
    const prints = [
      ...sources.map(({ path, text }) => `${path} ${sha256(text)}`),
      ...data.map(({ path, bytes }) => `${path} ${sha256(bytes)}`),
    ];
    const known = new Set([...sources, ...data, ...this.#openedZips].map(({ path }) => path));
    const rest = this.#files.filter(({ path }) => !known.has(path) && !TOOLS_OWN.test(path));
    const isSmall = fits("sources", rest);
    for (const file of rest) {
      const bytes =
        isSmall &&
        file.kind === "file" &&
        (await file
          .open()
          .then(buffer)
          .catch(() => false as const));
      prints.push(`${file.path} ${bytes ? sha256(bytes) : file.size}`);
    }
    return hashOf([prints.sort(), this.#problems]);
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
