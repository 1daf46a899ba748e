import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const encodingOf = (bytes: Buffer): string =>
  getBOMEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");

/** Text as editors and shells save it: as its BOM says, else in UTF-8 or Windows-1252. */
export const decode = (bytes: Buffer): string => legacyHookDecode(bytes, encodingOf(bytes));
