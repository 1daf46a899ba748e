import type { Readable } from "node:stream";
import { withoutTxt } from "../../run/file-names";
import type { Language } from "../../run/work";

/** A file or folder in a download or a submission, on disk or in a zip. */
export interface Entry {
  /** Relative, with forward slashes. It is a label, and may not be safe as a file's name. */
  readonly path: string;
  /** Links, pipes, the inside of a locked folder and the like are "other", and are never opened. */
  readonly kind: "file" | "folder" | "other";
  readonly size: number;
  /** The course site's number for the upload. */
  readonly upload?: number | undefined;
  open(): Promise<Readable>;
}

export const MEGABYTE = 2 ** 20;

/** Real downloads and submissions stay far below these. */
export const READ_LIMITS = {
  entries: 200_000,
  fileBytes: 2 * MEGABYTE,
  sources: { files: 2000, bytes: 16 * MEGABYTE },
  data: { files: 200, bytes: 4 * MEGABYTE },
  zips: { files: 100, bytes: 512 * MEGABYTE },
  zipNesting: 3,
} as const;

export function tooManyEntries(): Error {
  return new Error(`it has more than ${READ_LIMITS.entries} files`);
}

/** What archivers, file managers and tools leave behind. */
export function isClutter(name: string): boolean {
  return /^(?:__MACOSX|\._.*|\.git|\.DS_Store|Thumbs\.db|desktop\.ini|node_modules|\.idea|\.gradle|\.metadata|\.history)$/.test(
    name,
  );
}

export const isZip = (path: string): boolean => /\.zip$/i.test(path);
/** One that is no zip, and cannot be opened. */
export const isArchive = (path: string): boolean => /\.(?:rar|7z|tar|gz|tgz|bz2|xz)$/i.test(path);
/** Type declarations, libraries and tools' settings are no part of a game: `a.d.ts`, `a.min.js`, `.vscode/a.js`. */
const NOT_A_PROGRAM = /(?:^|\/)(?:\.|coverage\/)|\.(?:config|min|d)\.\w+$/i;

/** Nothing, for a file that is no source code. */
export function languageOf(path: string): Language | undefined {
  const name = withoutTxt(path);
  if (/\.java$/i.test(name)) return "java";
  return /\.[cm]?[jt]s$/i.test(name) && !NOT_A_PROGRAM.test(name) ? "typescript" : undefined;
}

export const isSource = (path: string): boolean => languageOf(path) !== undefined;

export const isBuildOutput = (path: string): boolean =>
  /(?:^|\/)(?:bin|build|dist|out|target)\//.test(path);
