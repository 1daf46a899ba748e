import type { Place } from "../grading/engine/place";
import type { Subject } from "../grading/engine/subject";
import type { SourceFile } from "./work";

const MAX_TEXT = 160;

/**
 * Where a game's code is declared. The keys are "class", "constructor", "main", "play" and the names
 * of the class's members. For one of several overloads, the key is as in "constructor/2".
 */
export type DeclaredAt = Readonly<Record<string, Place | undefined>>;

export function declarationIn(
  declarations: DeclaredAt,
  name: string,
  parameters?: number,
): Place | undefined {
  const isOutside = name === "main" || name === "play";
  const keys = [`${name}/${parameters}`, name, ...(isOutside ? [] : ["class"])];
  return (
    keys.map((key) => Object.hasOwn(declarations, key) && declarations[key]).find(Boolean) ||
    undefined
  );
}

/** Finds places in the student's files. `paths` gives the path of a file that runs under another name. */
export function locatorFor(
  sources: readonly SourceFile[],
  paths: Readonly<Record<string, string>> = {},
): NonNullable<Subject["locate"]> {
  return (place) => {
    const colon = place.lastIndexOf(":");
    const [name, line] = [place.slice(0, colon), Number(place.slice(colon + 1))];
    const file = sources.find(({ path }) => path === (paths[name] ?? name));
    const text = file?.text.split(/\r\n?|\n/)[line - 1]?.trim();
    if (file === undefined || text === undefined) return undefined;
    const sourceText = text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;
    return { source: { file: file.path, line }, sourceText };
  };
}
