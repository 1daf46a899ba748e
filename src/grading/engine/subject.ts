import { type Place, printersOf } from "./place";
import type { Outcome } from "./run";
import type { Evidence } from "./verdict";

/** A call that a solution made to one of its own watched methods. */
export interface Call {
  readonly name: string;
  readonly args: readonly number[];
  /** Whether it was made on the object under test. */
  readonly isOwn: boolean;
  /** The index that a spin was made to land on, if it was. */
  readonly landed?: number | undefined;
}

/** What a solution did, up to its end or its next wait for input. All of it is plain data. */
export interface Step extends Outcome {
  /** Text, a number or a boolean. Any other object is `{}`. */
  readonly returned: unknown;
  /** The fields of a wheel's slices, or of each mole game that exists. */
  readonly state: unknown;
  /** For a wheel, the fields of the objects that were its slices before this step. */
  readonly formerSlices?: unknown;
  /** For a call of `spinWheel`: the slice that it returned, and the wheel's fields that hold a number or a slice. */
  readonly spin?:
    | { readonly slice: unknown; readonly fields: Readonly<Record<string, unknown>> }
    | undefined;
  readonly calls: readonly Call[];
  /** Where in the output the program read the line that was typed. */
  readonly typedAt?: number | null | undefined;
  /** The output with the typed lines in it, if any were typed. The checks add it. */
  readonly screen?: string;
}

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
  /** Whether the code has the makings of the game, as an untouched starter has not. */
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

/** The text that a step printed, and any other text that it returned. */
export function textOf({ output, returned }: Step): string {
  return typeof returned === "string" && !output.includes(returned.trim())
    ? `${output}${output && "\n"}${returned}`
    : output;
}

export function describeReturned({ returned }: Step): string {
  return typeof returned === "object" && returned !== null
    ? "an object"
    : `${returned ?? "nothing"}`;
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

export const screenOf = ({ screen, output }: Step): string => screen ?? output;

/** Joins two steps, as if the program had not waited between them. */
export function joined(earlier: Step, later: Step): Step {
  const calls = [...earlier.calls, ...later.calls];
  const screen = screenOf(earlier) + screenOf(later);
  const printedBy = printersOf(earlier, later);
  return { ...later, output: earlier.output + later.output, screen, calls, printedBy };
}
