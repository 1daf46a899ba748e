import { repliesTo } from "../engine/prompts";
import type { Step } from "../engine/step";

type Replies = readonly string[];

interface Known {
  readonly lines: readonly string[];
  /** The first is in use. No replies at all means that the program wants the next move. */
  readonly choices: Replies[];
  readonly isProven: boolean;
}

/** For "Press Enter to see the grid", and then "Press Enter to go on". */
const TWO_PAUSES: Replies = ["", ""];

/**
 * What a player has learned about the waits between moves: which want the next move, and which are
 * pauses, such as "Press Enter". A wait is known by all that was printed since the last input. A new
 * one is treated as the known one that ends most like it, so "Hit! Press Enter" gets the reply that
 * worked for "Miss. Press Enter".
 */
export class Waits {
  readonly #known = new Map<string, Known>();

  /** The lines to type at this wait, before the next move. */
  repliesAt(wait: Step): Replies {
    return this.#nearest(wait)?.choices[0] ?? [];
  }

  /** Whether the game has gone on from this very wait. */
  isProven(wait: Step): boolean {
    return this.#known.get(`${linesOf(wait)}`)?.isProven === true;
  }

  isGuess(wait: Step): boolean {
    return this.repliesAt(wait).length > 0 && !this.#nearest(wait)?.isProven;
  }

  /** Whether something else can still be tried at this wait. */
  hasOtherReplies(wait: Step): boolean {
    return this.isGuess(wait) || !this.#known.has(`${linesOf(wait)}`);
  }

  /** Notes that the game went on from this wait, after these replies. */
  prove(wait: Step, replies: Replies): void {
    const lines = linesOf(wait);
    this.#known.set(`${lines}`, { lines, choices: [replies], isProven: true });
  }

  /** Moves on to the next guess at this wait, or starts to guess. */
  changeReplies(wait: Step): void {
    if (this.isGuess(wait)) {
      this.#nearest(wait)?.choices.shift();
      return;
    }
    const lines = linesOf(wait);
    const choices = [...repliesTo(wait).map((reply) => [reply]), TWO_PAUSES];
    this.#known.set(`${lines}`, { lines, choices, isProven: false });
  }

  #nearest(wait: Step): Known | undefined {
    const lines = linesOf(wait);
    const same = this.#known.get(`${lines}`);
    if (same) return same;
    const shared = (known: Known): number => {
      const first = lines.findIndex((line, index) => line !== known.lines[index]);
      return first < 0 ? lines.length : first;
    };
    const alike = [...this.#known.values()].filter((known) => shared(known) > 0);
    return alike.sort((a, b) => shared(b) - shared(a))[0];
  }
}

/** The words of each line, last line first. Numbers and grids change from move to move. */
function linesOf({ output }: Step): string[] {
  return output
    .slice(-2000)
    .replace(/[MW]/g, "")
    .split("\n")
    .flatMap((line) => line.match(/\p{L}{2,}/gu)?.join(" ") ?? [])
    .reverse();
}
