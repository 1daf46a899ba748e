import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt, reasonOf } from "../usage-error";
import type { Jdk } from "./jdk";

/** What the submissions of one command share: a JDK and a scratch folder. */
export interface Workshop {
  readonly jdk: Jdk;
  readonly folder: string;
  /** Aborts when the command is interrupted. */
  readonly signal: AbortSignal;
}

/** Lends a workshop to `work`, and removes its folder afterwards, come what may. */
export async function withWorkshop<T>(
  jdk: Jdk,
  signal: AbortSignal,
  work: (workshop: Workshop) => Promise<T>,
): Promise<T> {
  const folder = attempt(`make a scratch folder in ${tmpdir()}`, () =>
    mkdtempSync(join(tmpdir(), "course-games-")),
  );
  const remove = (): void => removeFolder(folder);
  process.once("exit", remove);
  try {
    return await work({ jdk, folder, signal });
  } finally {
    process.off("exit", remove);
    remove();
  }
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch (error) {
    // A student's code may have locked its folder, which must not cost anyone a report.
    console.error(`warning: cannot remove ${folder}: ${reasonOf(error)}.`);
  }
}
