import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { CliError, reasonOf } from "../../system/cli-error";
import { decode } from "../../system/decode";
import type { DataFile, Language, SourceFile, Work } from "../../system/work";
import { withoutGraderCopies } from "../assignment/grader-copy";
import { type Entry, IS_SOURCE, isZip, MEGABYTE, READ_LIMITS } from "./entry";
import type { Submission } from "./submission";
import { withInnerZip } from "./zip";

const BUILD_OUTPUT = /(?:^|\/)(?:bin|build|dist|out|target)\//;
const SCRIPT_TEST =
  /(?:^|\/)_*(?:tests?|specs?)_*\/.*[jt]s$|(?:^|[/._-])(?:test|spec)\.[cm]?[jt]s$/i;
const ARCHIVE = /\.(?:rar|7z|tar|gz|tgz|bz2|xz|jar)$/i;
/** Files that no first-year program reads as data. */
const NOT_DATA =
  /(?:^|\/)\.|\.(?:class|ctxt|iml|bluej|pdf|docx?|html|md|map)$|package-lock\.json$/i;

/** Past a limit the whole submission is refused. A damaged file, by contrast, is only left out. */
class OverLimit extends Error {}

/**
 * A submission's files, those in its zips included. Inner zips pass through `scratch`. Where it has
 * sources in both languages, those in `preferred` count.
 */
export async function readWork(
  submission: Submission,
  scratch: string,
  preferred: Language = "java",
): Promise<Work> {
  const work = await readAs(preferred, submission, scratch);
  if (work.language) return work;
  const other = await readAs(preferred === "java" ? "typescript" : "java", submission, scratch);
  return other.language || !work.failure?.obstacle ? other : work;
}

async function readAs(language: Language, submission: Submission, scratch: string): Promise<Work> {
  const reader = new WorkReader(language, scratch);
  const { sources, data, problems, notes, others } = reader;
  const nothing = (obstacle: string | undefined): Work => {
    const failure = { files: others, errors: [], missing: "your program", obstacle };
    return { sources: [], data: [], notes: [], failure };
  };
  try {
    await reader.read(submission.entries(), "", 0);
  } catch (error) {
    if (error instanceof CliError) throw error;
    return nothing(`The submission was refused: ${reasonOf(error)}.`);
  }
  if (sources.length === 0) return nothing(problems.join(" ") || undefined);
  // A build folder holds copies, unless the sources are nowhere else.
  const nameOf = ({ path }: SourceFile): string => posix.parse(path).name;
  const names = new Set(sources.filter(({ path }) => !BUILD_OUTPUT.test(path)).map(nameOf));
  const originals = sources.filter(
    (file) => !BUILD_OUTPUT.test(file.path) || !names.has(nameOf(file)),
  );
  // Likewise for what is named like a test.
  const programs = originals.filter(({ path }) => !SCRIPT_TEST.test(path));
  const own = programs.length > 0 ? programs : originals;
  return {
    language,
    sources: own.sort((a, b) => (a.path < b.path ? -1 : 1)),
    data,
    notes: [...problems, ...notes],
    unopened: problems[0],
  };
}

class WorkReader {
  readonly sources: SourceFile[] = [];
  readonly data: DataFile[] = [];
  /** What could not be opened, and may have held the program. */
  readonly problems: string[] = [];
  readonly notes: string[] = [];
  /** The first few files that are not sources. */
  readonly others: string[] = [];
  readonly #used: Partial<Record<keyof typeof READ_LIMITS, number>> = {};
  readonly #scratch: string;
  readonly #isSource: (path: string) => boolean;
  #dataBytes = 0;

  constructor(language: Language, scratch: string) {
    this.#isSource = IS_SOURCE[language];
    this.#scratch = scratch;
  }

  async read(
    entries: readonly Entry[],
    prefix: string,
    nesting: number,
    outerUpload?: number,
  ): Promise<void> {
    this.#use("entries", entries.length, `${READ_LIMITS.entries} files`);
    for (const entry of await withoutGraderCopies(
      entries.filter(({ kind }) => kind !== "folder"),
    )) {
      const [path, upload] = [prefix + entry.path, entry.upload ?? outerUpload];
      if (!this.#isSource(path) && this.others.length < 10) this.others.push(path);
      try {
        if (entry.kind === "other") {
          this.problems.push(`${path} is a link or a special file, and was not opened.`);
        } else if (this.#isSource(path)) {
          this.sources.push({ path, text: await this.#readSource(entry, path), upload });
        } else if (isZip(path)) {
          await this.#readZip(entry, path, nesting + 1, upload);
        } else if (ARCHIVE.test(path)) {
          this.problems.push(
            `${path} is an archive that the grader cannot open; it opens only zips.`,
          );
        } else if (!NOT_DATA.test(path)) {
          await this.#readData(entry, path);
        }
      } catch (error) {
        if (error instanceof OverLimit || error instanceof CliError) throw error;
        this.problems.push(
          `${path} is damaged or cannot be read: ${reasonOf(error).replace(/\.$/, "")}.`,
        );
      }
    }
  }

  async #readSource(entry: Entry, path: string): Promise<string> {
    const { sourceFiles, sourceFileBytes, sourceBytes } = READ_LIMITS;
    if (entry.size > sourceFileBytes) {
      throw new OverLimit(`${path} is larger than ${sourceFileBytes / MEGABYTE} MB`);
    }
    this.#use("sourceFiles", 1, `${sourceFiles} source files`);
    this.#use("sourceBytes", entry.size, `${sourceBytes / MEGABYTE} MB of source`);
    return decode(await buffer(await entry.open()));
  }

  async #readData(entry: Entry, path: string): Promise<void> {
    const { dataFiles, dataFileBytes, dataBytes } = READ_LIMITS;
    if (
      entry.size <= dataFileBytes &&
      this.#dataBytes + entry.size <= dataBytes &&
      this.data.length < dataFiles
    ) {
      this.#dataBytes += entry.size;
      this.data.push({ path, bytes: await buffer(await entry.open()) });
    } else if (this.notes.length === 0) {
      const limits = `${dataFiles} files of up to ${dataFileBytes / MEGABYTE} MB, ${dataBytes / MEGABYTE} MB in all`;
      this.notes.push(
        `The program could not have read ${path}: data files are limited to ${limits}.`,
      );
    }
  }

  async #readZip(entry: Entry, path: string, nesting: number, upload?: number): Promise<void> {
    const { zips, zipBytes, zipNesting } = READ_LIMITS;
    if (nesting > zipNesting) {
      throw new OverLimit(`its zips are nested more than ${zipNesting} deep`);
    }
    this.#use("zips", 1, `${zips} zips`);
    this.#use("zipBytes", entry.size, `${zipBytes / MEGABYTE} MB of zips`);
    await withInnerZip(entry, this.#scratch, (entries) =>
      this.read(entries, `${path}/`, nesting, upload),
    );
  }

  #use(what: keyof typeof READ_LIMITS, amount: number, limit: string): void {
    this.#used[what] = (this.#used[what] ?? 0) + amount;
    if (this.#used[what] > READ_LIMITS[what]) throw new OverLimit(`it has more than ${limit}`);
  }
}
