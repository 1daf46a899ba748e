import { zipSync } from "fflate";
import { isZip } from "../classroom/download/entry";
import { type Feedback, feedbackFiles } from "../classroom/feedback";
import { nameOf } from "../grading/report/explain";
import { CliError } from "../os/cli-error";
import {
  moveAside,
  requireEmptyFolder,
  requireWritable,
  writeNew,
  writeStdout,
  writeWhole,
} from "../os/write";
import type { ReportFlags } from "./options";
import { tell, warn } from "./warn";

type Content = string | Uint8Array;

/** Refuses outputs that could not be written, before any work is done. */
export function requireOutputs(flags: ReportFlags, inputs: readonly (string | undefined)[]): void {
  const { save, feedback, output, rubric, rules } = flags;
  const zip = feedback !== undefined && isZip(feedback) ? feedback : undefined;
  const files = [zip, output === "-" ? undefined : output].filter((path) => path !== undefined);
  const taken = [...inputs, rubric || undefined, rules || undefined, save];
  // The record is added to, so it may be an input too.
  if (save !== undefined) requireWritable(save, []);
  for (const path of files) {
    requireWritable(path, taken);
    taken.push(path);
  }
  if (feedback !== undefined && zip === undefined) requireEmptyFolder(feedback);
}

/** Writes the reports or the gradebook, and then the feedback. */
export function writeOutputs(
  { output = "-", feedback: target }: ReportFlags,
  main: Content | undefined,
  feedback: readonly Feedback[] = [],
): void {
  if (output === "-") writeStdout(main ?? "");
  else writeOrPrint(output, main);
  if (target === undefined) return;
  if (isZip(target)) writeZip(target, feedback);
  else writeNew(target, feedbackFiles(feedback, false));
}

/** Writes a file, unless there is nothing to put in it. A file that had its name is kept under another. */
export function writeOutput(path: string, content: Content | undefined): void {
  const kept = moveAside(path, content);
  if (kept) tell(`The earlier ${path} is now ${kept}.`);
  if (content === undefined) tell(`There is nothing to put in ${path}, so it was not written.`);
  else writeWhole(path, content);
}

function writeOrPrint(path: string, content: Content | undefined): void {
  try {
    writeOutput(path, content);
  } catch (error) {
    if (content === undefined) throw error;
    writeStdout(content);
    throw new CliError(`${(error as Error).message} Its contents went to stdout.`);
  }
}

/** Without a fixed date, the same feedback would make another zip each time. */
export const ZIP_OPTIONS = { mtime: new Date(2000, 0) };

function writeZip(path: string, feedback: readonly Feedback[]): void {
  const texts = Object.entries(feedbackFiles(feedback, true));
  const files = Object.fromEntries(texts.map(([name, text]) => [name, Buffer.from(text)]));
  writeOutput(path, texts.length > 0 ? zipSync(files, ZIP_OPTIONS) : undefined);
  const unmatched = feedback.map(({ report }) => report).filter((each) => !each.feedbackFile);
  if (unmatched.length > 0) {
    warn(`A bulk upload cannot match the feedback for: ${unmatched.map(nameOf).join(", ")}.`);
  }
}
