import type { Report } from "../grading/index";
import { feedbackOn } from "./feedback-text";

/** File systems allow 255 bytes, and a letter takes up to four. */
const MAX_LETTERS = 50;

export interface Feedback {
  readonly report: Report;
  /** The score on the gradebook's scale, if one is filled. */
  readonly mark?: string | undefined;
}

/** Each student's feedback, as file name to text. For a bulk upload, the names are the platform's. */
export function feedbackFiles(
  feedback: readonly Feedback[],
  isForUpload: boolean,
): Record<string, string> {
  const names = fileNames(feedback.map(({ report }) => report));
  const files = feedback.map(({ report, mark }, index) => [
    (isForUpload && report.feedbackFile?.replace(/[/\\\p{Cc}]/gu, " ")) || names[index],
    feedbackOn(report, mark),
  ]);
  return Object.fromEntries(files);
}

/** A path's folders are the teacher's own, so only as many are kept as tell the students apart. */
function shortened(paths: readonly string[]): string[] {
  const { size } = new Set(paths);
  const parts = paths.map((path) => path.split(/(?<=[/\\])(?=[^/\\])/));
  for (let count = 1; ; count++) {
    const ends = parts.map((each) => each.slice(-count).join(""));
    if (new Set(ends).size === size) return ends;
  }
}

function fileNames(students: readonly Report[]): string[] {
  const names = shortened(students.map(({ submission }) => submission));
  const copies = new Map<string, number>();
  return students.map(({ studentId }, index) => {
    const stem = [names[index] as string, ...(studentId ? [studentId.slice(0, 20)] : [])]
      .map(safeName)
      .join("_");
    // Some file systems do not tell capitals apart.
    const copy = (copies.get(stem.toLowerCase()) ?? 0) + 1;
    copies.set(stem.toLowerCase(), copy);
    return `${stem}${copy > 1 ? `-${copy}` : ""}.txt`;
  });
}

/** Letters of any script and digits, which are safe in every file system and shell. */
function safeName(name: string): string {
  const words = name.normalize("NFC").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["submission"];
  const safe = [...words.join("_")].slice(-MAX_LETTERS).join("");
  // Windows keeps these names for devices.
  return /^(?:con|prn|aux|nul|com\d|lpt\d)$/i.test(safe) ? `${safe}_` : safe;
}
