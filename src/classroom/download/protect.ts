import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { CliError } from "../../system/cli-error";
import { type Entry, isSource, isZip } from "./entry";
import { listFolder } from "./folder";
import { withZip } from "./zip";

/** Whether a file is a program, or a zip with more in it than feedback. */
async function isWork(path: string): Promise<boolean> {
  const isFeedback = async (entries: readonly Entry[]) =>
    entries.every((each) => each.path.endsWith(".txt"));
  return (
    isSource(basename(path)) ||
    (isZip(path) && !(await withZip(path, isFeedback).catch(() => false)))
  );
}

export const wouldReplace = (path: string): CliError =>
  new CliError(`Cannot write ${path}: it holds a student's work. Choose another name.`);

/** Refuses an output that is, or is a folder with, a student's work in one of the inputs. */
export async function protectWork(
  inputs: readonly string[],
  outputs: readonly (string | undefined)[],
): Promise<void> {
  const roots = inputs.filter(existsSync).map((input) => realpathSync(input) + sep);
  for (const output of outputs.filter((each) => each !== undefined).filter(existsSync)) {
    const real = realpathSync(output);
    if (!roots.some((root) => real.startsWith(root))) continue;
    const files = statSync(real).isDirectory()
      ? listFolder(real).map(({ path }) => join(real, path))
      : [real];
    for (const file of files) if (await isWork(file)) throw wouldReplace(output);
  }
}
