import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { attempt } from "./cli-error";

const draftOf = (path: string): string => `${path}.${process.pid}.tmp`;

/** Refuses a file that cannot be written, or that is one of `others`. It changes nothing. */
export function requireWritable(path: string, others: readonly (string | undefined)[]): void {
  attempt(`write ${path}`, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile() && !existing.isDirectory()) return;
    // Once the file is there, the file system itself says whether Out.json is out.json.
    closeSync(openSync(path, "a"));
    try {
      if (others.some((other) => other !== undefined && isSameFile(path, other))) {
        throw new Error("it is also an input or another output");
      }
    } finally {
      if (existing === undefined) rmSync(realpathSync(path));
    }
  });
}

export function isSameFile(path: string, other: string): boolean {
  if (!existsSync(path) || !existsSync(other)) return false;
  const a = statSync(path, { bigint: true });
  const b = statSync(other, { bigint: true });
  if (a.ino !== 0n) return a.ino === b.ino && a.dev === b.dev;
  // Some network shares give every file the number 0.
  return realpathSync(path).toLowerCase() === realpathSync(other).toLowerCase();
}

/** Node's own stdout, if it is a file, drops without a word what a full disk does not take. */
export function writeStdout(content: string | Uint8Array): void {
  // Terminals and pipes are sockets.
  const stdout: NodeJS.WritableStream = process.stdout;
  if (stdout instanceof Socket) stdout.write(content);
  else attempt("write to stdout", () => writeFileSync(1, content));
}

/** Replaces a file whole, or not at all. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  attempt(`write ${path}`, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device cannot be replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    const target = existing ? realpathSync(path) : path;
    try {
      writeFileSync(draftOf(target), content, { flush: true });
      if (existing) chmodSync(draftOf(target), existing.mode);
      renameSync(draftOf(target), target);
    } finally {
      rmSync(draftOf(target), { force: true });
    }
  });
}

/**
 * Gives a file's name to other contents, or to none, by renaming the file. Returns its new name, or
 * nothing if no contents are at risk.
 */
export function moveAside(path: string, content?: string | Uint8Array): string | undefined {
  return attempt(`write ${path}`, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing?.isFile() || existing.size === 0) return undefined;
    const bytes = Buffer.from(content ?? "");
    if (existing.size === bytes.length && bytes.equals(readFileSync(path))) return undefined;
    let copy = 1;
    while (lstatSync(`${path}.${copy}.bak`, { throwIfNoEntry: false })) copy++;
    renameSync(path, `${path}.${copy}.bak`);
    return `${path}.${copy}.bak`;
  });
}

/** Writes all of these files into a folder, or none: it replaces nothing. */
export function writeNew(folder: string, files: Readonly<Record<string, string>>): void {
  attempt(`write to ${folder}`, () => {
    const taken = Object.keys(files).filter((name) =>
      lstatSync(join(folder, name), { throwIfNoEntry: false }),
    );
    if (taken.length > 0) throw new Error(`it already has ${taken.join(", ")}`);
    mkdirSync(folder, { recursive: true });
    const made: string[] = [];
    try {
      for (const [name, text] of Object.entries(files)) {
        closeSync(openSync(join(folder, name), "wx"));
        made.push(name);
        writeFileSync(join(folder, name), text);
      }
    } catch (error) {
      for (const name of made) rmSync(join(folder, name));
      throw error;
    }
  });
}

/** Refuses a folder that has anything in it, or that cannot be made or written to. */
export function requireEmptyFolder(folder: string): void {
  attempt(`write to ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    if (readdirSync(folder).length > 0) throw new Error("it is not empty. Name a new folder");
  });
}
