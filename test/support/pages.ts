import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const TERM = "docs/a-term.md";

const read = (file) => readFileSync(file, "utf8");

/** A fenced block and the line that leads to it, which may end in a file's name: "`rules.json`:". */
const BLOCK = /(?<lead>[^\n]*?(?:`(?<file>[\w.]+)`:)?)\n\n```(?<kind>\w+)\n(?<text>.*?)\n(?=```)/gs;

/** The files that a page says to save and the commands that it says to run, in its order. */
export function stepsOf(page) {
  return [...read(page).matchAll(BLOCK)].flatMap(({ groups: { lead, file, kind, text } }) => {
    if (kind !== "sh") return file ? { file, text: `${text}\n` } : [];
    const commands = text.replaceAll("\\\n", "").match(/^[a-z].*/gm);
    return commands.map((command) => ({ command, inClone: lead.includes("In a clone") }));
  });
}

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

/** A file's links, apart from those to the web. */
export const linksOf = (page) => read(page).match(/(?<=\]\()(?!https:)[^)\s]+(?=\))/g) ?? [];

/** The links that lead to no file, or to no heading of it. */
export function deadLinks(page) {
  return linksOf(page).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target)) return true;
    return (
      anchor &&
      !read(target)
        .match(/(?<=^#+ ).*/gm)
        .map(anchorOf)
        .includes(anchor)
    );
  });
}
