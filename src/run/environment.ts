import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { attempt, reasonOf } from "../os/cli-error";
import type { Sandbox } from "../os/sandbox";

/** What the submissions of one command share. */
export interface Environment {
  /** A scratch folder. Its subfolder `probe` holds the grader's helper files. */
  readonly folder: string;
  readonly sandbox: Sandbox | undefined;
  /** The user that students' code runs as, if not the grader's own. */
  readonly uid?: number | undefined;
  /** Aborts when the command is interrupted. */
  readonly signal: AbortSignal;
  /** Called when something kills a submission's process, as a machine short of memory does. */
  onKilled?(): void;
  /** These let tests reach a time limit sooner. */
  readonly runSeconds?: number;
  readonly spareSeconds?: number;
}

/** Calls `work` with a new scratch folder, and removes the folder however the command ends. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = scratchIn();
  const remove = (): void => removeFolder(folder);
  process.once("exit", remove);
  try {
    return await work(folder);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

export function scratchIn(parent = resolve(tmpdir()), prefix = "course-games-"): string {
  return attempt(`make a scratch folder in ${parent}`, () => mkdtempSync(join(parent, prefix)));
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch (error) {
    // A student's code may have locked its folder, which must not cost anyone a report.
    console.error(`warning: cannot remove ${folder}: ${reasonOf(error)}.`);
  }
}
