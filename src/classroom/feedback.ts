import { accessSync, constants, mkdirSync } from "node:fs";
import { join, win32 } from "node:path";
import { zipSync } from "fflate";
import type { Report } from "../grading/index";
import type { Named } from "../grading/report/explain";
import { attempt } from "../os/cli-error";
import { writeWhole } from "../os/write";
import { feedbackOn } from "./feedback-text";
import { requireReplaceable } from "./replaceable";

/** File systems allow 255 bytes, and a letter takes up to four. */
const MAX_LETTERS = 50;

export interface Feedback {
  readonly report: Report;
  /** What the gradebook will show, if one is filled. */
  readonly mark?: string | undefined;
}

/** Makes the folder at once, and returns the function that writes the file of the student at an index. */
export function openFeedback(
  folder: string,
  students: readonly Named[],
): (feedback: Feedback, index: number) => void {
  attempt(`write feedback to ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  const paths = fileNames(students).map((name) => join(folder, name));
  for (const path of paths) requireReplaceable(path);
  return ({ report, mark }, index) => writeWhole(paths[index] as string, feedbackOn(report, mark));
}

/** A zip for a platform's bulk upload. A student whom the platform cannot match gets a plain name. */
export function feedbackZip(feedback: readonly Feedback[]): Uint8Array {
  const names = fileNames(feedback.map(({ report }) => report));
  const files = feedback.map(({ report, mark }, index) => [
    report.feedbackFile?.replace(/[/\\\p{Cc}]/gu, " ") ?? names[index],
    Buffer.from(feedbackOn(report, mark)),
  ]);
  return zipSync(Object.fromEntries(files));
}

/** Leaves out the teacher's own folders, which are those that all absolute paths share. */
function withoutSharedFolders(names: readonly string[]): string[] {
  const paths = names.filter((name) => win32.isAbsolute(name));
  let shared = paths[0] ?? "";
  do shared = shared.replace(/[^/\\]*[/\\]*$/, "");
  while (!paths.every((path) => path.startsWith(shared)));
  return names.map((name) => (win32.isAbsolute(name) ? name.slice(shared.length) : name));
}

function fileNames(students: readonly Named[]): string[] {
  const names = withoutSharedFolders(students.map(({ submission }) => submission));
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
