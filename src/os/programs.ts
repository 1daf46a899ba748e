import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

export const EXE = process.platform === "win32" ? ".exe" : "";

/** Each place where a program is, in `first` and then on the `PATH`. */
export function onPath(name: string, first = ""): string[] {
  const folders = [first, ...(process.env.PATH ?? "").split(delimiter)].filter(Boolean);
  return [...new Set(folders.map((folder) => resolve(folder, name + EXE)))].filter(existsSync);
}
