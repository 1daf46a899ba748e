// Control characters but tab and newline; marks that reorder text; and what XML cannot hold.
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]|\p{Cs}/gu;

/** Writes characters that a terminal would obey, or a parser refuse, as escapes such as `\u001b`. */
export function visible(text: string): string {
  return text.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The same, kept on one line. */
export function visibleLine(text: string): string {
  return visible(text).replaceAll("\n", "\\n");
}

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

/** Text that stays text in XML and in HTML. */
export function escapeXml(text: string): string {
  return visible(text).replace(/[&<>"]/g, (char) => ENTITIES[char] as string);
}
