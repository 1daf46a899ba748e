import type { Step, Subject } from "../engine/subject";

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
