import { counted } from "../../games/plural";
import { pressEnter } from "./prompts";
import { describeReturned, type Step, screenOf } from "./step";
import type { Subject } from "./subject";
import { withEnding, withRemark } from "./transcript";

/** One call or move, with any pauses in it, as a Recorder wrote it down. */
export interface Turn<State> extends Step {
  /** All that was typed or called in this run so far. */
  readonly input: string;
  /** The run so far, as a terminal would have shown it, less any earlier moves. */
  readonly transcript: string;
  readonly before: State;
  readonly after: State;
}

/** Evidence lists this many typed moves. Of more, it gives the count and the last one. */
const SHOWN_MOVES = 4;
/** A game is shown by so many lines of its start, and by its latest move. */
const OPENING_LINES = 2;

/** Writes down the calls and typed lines of one run, so that evidence cites only what was done. */
export class Recorder<State, S extends Subject = Subject> {
  last!: Turn<State>;
  readonly subject: S;
  readonly #read: (step: Step) => State | Promise<State>;
  readonly #actions: { label: string; times: number }[] = [];
  readonly #moves: string[] = [];
  #transcript = "";
  #opening: readonly string[] | undefined;
  #isProgram = false;

  /** `read` finds the game's state after a step. */
  constructor(subject: S, read: (step: Step) => State | Promise<State>) {
    this.subject = subject;
    this.#read = read;
  }

  /** Records the start of a whole program, and the replies that it got before its first move. */
  start(replies: readonly string[], step: Step): Promise<Turn<State>> {
    this.#isProgram = true;
    const typed = replies.map((reply) => reply || "Enter").join(" ⏎ ");
    if (typed) this.#list(`the answers ${typed}`);
    this.#transcript += screenOf(step);
    return this.#keep(step);
  }

  /** Records a call. No method of any game needs input, so each wait in one gets Enter. */
  async call(label: string, called: Step | Promise<Step>): Promise<Turn<State>> {
    const step = await pressEnter(this.subject, await called);
    this.#list(label);
    this.remark(`grader calls: ${label}`);
    this.#transcript += screenOf(step);
    if ((step.returned ?? null) !== null) this.remark(`returns: ${describeReturned(step)}`);
    return this.#keep(step);
  }

  /** Records a change that the grader made to the game, such as setting a field. */
  change(label: string, step: Step): Promise<Turn<State>> {
    this.#list(label);
    this.remark(`grader sets: ${label}`);
    return this.#keep(step);
  }

  /** Records the lines that were typed for one move. */
  move(lines: readonly string[], step: Step): Promise<Turn<State>> {
    this.#moves.push(lines.join(" ⏎ "));
    // Of the earlier turns, only the question that this move answers is kept.
    this.#opening ??= this.#transcript
      .split("\n")
      .filter((line) => line.trim() !== "")
      .slice(0, -1)
      .slice(0, OPENING_LINES);
    const question = this.#transcript.slice(this.#transcript.trimEnd().lastIndexOf("\n") + 1);
    const earlier = this.#moves.length - 1;
    const gap = `[${earlier > 0 ? counted(earlier, "move") : "the rest of the start"} left out]`;
    const isWhole =
      earlier === 0 && this.#transcript.trimEnd().split("\n").length <= OPENING_LINES + 2;
    if (!isWhole) this.#transcript = [...this.#opening, gap, question].join("\n");
    this.#transcript += screenOf(step);
    return this.#keep(step);
  }

  /** Adds a line to the transcript alone. */
  remark(text: string): void {
    this.#transcript = withRemark(this.#transcript, text);
  }

  #list(label: string): void {
    const latest = this.#actions.at(-1);
    if (latest?.label === label) latest.times++;
    else this.#actions.push({ label, times: 1 });
  }

  async #keep(step: Step): Promise<Turn<State>> {
    const { length } = this.#moves;
    const parts = [
      ...this.#actions.map(({ label, times }) => (times > 1 ? `${label} ${times} times` : label)),
      length > SHOWN_MOVES
        ? `${length} moves, the last being ${this.#moves.at(-1)}`
        : this.#moves.join(" ⏎ "),
    ];
    const input = parts.filter(Boolean).join("; ") || "starting the program";
    const isPlain = step.ending === "returned" && !this.#isProgram;
    const transcript = isPlain ? this.#transcript : withEnding(this.#transcript, step);
    const after = await this.#read(step);
    this.last = { ...step, input, transcript, before: this.last ? this.last.after : after, after };
    return this.last;
  }
}
