/** UTF-16 shows in its byte-order mark or, without one, in the zero half of its ASCII letters. */
export function sniffEncoding(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  const start = bytes.subarray(0, 16);
  const isZeroHalf = (half: number): boolean =>
    start.length > 1 && start.every((byte, index) => (byte === 0) === (index % 2 === half));
  if ((start[0] === 0xff && start[1] === 0xfe) || isZeroHalf(1)) return "utf-16le";
  if ((start[0] === 0xfe && start[1] === 0xff) || isZeroHalf(0)) return "utf-16be";
  return "utf-8";
}

// Windows-1252 from 0x80 to 0x9F. Some Node releases decode that range as Latin-1.
const WINDOWS_PUNCTUATION = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** Text as editors and shells save it: UTF-8, UTF-16 or Windows-1252, with or without a BOM. */
export function decode(bytes: Buffer): string {
  const encoding = sniffEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    return bytes
      .toString("latin1")
      .replace(/^\xef\xbb\xbf/, "")
      .replace(/[\x80-\x9f]/g, (char) => WINDOWS_PUNCTUATION.charAt(char.charCodeAt(0) - 0x80));
  }
}
