import type { Build } from "./build";
import type { Outcome } from "./run";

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
  readonly returned: unknown;
  /** The fields of a wheel's slices, or of each mole game that exists. */
  readonly state: unknown;
  readonly calls: readonly Call[];
}

/** The game's own class, the code that plays it (`Game.play`, `main`), or the compiling of both. */
export type Part = "build" | "core" | "driver";

/**
 * A solution under test. It does as it is told, reports what happened, and judges nothing. It holds
 * one game at a time: `create` and `main` start afresh, and the other calls go on from there.
 */
export interface Subject {
  /** Only for the wording of advice. */
  readonly language: "Java" | "JavaScript";
  /** Whether each part can be run. The checks of a part that is absent are left out. */
  readonly parts: Partial<Record<Part, boolean>>;
  readonly build?: Build;
  /** False once a slow solution has used the processor time that is set aside for large samples. */
  hasTimeToSpare(): boolean;
  /** Answers a wait for input with one line. */
  type(line: string): Promise<Step>;
}

export interface DiceSubject extends Subject {
  /** Whether the solution asks for the wager itself. */
  readonly prompts: boolean;
  /** Whether it reads the clock, and so may take a seed from it. */
  readonly readsClock: boolean;
  main(): Promise<Step>;
  /**
   * A quicker way to many runs, each with its wager typed ahead. It makes at least one, and stops
   * after any that does not simply end.
   */
  mains?(wagers: readonly string[]): Promise<Step[]>;
}

interface ObjectSubject extends Subject {
  call(method: string, ...args: number[]): Promise<Step>;
}

export interface WheelSubject extends ObjectSubject {
  /** Ends as "missing" if the solution has no way to take prizes. */
  create(prizes?: readonly number[]): Promise<Step>;
  /** Puts the slices at these indexes in this order, if they can be reached. */
  arrange(order: readonly number[]): Promise<Step>;
  /** Plays a game whose spins land on these indexes or, given none, wherever they do. */
  play(landings: readonly number[]): Promise<Step>;
}

/** A field, method or constructor. A constructor has its class's name. */
export interface Member {
  readonly kind: "field" | "method" | "constructor";
  readonly name: string;
  /** What a field holds, or how many whole numbers a method takes. */
  readonly shape: "number" | "grid" | "grid of numbers" | "other" | number;
  /** As the solution declares it. Absent in a language without declared types. */
  readonly declaration?: string;
}

export interface MoleSubject extends ObjectSubject {
  /** Nothing, if they can only be learned from a game and none could be made. */
  members(): Promise<readonly Member[] | undefined>;
  create(...args: number[]): Promise<Step>;
  /** Sets a counter, or the cell `at` of a grid, if the language allows it. */
  set(field: string, value: number | string, ...at: number[]): Promise<Step>;
  /** From now on, reports the calls of some methods, and makes those `muted` do nothing. */
  watch(methods: readonly string[], muted: readonly string[]): void;
  /** Ends as "missing" if there is no `main`. */
  main(): Promise<Step>;
  /** Makes one of the games in `state` the only one. */
  focus(index: number): Promise<Step>;
}

export interface Subjects {
  readonly dice: DiceSubject;
  readonly wheel: WheelSubject;
  readonly mole: MoleSubject;
}

/** What a step printed or, as some solutions do instead, returned. */
export function textOf({ output, returned }: Step): string {
  return typeof returned === "string" && !output.includes(returned.trim())
    ? `${output}${output && "\n"}${returned}`
    : output;
}
