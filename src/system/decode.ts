import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Text as editors and shells save it: as its BOM says, else in UTF-8 or Windows-1252. */
export function decode(bytes: Buffer): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}
