import { readFileSync } from "node:fs";

/** The build copies the templates so that they lie beside the bin as well. */
const TEMPLATES = new URL("./templates/", import.meta.url);

type Values = Readonly<Record<string, string | number>>;

/** A file of `templates`, with its values in it. */
export function fill(template: string, values: Values): string {
  return substitute(readFileSync(new URL(template, TEMPLATES), "utf8"), values);
}

/** Replaces each `{{name}}` by its value. The result has no last newline. */
export function substitute(template: string, values: Values): string {
  // A checkout on Windows may have CRLF, which bash does not take.
  const text = template.replaceAll("\r", "").trimEnd();
  return text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => `${values[name]}`);
}

export const markdownTable = (
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string =>
  [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
