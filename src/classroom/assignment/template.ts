import { readFileSync } from "node:fs";

/** The build copies the templates so that they lie beside the bin as well. */
const TEMPLATES = new URL("./templates/", import.meta.url);

/** A file of `templates`, with each `{{name}}` replaced by its value. It has no last newline. */
export function fill(template: string, values: Readonly<Record<string, string | number>>): string {
  // A checkout on Windows may have CRLF, which bash does not take.
  const text = readFileSync(new URL(template, TEMPLATES), "utf8").replaceAll("\r", "");
  return text.trimEnd().replace(/\{\{(\w+)\}\}/g, (_, name: string) => `${values[name]}`);
}

export const markdownTable = (
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string =>
  [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
