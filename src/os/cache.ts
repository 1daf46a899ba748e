import { mkdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { sha256 } from "./hash";
import { writeWhole } from "./write";

/**
 * Returns the text that is cached under a key, or else makes and stores it. The cache only saves
 * time, so one that is damaged, cannot be written or is open to other users is passed over.
 */
export async function cached(key: string, make: () => Promise<string>): Promise<string> {
  const stored = inCache(key, (file) => readFileSync(file, "utf8")) ?? "";
  const [checksum, text = ""] = stored.split(/\n(.*)/s);
  if (checksum === sha256(text)) return text;
  const made = await make();
  inCache(key, (file) => writeWhole(file, `${sha256(made)}\n${made}`));
  return made;
}

function inCache<T>(key: string, use: (file: string) => T): T | undefined {
  try {
    const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "course-games");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = statSync(folder);
    // Windows has no user ids, and keeps a home folder private by itself.
    const isPrivate = !process.getuid || (uid === process.getuid() && (mode & 0o077) === 0);
    return isPrivate ? use(join(folder, sha256(key))) : undefined;
  } catch {
    return undefined;
  }
}
