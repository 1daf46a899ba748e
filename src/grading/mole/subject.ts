import type { MoleRules } from "../../games/mole/rules";
import type { CheckOf, Context } from "../engine/check";
import type { Step } from "../engine/step";
import type { ObjectSubject } from "../engine/subject";

/** A field, method or constructor. A constructor has its class's name. */
export interface Member {
  readonly kind: "field" | "method" | "constructor";
  readonly name: string;
  /**
   * What a field holds, or how many whole numbers a method takes. A "grid" holds characters,
   * and a "hidden" field cannot be read.
   */
  readonly shape: "number" | "grid" | "other grid" | "other" | "hidden" | number;
  /** As the solution declares it. Absent in a language without declared types. */
  readonly declaration?: string;
  /** A field or a constructor that can be used, but is not of the handout's type, such as a `double` score. */
  readonly isMistyped?: boolean;
  readonly isStatic?: boolean;
  /** For a constructor with too many parameters, the places of the attempts and the size. The checks find them. */
  readonly places?: readonly [attempts: number, size: number];
  /** For an "other grid", the symbol that each value stands for, by its JSON. The checks find it. */
  readonly codes?: ReadonlyMap<string, string>;
}

/** For one run: the methods whose calls each step reports, and those of them that do nothing. */
export interface Watch {
  readonly reported: readonly string[];
  readonly muted: readonly string[];
}

export const NO_WATCH: Watch = { reported: [], muted: [] };

export interface MoleSubject extends ObjectSubject {
  /** Returns nothing if the members show only on a game, and the constructor fails. */
  members(): Promise<readonly Member[] | undefined>;
  create(args: readonly number[], watch?: Watch): Promise<Step>;
  /** Sets a counter, or the cell `at` of a grid, if the language allows it. */
  set(field: string, value: number | string, ...at: number[]): Promise<Step>;
  /** Starts the program. Absent if it has no `main`. */
  main?(watch: Watch): Promise<Step>;
  /** Makes one of the games in the last step's `state` the only one that this run reads and sets. */
  focus?(index: number): void;
}

export type MoleContext = Context<MoleSubject, MoleRules>;

export type MoleCheck = CheckOf<MoleSubject, MoleRules>;
