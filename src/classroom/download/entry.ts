import type { Readable } from "node:stream";
import { LANGUAGES, type Language } from "../../system/work";

/** A file or folder in a download or a submission, on disk or in a zip. */
export interface Entry {
  /** Relative, with forward slashes. It is a label, and may not be safe as a file's name. */
  readonly path: string;
  /** Links, pipes and the like are "other", and are never opened. */
  readonly kind: "file" | "folder" | "other";
  readonly size: number;
  /** The course site's number for the upload. */
  readonly upload?: number;
  open(): Promise<Readable>;
}

export const MEGABYTE = 2 ** 20;

/** What is read before a download or a submission is refused. Real ones stay far below. */
export const READ_LIMITS = {
  entries: 200_000,
  sourceFiles: 2000,
  sourceFileBytes: 2 * MEGABYTE,
  sourceBytes: 16 * MEGABYTE,
  dataFiles: 200,
  dataFileBytes: MEGABYTE,
  dataBytes: 4 * MEGABYTE,
  zips: 100,
  zipBytes: 512 * MEGABYTE,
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
/** Type declarations, libraries and tools' settings are no part of a game. */
const NOT_A_PROGRAM = /(?:^|\/)(?:\.|coverage\/)|\.(?:config|min|d)\.\w+$/i;

export const IS_SOURCE: Readonly<Record<Language, (path: string) => boolean>> = {
  java: (path) => /\.java$/i.test(path),
  typescript: (path) => /\.[cm]?[jt]s$/i.test(path) && !NOT_A_PROGRAM.test(path),
};

export const isSource = (path: string): boolean =>
  LANGUAGES.some((language) => IS_SOURCE[language](path));
