import type { DiceRules } from "../../games/dice/rules";
import type { CheckOf, Context } from "../engine/check";
import type { Step } from "../engine/step";
import type { Subject } from "../engine/subject";

/** A dice game under test: a whole program, or only a function that plays a round. */
export interface DiceSubject extends Subject {
  /** Whether it reads the clock, and so may take a seed from it. */
  readonly readsClock?: boolean;
  /** Starts the program, which then asks for the wager. */
  main?(): Promise<Step>;
  /**
   * Plays a fresh round for each wager, which is given in advance. It plays at least one, and stops
   * after any that does not end normally.
   */
  rounds(wagers: readonly string[]): Promise<Step[]>;
}

export type DiceContext = Context<DiceSubject, DiceRules>;

export type DiceCheck = CheckOf<DiceSubject, DiceRules>;
