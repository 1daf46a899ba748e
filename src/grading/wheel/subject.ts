import type { Step } from "../engine/step";
import type { ObjectSubject } from "../engine/subject";

export interface WheelSubject extends ObjectSubject {
  /** Ends as "missing" if the solution has no way to take prizes. */
  create(prizes?: readonly number[]): Promise<Step>;
  /** Puts the slices at these indexes in this order, if they can be reached. */
  arrange(order: readonly number[]): Promise<Step>;
  /**
   * Plays a game whose spins land on these indexes, and set the fields `positions` to match. With no
   * indexes, the wheel really spins.
   */
  play?(landings: readonly number[], positions: readonly string[]): Promise<Step>;
}
