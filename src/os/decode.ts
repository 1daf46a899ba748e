import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";

const encodingOf = (bytes: Buffer): string =>
  getBOMEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");

/** Text as editors and shells save it: as its BOM says, else in UTF-8 or Windows-1252. */
export const decode = (bytes: Buffer): string => legacyHookDecode(bytes, encodingOf(bytes));

/**
 * Undoes `decode`. Windows-1252 has a character for every byte, so a file in any other code page of
 * one byte a character also gets its own bytes back.
 */
export function encodeLike(original: Buffer, text: string): Uint8Array {
  const encoding = encodingOf(original);
  if (encoding === "windows-1252") return windows1252fromString(text);
  const marked = getBOMEncoding(original) ? `\ufeff${text}` : text;
  const bytes = Buffer.from(marked, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
