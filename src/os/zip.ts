import { type Zippable, zipSync } from "fflate";

/** A zip keeps a Unix file mode in the upper half of an entry's attributes. */
const UNIX = 3;
const EXECUTABLE = { os: UNIX, attrs: 0o100755 * 2 ** 16 };

/** A zip of texts by name. Its date is fixed, so that the same files always make the same zip. */
export function zipOf(
  texts: Readonly<Record<string, string>>,
  executables: readonly string[] = [],
): Uint8Array {
  const files: Zippable = {};
  for (const [name, text] of Object.entries(texts)) {
    files[name] = [Buffer.from(text), executables.includes(name) ? EXECUTABLE : {}];
  }
  return zipSync(files, { mtime: new Date(2000, 0) });
}
