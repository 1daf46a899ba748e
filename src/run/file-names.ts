import { posix } from "node:path";

// What editors and course sites do to the name of a student's file.

/** What marks a second upload: Canvas's "-1", later its UUID, or a browser's " (1)". */
const COPY_MARK = /(?:-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|-\d+| ?\(\d+\))$/i;

/** A path less its last extension, and then less one copy mark after another. */
function unmarkings(path: string): string[] {
  const stems = [path.replace(/\.\w+$/, "")];
  for (const stem of stems) if (COPY_MARK.test(stem)) stems.push(stem.replace(COPY_MARK, ""));
  return stems;
}

/** Notepad saves "Game.java" as "Game.java.txt", which Canvas may rename to "Game.java-1.txt". */
export function withoutTxt(path: string): string {
  const inner = /\.txt$/i.test(path) && (unmarkings(path).at(-1) as string);
  return inner && /\.\w+$/.test(inner) ? inner : path;
}

/**
 * The names that a file may have had, likeliest first: "src/game-1" and "src/game" for
 * "src/Game-1.ts". They are in lower case, since Windows ignores capitals.
 */
export const stemsOf = (path: string): string[] => unmarkings(withoutTxt(path).toLowerCase());

/** "game" for "src/Game-1.ts". */
export const bareName = (path: string): string => posix.basename(stemsOf(path).at(-1) as string);

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/i.test(withoutTxt(path));
