import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { appendFileSync, createReadStream, rmSync } from "node:fs";
import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import * as zlib from "node:zlib";
import { getFileNameLowLevel, openPromise, type Entry as ZipEntry, type ZipFile } from "yauzl";
import { attempt } from "../../os/cli-error";
import { type Entry, isClutter, READ_LIMITS, tooManyEntries } from "./entry";

/** Longer than any system allows. Cutting here bounds the work of every pattern that reads a name. */
const MAX_PATH = 4096;
const UTF8_FLAG = 0x800;
const FILE_TYPE = 0o170000;
const [STORED, DEFLATED] = [0, 8];
const LINK = 0o120000;

/** Opens zips, whose entries can be read until `close`. Only a zip's directory is read at once. */
export class Zips {
  readonly #open: ZipFile[] = [];
  readonly #copies: string[] = [];

  async list(file: string): Promise<Entry[]> {
    // yauzl would reject the whole zip for one odd name, which is harmless as a mere label.
    const zip = await openPromise(file, { decodeStrings: false, autoClose: false });
    this.#open.push(zip);
    if (zip.entryCount > READ_LIMITS.entries) throw tooManyEntries();
    const entries: Entry[] = [];
    for await (const raw of zip.eachEntry()) {
      const name = pathOf(raw).slice(0, MAX_PATH);
      const parts = name.split("/").filter((part) => part !== "" && part !== ".");
      if (parts.length === 0 || parts.some(isClutter)) continue;
      const isLink = ((raw.externalFileAttributes >>> 16) & FILE_TYPE) === LINK;
      entries.push({
        path: parts.join("/"),
        kind: isLink ? "other" : name.endsWith("/") ? "folder" : "file",
        size: raw.uncompressedSize,
        open: async () => Readable.from(read(file, zip, raw)),
      });
    }
    return entries;
  }

  /** A zip is read from its end, so one that is itself an entry is first copied to `scratch`. */
  async listInner(entry: Entry, scratch: string): Promise<Entry[]> {
    const copy = join(scratch, `${randomUUID()}.zip`);
    const append = (bytes: Buffer | string): void =>
      attempt(`write to ${scratch}`, () => appendFileSync(copy, bytes));
    append("");
    this.#copies.push(copy);
    for await (const chunk of await entry.open()) append(chunk);
    return this.list(copy);
  }

  close(): void {
    for (const zip of this.#open) zip.close();
    for (const copy of this.#copies) rmSync(copy, { force: true });
  }
}

/** macOS and Linux write UTF-8 names without setting the flag that says so. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: ZipEntry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

/**
 * An entry's bytes, through a stream of its own. yauzl's streams share one queue, and throw outside
 * any promise if one is dropped early, as by a reader that has seen enough.
 */
async function* read(file: string, zip: ZipFile, raw: ZipEntry): AsyncGenerator<Buffer> {
  const { compressionMethod: method, compressedSize, uncompressedSize } = raw;
  if (raw.isEncrypted()) throw new Error("it is protected by a password");
  if (method !== STORED && method !== DEFLATED)
    throw new Error("its compression is an unusual one");
  const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(raw, { minimal: true });
  if (compressedSize === 0) return;
  const stored = createReadStream(file, { start, end: start + compressedSize - 1 });
  // Node has crc32 from 20.15 on.
  const crc32 = zlib.crc32 as typeof zlib.crc32 | undefined;
  let [size, checksum] = [0, 0];
  // An error reaches this loop, so the callback has nothing to do.
  for await (const chunk of method === STORED
    ? stored
    : pipeline(stored, zlib.createInflateRaw(), () => {})) {
    size += chunk.length;
    if (size > uncompressedSize) throw new Error("it holds too many bytes for its stated size");
    checksum = crc32?.(chunk, checksum) ?? raw.crc32;
    yield chunk;
  }
  if (checksum !== raw.crc32) throw new Error("its checksum is wrong");
}
