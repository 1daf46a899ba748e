import { pressEnter } from "./prompts";
import type { Run } from "./run";
import type { Step, Subject } from "./subject";

/** A step, with all that was done up to it, and the game's state before and after. */
export interface Recorded<State> extends Step, Run {
  readonly before: State;
  readonly after: State;
}

/** Evidence lists this many typed moves. Of more, it gives the count and the last one. */
const SHOWN_MOVES = 4;

/** Writes down the calls and typed lines of one run, so that evidence cites only what was done. */
export class Recorder<State, S extends Subject = Subject> {
  last!: Recorded<State>;
  readonly subject: S;
  readonly #read: (step: Step) => State | Promise<State>;
  readonly #actions: { label: string; times: number }[] = [];
  readonly #moves: string[] = [];

  /** `read` finds the game's state after a step. */
  constructor(subject: S, read: (step: Step) => State | Promise<State>) {
    this.subject = subject;
    this.#read = read;
  }

  /** Records a call. No method of any game needs input, so each wait in one gets Enter. */
  async call(label: string, step: Step | Promise<Step>): Promise<Recorded<State>> {
    return this.record(label, await pressEnter(this.subject, await step));
  }

  /** Records anything else that the grader did, such as setting a field. */
  record(label: string, step: Step): Promise<Recorded<State>> {
    const latest = this.#actions.at(-1);
    if (latest?.label === label) latest.times++;
    else this.#actions.push({ label, times: 1 });
    return this.#keep(step);
  }

  /** Records the lines that were typed for one move. */
  move(lines: readonly string[], step: Step): Promise<Recorded<State>> {
    this.#moves.push(lines.join(" ⏎ "));
    return this.#keep(step);
  }

  async #keep(step: Step): Promise<Recorded<State>> {
    const { length } = this.#moves;
    const parts = [
      ...this.#actions.map(({ label, times }) => (times > 1 ? `${label} ${times} times` : label)),
      length > SHOWN_MOVES
        ? `${length} moves, the last being ${this.#moves.at(-1)}`
        : this.#moves.join(" ⏎ "),
    ];
    const input = parts.filter(Boolean).join("; ") || "starting the program";
    const after = await this.#read(step);
    this.last = { ...step, input, before: this.last ? this.last.after : after, after };
    return this.last;
  }
}
