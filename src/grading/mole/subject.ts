import type { ObjectSubject, Step } from "../engine/subject";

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
