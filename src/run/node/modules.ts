import type { SourceFile, Work } from "../work";

/** A submission as the grader sends it to be compiled. */
export interface Sources extends Pick<Work, "sources"> {
  readonly json: readonly SourceFile[];
}

/** A compiled submission, as the grader sends it to be run. */
export interface Modules {
  readonly game: string;
  /** The name of the game's class. */
  readonly className: string;
  /** How many arguments its constructor takes. */
  readonly parameters: number;
  /** The paths of the file with that class, and of the one that plays the game. */
  readonly core: string | undefined;
  readonly entry: string | undefined;
  readonly files: readonly {
    readonly path: string;
    readonly code: string;
    /** The path that each import of a student's own file leads to. */
    readonly imports: Readonly<Record<string, string | undefined>>;
  }[];
}

/** Node's own modules that a program gets as they are. */
export const BUILT_IN = [
  "assert",
  "assert/strict",
  "buffer",
  "events",
  "fs/promises",
  "os",
  "path",
  "stream",
  "string_decoder",
  "url",
  "util",
];

/** The packages that `runner/stand-ins.ts` imitates, each only in part. */
export const PACKAGES = [
  "@inquirer/prompts",
  "chalk",
  "colors",
  "colors/safe",
  "inquirer",
  "prompt-sync",
  "readline-sync",
] as const;

/** All that it stands in for. */
export const STAND_INS = [
  "console",
  "crypto",
  "fs",
  "module",
  "perf_hooks",
  "process",
  "readline",
  "readline/promises",
  "timers",
  "timers/promises",
  ...PACKAGES,
] as const;

/** "node:fs" as "fs", and "colors/safe.js" as "colors/safe". */
export const plainName = (name: string): string => name.replace(/^node:|\.js$/g, "");

export const isServed = (name: string): boolean =>
  [...BUILT_IN, ...STAND_INS].includes(plainName(name));
