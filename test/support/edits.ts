/** The texts with each `[from, to]` replaced wherever it occurs. Any white space matches any other. */
export function withEdits(texts, edits) {
  let entries = Object.entries(texts);
  for (const [from, to] of edits) {
    const pattern =
      typeof from === "string"
        ? new RegExp(from.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s+"), "g")
        : from;
    const next = entries.map(([name, text]) => [name, text.replaceAll(pattern, () => to)]);
    if (`${next}` === `${entries}`) throw new Error(`The edit changes nothing: ${from}`);
    entries = next;
  }
  return Object.fromEntries(entries);
}
