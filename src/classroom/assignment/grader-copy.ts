import { readdirSync, readFileSync } from "node:fs";
import { decode } from "../../os/decode";
import type { Entry } from "../download/entry";

// A starter and a Gradescope zip each carry a copy of the grader, and need nothing installed.

/** The program's name in a copy, where no package.json says that it is a module. */
export const BIN = "course-games.mjs";

/** The first line of a starter's check.mjs. Starters that are handed out keep it, so never change it. */
export const MARK = "// This file is a copy of the grader of @course/games.";

/** One of the two built programs, and what it loads from beside it, as name to text. */
export function graderFiles(program: "cli.js" | "self-check.js"): Record<string, string> {
  const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
  const probe = readdirSync(new URL("probe", import.meta.url)).map((name) => `probe/${name}`);
  const files: Record<string, string> = { [BIN]: read(program) };
  for (const path of ["node-runner.cjs", ...probe]) files[path] = read(path);
  return files;
}

/** A check.mjs is known by its text: a platform may rename files, and a student may use that name too. */
async function isGraderCopy(entry: Entry): Promise<boolean> {
  if (entry.kind !== "file" || !entry.path.endsWith(".mjs")) return false;
  for await (const firstChunk of await entry.open()) return decode(firstChunk).startsWith(MARK);
  return false;
}

/** A submission's entries, less any check.mjs of a starter. What cannot be read stays in. */
export async function withoutGraderCopies(entries: readonly Entry[]): Promise<Entry[]> {
  const own: Entry[] = [];
  for (const entry of entries) if (!(await isGraderCopy(entry).catch(() => false))) own.push(entry);
  return own;
}
