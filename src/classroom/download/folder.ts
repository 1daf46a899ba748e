import { createReadStream, lstatSync, readdirSync, type Stats } from "node:fs";
import { sep } from "node:path";
import { decode } from "../../os/decode";
import { isOwnTrouble } from "../own-trouble";
import { type Entry, isClutter, READ_LIMITS, tooManyEntries } from "./entry";

export function fileEntry(location: string | Buffer, path: string, stats: Stats): Entry {
  const kind = stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other";
  return { path, kind, size: stats.size, open: async () => createReadStream(location) };
}

/** Everything under a folder. Links are listed, but not followed. */
export function listFolder(root: string): Entry[] {
  const entries: Entry[] = [];
  // Names stay bytes, because unzip tools leave some that are not UTF-8.
  const visit = (folder: Buffer, prefix: string): void => {
    for (const bytes of readdirSync(folder, "buffer").sort(Buffer.compare)) {
      const name = decode(bytes);
      if (isClutter(name)) continue;
      const location = Buffer.concat([folder, Buffer.from(sep), bytes]);
      const entry = fileEntry(location, prefix + name, lstatSync(location));
      if (entries.push(entry) > READ_LIMITS.entries) throw tooManyEntries();
      if (entry.kind !== "folder") continue;
      try {
        visit(location, `${entry.path}/`);
      } catch (error) {
        // One student's locked folder must not stop the class.
        if ((error as NodeJS.ErrnoException).code === undefined || isOwnTrouble(error)) throw error;
        entries.push({ ...entry, path: `${entry.path}/*`, kind: "other" });
      }
    }
  };
  visit(Buffer.from(root), "");
  return entries;
}
