import type { Place } from "./place";
import type { Step } from "./step";
import type { Evidence } from "./verdict";

/** The game's own class, the code that plays it (`Game.play`, `main`), or the compiling of both. */
export type Part = "build" | "core" | "driver";

/**
 * A solution under test. It does as it is told, reports what happened, and judges nothing. It holds
 * one game at a time: `create` and `main` start afresh, and the other calls go on from there.
 * What it cannot do is an absent method.
 */
export interface Subject {
  /** Only for the wording of advice. */
  readonly language: "Java" | "JavaScript";
  /** Whether each part can be run. The checks of a part that is absent are left out. */
  readonly parts: Partial<Record<Part, boolean>>;
  readonly build?: Build;
  /** Whether the student's own code draws random numbers, and so seems meant to play. */
  readonly looksFinished?: boolean | undefined;
  /** Whether the code uses more of its machine than input and output, such as files or the clock. */
  readonly usesImitations?: boolean;
  /** True once a slow solution has used the processor time that is set aside for large samples. */
  isShortOfTime?(): boolean;
  /** Where the game's class declares this member or, if it has none, where the class begins. */
  declarationOf?(member: string): Place | undefined;
  /** A place as evidence gives it. Nothing, if it is in none of the student's files. */
  locate?(place: Place): Pick<Evidence, "source" | "sourceText"> | undefined;
  /** Answers a wait for input with one line. Absent if the solution can never wait. */
  type?(line: string): Promise<Step>;
}

/** A solution that is a class, whose methods can be called on the current game. */
export interface ObjectSubject extends Subject {
  call(method: string, ...args: number[]): Promise<Step>;
}

export interface CompileError {
  /** The student's own path and line. */
  readonly path: string;
  readonly line: number;
  /** Counted from 1, if it is known. */
  readonly column?: number | undefined;
  readonly message: string;
  /** The text of that line, with its indent. */
  readonly source: string;
}

/** The result of finding and compiling a game's classes. */
export interface Build {
  /** The files that were looked at. */
  readonly files: readonly string[];
  /** What should have been among them, and is not. */
  readonly missing?: string | undefined;
  /** A class that has the wrong name, and is tested all the same. */
  readonly misnamed?: { readonly found: string; readonly wanted: string } | undefined;
  /** Why the code could not be tried, where that may not be the student's fault. */
  readonly obstacle?: string | undefined;
  readonly errors: readonly CompileError[];
}
