import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { Report } from "../grading/index";
import { attempt } from "../system/cli-error";
import { writeWhole } from "../system/write";
import { feedbackOn } from "./feedback-text";

/** File systems allow 255 bytes, and a letter takes up to four. */
const MAX_LETTERS = 50;

type Student = { readonly submission: string; readonly studentId?: string | undefined };

/** Makes the folder at once, and returns the function that writes one student's file into it. */
export function openFeedback(
  folder: string,
  students: readonly Student[],
): (report: Report, index: number) => void {
  attempt(`write feedback to ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  const names = fileNames(students);
  return (report, index) => writeWhole(join(folder, names[index] as string), feedbackOn(report));
}

/** A zip for a platform's bulk upload. A student whom the platform cannot match gets a plain name. */
export function feedbackZip(reports: readonly Report[]): Uint8Array {
  const names = fileNames(reports);
  const files = reports.map((report, index) => [
    report.feedbackFile?.replace(/[/\\\p{Cc}]/gu, " ") ?? names[index],
    Buffer.from(feedbackOn(report)),
  ]);
  return zipSync(Object.fromEntries(files));
}

function fileNames(students: readonly Student[]): string[] {
  const copies = new Map<string, number>();
  return students.map(({ submission, studentId }) => {
    const stem = [submission, ...(studentId ? [studentId.slice(0, 20)] : [])]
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
