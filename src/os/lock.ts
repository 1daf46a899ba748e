import { existsSync, mkdirSync, realpathSync, rmdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { attempt } from "./cli-error";

/** Far longer than any command holds a lock. An older one was left by a command that was killed. */
const STALE_MS = 60_000;
const RETRY_MS = 20;

/** Lets one command at a time read and rewrite a file. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  // A pipe or a device is not rewritten.
  if (existsSync(path) && !statSync(path).isFile()) return work();
  const lock = `${existsSync(path) ? realpathSync(path) : path}.lock`;
  while (!attempt(`write ${path}`, () => take(lock))) await sleep(RETRY_MS);
  try {
    return await work();
  } finally {
    rmdirSync(lock);
  }
}

/** Making a folder succeeds for only one process, on every file system. */
function take(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    const made = statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
    if (made && Math.abs(Date.now() - made) > STALE_MS) rmdirSync(lock);
    return false;
  }
}
