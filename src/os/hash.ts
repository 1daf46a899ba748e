import { createHash } from "node:crypto";

export const sha256 = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("hex");

/** A hash of plain data, as a report shows it. */
export const hashOf = (value: unknown): string => `sha256:${sha256(JSON.stringify(value))}`;
