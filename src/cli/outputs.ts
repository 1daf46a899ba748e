import { isZip } from "../classroom/download/entry";
import { CliError } from "../os/cli-error";
import {
  moveAside,
  requireEmptyFolder,
  requireWritable,
  writeStdout,
  writeWhole,
} from "../os/write";
import type { ReportFlags } from "./options";
import { tell } from "./warn";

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

/** Writes the reports or the gradebook where `--output` says. */
export function writeReports({ output = "-" }: ReportFlags, content: Content | undefined): void {
  if (output === "-") {
    writeStdout(content ?? "");
    return;
  }
  try {
    writeOutput(output, content);
  } catch (error) {
    if (content === undefined) throw error;
    writeStdout(content);
    throw new CliError(`${(error as Error).message} Its contents went to stdout.`);
  }
}

/** Writes a file, unless there is nothing to put in it. A file that had its name is kept under another. */
export function writeOutput(path: string, content: Content | undefined): void {
  const kept = moveAside(path, content);
  if (kept) tell(`The earlier ${path} is now ${kept}.`);
  if (content === undefined) tell(`There is nothing to put in ${path}, so it was not written.`);
  else writeWhole(path, content);
}
