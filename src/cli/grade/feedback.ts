import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatReports, type Report } from "../../grading/index";
import type { Submission } from "../submissions/submission";
import { attempt } from "../usage-error";

/** File systems allow 255 bytes, and a letter takes up to four. */
const MAX_LETTERS = 50;

/** Makes the folder at once, and returns the function that writes one student's file into it. */
export function openFeedback(
  folder: string,
  submissions: readonly Submission[],
): (report: Report, index: number) => void {
  attempt(`write feedback to ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  const taken = new Set<string>();
  const files = submissions.map(({ name, studentId }) => {
    const stem = [safeName(name), studentId?.slice(0, 20)].filter(Boolean).join("_");
    let file = stem;
    // Some file systems do not tell capitals apart.
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem}-${copy}`;
    taken.add(file.toLowerCase());
    return join(folder, `${file}.txt`);
  });
  return (report, index) => {
    const file = files[index] as string;
    attempt(`write ${file}`, () => writeFileSync(file, `${formatReports([report], "text")}\n`));
  };
}

/** Letters of any script and digits, which are safe in every file system and shell. */
function safeName(name: string): string {
  const words = name.normalize("NFC").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["submission"];
  const safe = [...words.join("_")].slice(-MAX_LETTERS).join("");
  return /^(?:con|prn|aux|nul|com\d|lpt\d)$/i.test(safe) ? `${safe}_` : safe;
}
