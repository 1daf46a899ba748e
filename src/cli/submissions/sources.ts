import { createWriteStream, rmSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { decode } from "../decode";
import type { SourceFile } from "../java/source";
import { reasonOf } from "../usage-error";
import { type Entry, isJava, isZip, MEGABYTE, READ_LIMITS } from "./entry";
import type { Submission } from "./submission";
import { withZip } from "./zip";

export interface Sources {
  readonly files: readonly SourceFile[];
  readonly notes: readonly string[];
  /** Why there are no files, if there are none. */
  readonly unreadable?: string | undefined;
}

const BUILD_OUTPUT = /(?:^|\/)(?:bin|build|out|target)\//;

/** A limit refuses the whole submission, where a damaged file is only left out. */
class OverLimit extends Error {}

/** A submission's Java files, those in its zips included. Inner zips pass through `scratch`. */
export async function readSources(submission: Submission, scratch: string): Promise<Sources> {
  const reader = new SourceReader(scratch);
  try {
    await reader.read(submission.entries(), "", 0);
  } catch (error) {
    return { files: [], notes: [], unreadable: `The submission was refused: ${reasonOf(error)}.` };
  }
  const { files, problems, others } = reader;
  if (files.length === 0) {
    const found =
      others.length === 0
        ? "The submission is empty."
        : `There is no .java file, only: ${others.join(", ")}`;
    return { files, notes: [], unreadable: problems.join("\n") || found };
  }
  // A build folder holds copies, unless the sources are nowhere else.
  const names = new Set(
    files.filter(({ path }) => !BUILD_OUTPUT.test(path)).map(({ path }) => path.split("/").at(-1)),
  );
  const own = files.filter(
    ({ path }) => !BUILD_OUTPUT.test(path) || !names.has(path.split("/").at(-1)),
  );
  return { files: own.sort((a, b) => (a.path < b.path ? -1 : 1)), notes: problems };
}

class SourceReader {
  readonly files: SourceFile[] = [];
  readonly problems: string[] = [];
  /** The first few files that are not Java. */
  readonly others: string[] = [];
  readonly #used = { entries: 0, javaFiles: 0, javaBytes: 0, zips: 0, zipBytes: 0 };
  readonly #scratch: string;

  constructor(scratch: string) {
    this.#scratch = scratch;
  }

  async read(entries: readonly Entry[], prefix: string, nesting: number): Promise<void> {
    this.#use("entries", entries.length, `${READ_LIMITS.entries} files`);
    for (const entry of entries) {
      const path = prefix + entry.path;
      try {
        if (entry.kind === "folder") continue;
        if (entry.kind === "other") {
          this.problems.push(`${path} is a link or a special file, and was not opened.`);
        } else if (isJava(path)) await this.#readJava(entry, path);
        else if (isZip(path)) await this.#readZip(entry, path, nesting + 1);
        else if (this.others.length < 10) this.others.push(path);
      } catch (error) {
        if (error instanceof OverLimit) throw error;
        this.problems.push(
          `${path} is damaged or cannot be read: ${reasonOf(error).replace(/\.$/, "")}.`,
        );
      }
    }
  }

  async #readJava(entry: Entry, path: string): Promise<void> {
    const { javaFiles, javaFileBytes, javaBytes } = READ_LIMITS;
    if (entry.size > javaFileBytes) {
      throw new OverLimit(`${path} is larger than ${javaFileBytes / MEGABYTE} MB`);
    }
    this.#use("javaFiles", 1, `${javaFiles} Java files`);
    this.#use("javaBytes", entry.size, `${javaBytes / MEGABYTE} MB of Java`);
    this.files.push({ path, text: decode(await buffer(await entry.open())) });
  }

  async #readZip(entry: Entry, path: string, nesting: number): Promise<void> {
    const { zips, zipBytes, zipNesting } = READ_LIMITS;
    if (nesting > zipNesting) {
      throw new OverLimit(`its zips are nested more than ${zipNesting} deep`);
    }
    this.#use("zips", 1, `${zips} zips`);
    this.#use("zipBytes", entry.size, `${zipBytes / MEGABYTE} MB of zips`);
    const copy = join(this.#scratch, `${this.#used.zips}.zip`);
    await pipeline(await entry.open(), createWriteStream(copy));
    await withZip(copy, (entries) => this.read(entries, `${path}/`, nesting));
    rmSync(copy, { force: true });
  }

  #use(
    what: "entries" | "javaFiles" | "javaBytes" | "zips" | "zipBytes",
    amount: number,
    limit: string,
  ): void {
    this.#used[what] += amount;
    if (this.#used[what] > READ_LIMITS[what]) throw new OverLimit(`it has more than ${limit}`);
  }
}
