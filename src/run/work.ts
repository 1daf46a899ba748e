/** A file of a submission, decoded. */
export interface SourceFile {
  /** The student's own path, with forward slashes. */
  readonly path: string;
  readonly text: string;
  /** The course site's number for the upload, which rises with time. */
  readonly upload?: number | undefined;
  /** Whether it is one of the starter's files, untouched. */
  readonly isStarter?: boolean;
  /** Lowest for the file whose program is wanted, and higher the less likely a file is to go with it. */
  readonly distance?: number;
}

/** A file that is not source code, which the program may want to read. */
export interface DataFile {
  readonly path: string;
  readonly bytes: Buffer;
}

/** "typescript" covers JavaScript. */
export const LANGUAGES = ["java", "typescript"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The files of a submission that are to be graded. */
export interface Work {
  readonly language: Language;
  /** By rising `distance`. */
  readonly sources: readonly SourceFile[];
  readonly data: readonly DataFile[];
  /** Whether another program was graded before, so that only one with the first of these files is wanted. */
  readonly isAlternative?: boolean;
}

const MAX_DEPTH = 4;

/** No "..", no drive and no control character, so that a file stays inside the scratch folder. */
const SAFE_NAME = /^(?!\.+$)[^\p{Cc}\\:*?"<>|]{1,80}$/u;
/** Windows refuses "Lab 3 " and "notes.", and takes "aux.txt" for a device. */
const NOT_FOR_WINDOWS = /[ .]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** A program may expect its file from any folder above it, so the file is put in each such place. */
export function placesOf(data: readonly DataFile[]): Map<string, Buffer> {
  const places = new Map<string, Buffer>();
  const split = data.map(({ path, bytes }) => ({ parts: path.split("/"), bytes }));
  for (const { parts, bytes } of split.sort((a, b) => b.parts.length - a.parts.length)) {
    for (let start = parts.length - 1; start >= Math.max(0, parts.length - MAX_DEPTH); start--) {
      const name = parts[start] as string;
      if (!SAFE_NAME.test(name) || NOT_FOR_WINDOWS.test(name)) break;
      places.set(parts.slice(start).join("/"), bytes);
    }
  }
  return places;
}
