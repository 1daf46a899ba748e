import { repliesTo } from "../engine/prompts";
import type { Step } from "../engine/step";

type Replies = readonly string[];

interface Known {
  readonly lines: readonly string[];
  /** The first is in use. No replies at all means that the program wants the next move. */
  readonly choices: Replies[];
  readonly isProven: boolean;
}

/** A move can be refused for its cell, so a wait is taken for a pause only when it refuses three. */
const MORE_CHANCES: readonly Replies[] = [[], []];

/**
 * What a player has learned about the waits between moves, such as "Press Enter". A wait is known
 * by all that was printed since the last input. A new one is treated as the known one that ends
 * most like it.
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

  prove(wait: Step, replies: Replies): void {
    const lines = linesOf(wait);
    this.#known.set(`${lines}`, { lines, choices: [replies], isProven: true });
  }

  /** Notes that the game did not go on from this wait. Says whether there is another way to try. */
  refute(wait: Step): boolean {
    const nearest = this.#nearest(wait);
    if (nearest && !nearest.isProven && nearest.choices.shift()) return true;
    const lines = linesOf(wait);
    if (this.#known.has(`${lines}`)) return false;
    const choices = [...MORE_CHANCES, ...repliesTo(wait).map((reply) => [reply]), ["", ""]];
    this.#known.set(`${lines}`, { lines, choices, isProven: false });
    return true;
  }

  #nearest(wait: Step): Known | undefined {
    const lines = linesOf(wait);
    const shared = (known: Known): number => {
      const first = lines.findIndex((line, index) => line !== known.lines[index]);
      return first < 0 ? lines.length : first;
    };
    const typed = ({ choices }: Known): number => choices[0]?.length ?? 0;
    return (
      this.#known.get(`${lines}`) ??
      [...this.#known.values()]
        .filter((known) => shared(known) > 0)
        .sort((a, b) => shared(b) - shared(a) || typed(a) - typed(b))[0]
    );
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
