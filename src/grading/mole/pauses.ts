import { promptOf, repliesTo, withoutNumbers } from "../engine/prompts";
import type { Outcome } from "../engine/run";

/**
 * What a player has learned about the prompts between moves. A prompt at which a move is not taken
 * may be a pause, so the game is played again with each possible reply until moves are taken.
 */
export class Pauses {
  readonly #movePrompts = new Set<string>();
  /** For each other prompt, the replies that have not failed. None is left if it ends the game. */
  readonly #replies = new Map<string, string[][]>();
  readonly #proven = new Set<string>();

  asksForMove(step: Outcome): boolean {
    return this.#movePrompts.has(keyOf(step));
  }

  /** The lines to type at this step, before the next move. */
  repliesAt(step: Outcome): readonly string[] {
    return (step.ending === "waiting" && this.#replies.get(keyOf(step))?.[0]) || [];
  }

  /** Notes that a move was taken at `prompt`, which came after the replies to `pause`. */
  noteTaken(prompt: Outcome, pause?: Outcome): void {
    this.#movePrompts.add(keyOf(prompt));
    if (pause) this.#proven.add(keyOf(pause));
  }

  /** Notes that the game did not go on from this step. Says whether there is another way to try. */
  noteStuck(step: Outcome): boolean {
    const key = keyOf(step);
    if (step.ending !== "waiting" || this.asksForMove(step) || this.#proven.has(key)) return false;
    const left = this.#replies.get(key);
    if (left) return left.shift() !== undefined;
    this.#replies.set(key, [...repliesTo(step).map((reply) => [reply]), ["", ""]]);
    return true;
  }
}

const keyOf = (step: Outcome): string => withoutNumbers(promptOf(step));
