import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { attempt, reasonOf } from "../system/cli-error";
import type { Sandbox } from "../system/sandbox";
import type { Jdk } from "./jdk";

export interface Tools {
  readonly jdk: Jdk;
  readonly sandbox: Sandbox | undefined;
  /** The user that students' code runs as, if not the grader's own. */
  readonly uid?: number | undefined;
  /** Aborts when the command is interrupted. */
  readonly signal: AbortSignal;
  /** Lets tests reach a time limit sooner. */
  readonly runSeconds?: number;
}

/** What the submissions of one command share. */
export interface JavaEnvironment extends Tools {
  /** A scratch folder. The probe's classes are built into its subfolder `probe`. */
  readonly folder: string;
}

/** Lends a environment to `work`, and removes its folder afterwards, come what may. */
export async function withEnvironment<T>(
  tools: Tools,
  work: (environment: JavaEnvironment) => Promise<T>,
): Promise<T> {
  const folder = scratchIn();
  if (tools.uid !== undefined) chmodSync(folder, 0o711);
  const remove = (): void => removeFolder(folder);
  process.once("exit", remove);
  try {
    return await work({ ...tools, folder });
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
