import { readFileSync, statSync } from "node:fs";
import { unzipSync } from "fflate";
import { type Named, nameOf } from "../grading/report/explain";
import type { Report } from "../grading/report/report";
import { requireReports } from "../grading/report/require-reports";
import { attempt, CliError } from "../os/cli-error";
import { decode } from "../os/decode";
import { BIN } from "./assignment/grader-copy";
import { isNumber } from "./gradebook/numbers";
import { readSheet } from "./gradebook/sheet";
import { studentOf } from "./results/students";

// An output replaces only what an earlier command wrote. Any other file is someone's work.

export const MAX_RESULTS = 256 * 2 ** 20;
const MAX_FEEDBACK = 2 ** 20;

/** What the new file will hold, where that decides what it may replace. */
export interface Replacement {
  /** For saved results, whose they are. */
  readonly students?: readonly (Named & Pick<Report, "game">)[] | undefined;
  readonly isGradebook?: boolean;
}

const FEEDBACK = /^Score: \S+ of \S/;

/** How feedback and the formats text, csv, junit and gradescope begin. */
const FORMATS = [
  FEEDBACK,
  /^.*: (?:dice|wheel|mole) (?:passed|failed), \d/,
  /^Summary: \d+ submissions?, \d+ passed$/m,
  /^name,id,score,max score,needs review,.*(?:late|adjustment comment)\n/,
  /^<\?xml .*\n<testsuites tests=/,
  /^\{\n {2}"score": .*\n {2}"output": /,
];

export function requireReplaceable(
  path: string,
  { students, isGradebook }: Replacement = {},
): void {
  const stats = attempt(`write ${path}`, () => statSync(path, { throwIfNoEntry: false }));
  if (!stats?.isFile() || stats.size === 0) return;
  const refusal = (reason: string): CliError =>
    new CliError(`Cannot write ${path}: ${reason}. Choose another name, or move that file away.`);
  const foreign = refusal("it is not an earlier output of this kind, and may be someone's work");
  if (stats.size > MAX_RESULTS) throw foreign;

  const bytes = attempt(`read ${path}`, () => readFileSync(path));
  if (unlessItThrows(() => isOwnZip(bytes))) return;
  const text = decode(bytes);
  const saved = unlessItThrows(() => requireReports(JSON.parse(text)));
  if (saved) {
    const keyOf = (each: Named & Pick<Report, "game">): string => `${each.game} ${studentOf(each)}`;
    const kept = new Set(students?.map(keyOf));
    const lost = saved.find((report) => !kept.has(keyOf(report)));
    if (lost)
      throw refusal(`it holds the ${lost.game} result of ${nameOf(lost)}, which would be lost`);
  } else if (!FORMATS.some((start) => start.test(text))) {
    if (!(isGradebook && unlessItThrows(() => isUpload(text)))) throw foreign;
  }
}

/** A zip of feedback, or a Gradescope autograder. */
function isOwnZip(bytes: Buffer): boolean {
  const names: string[] = [];
  const texts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      return name.endsWith(".txt") && originalSize <= MAX_FEEDBACK;
    },
  });
  const isFeedback = (name: string): boolean =>
    FEEDBACK.test(decode(Buffer.from(texts[name] ?? [])));
  return names.includes(`grader/${BIN}`) || names.every(isFeedback);
}

/** Each gradebook that we write has a mark in every row. For Canvas, that column is the last. */
function isUpload(text: string): boolean {
  const { choices, students, header, studentColumns } = readSheet(text).sheet;
  const index = choices[0]?.index ?? -1;
  const isTrimmed = studentColumns === undefined || header.length === studentColumns + 1;
  return isTrimmed && students.every(({ row }) => isNumber(row[index] ?? ""));
}

function unlessItThrows<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
