import { createReadStream } from "node:fs";
import { CliError, reasonOf } from "./cli-error";
import { decode } from "./decode";

/** Reads a text file, or standard input for "-", and stops as soon as it is over the limit. */
export async function readText(path: string, maxBytes: number): Promise<string> {
  const name = path === "-" ? "standard input" : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`it is larger than ${maxBytes / 2 ** 20} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new CliError(`Cannot read ${name}: ${reasonOf(error)}.`);
  }
  const text = decode(Buffer.concat(chunks));
  if (text.includes("\0")) {
    throw new CliError(
      `Cannot read ${name}: it is a binary file, not text in UTF-8, Windows-1252 or UTF-16 with a BOM.`,
    );
  }
  return text;
}
