import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { CliError } from "../../system/cli-error";
import { isSource, isZip } from "./entry";
import { fileEntry, listFolder } from "./folder";
import { type Layout, READERS } from "./layouts";
import { Zips } from "./zip";

/** Refuses an output that would replace a student's work in one of the inputs. A class has a `layout`. */
export async function protectWork(
  inputs: readonly string[],
  outputs: readonly string[],
  layout?: Layout,
): Promise<void> {
  const roots = inputs.map((input) => realpathSync(input) + sep);
  for (const output of outputs.filter(existsSync)) {
    const real = realpathSync(output);
    const root = roots.find((each) => real.startsWith(each));
    if (root === undefined) continue;
    const entry = fileEntry(real, real.slice(root.length).replaceAll(sep, "/"), statSync(real));
    // Any file that the layout gives to a student is theirs. A zip may be earlier feedback.
    const isOwned = layout && entry.kind === "file" && !isZip(real) && READERS[layout]([entry])[0];
    if (isOwned || (await holdsProgram(real))) {
      throw new CliError(`Cannot write ${output}: it holds a student's work. Choose another name.`);
    }
  }
}

/** Whether a file or folder has source code, or a zip with more in it than feedback. */
async function holdsProgram(path: string): Promise<boolean> {
  const files = statSync(path).isDirectory()
    ? listFolder(path).map((entry) => join(path, entry.path))
    : [path];
  if (files.some((file) => isSource(basename(file)))) return true;
  const zips = new Zips();
  try {
    const entries = await Promise.all(files.filter(isZip).map((file) => zips.list(file)));
    return entries.flat().some((entry) => !entry.path.endsWith(".txt"));
  } catch {
    // Our own zips can be opened.
    return true;
  } finally {
    zips.close();
  }
}
