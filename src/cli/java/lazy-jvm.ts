import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Jvm, type Words } from "./jvm";
import type { Workshop } from "./workshop";

/** A JVM that starts when it is first asked something, and anew after each `stop`. */
export class LazyJvm {
  readonly cwd: string;
  readonly #workshop: Workshop;
  #jvm: Jvm | undefined;

  constructor(workshop: Workshop, cwd: string) {
    this.#workshop = workshop;
    this.cwd = cwd;
  }

  /** The probe's answer, or `undefined` if the process ended instead. Throws on an interrupt. */
  async ask(words: Words): Promise<unknown> {
    const { signal } = this.#workshop;
    if (this.#jvm === undefined) {
      // A student's code may have removed it.
      mkdirSync(this.cwd, { recursive: true });
      this.#jvm = await Jvm.start(this.#workshop, this.cwd);
    }
    signal.throwIfAborted();
    signal.addEventListener("abort", this.kill);
    const answer = await this.#jvm.ask(words);
    signal.removeEventListener("abort", this.kill);
    signal.throwIfAborted();
    return answer;
  }

  /** For a process that gave no answer. Its socket closes a moment before the status is in. */
  exitStatus(): Promise<number | null | undefined> {
    return Promise.race([this.#jvm?.exited, sleep(1000, null, { ref: false })]);
  }

  readonly kill = (): void => this.#jvm?.kill();

  async stop(): Promise<void> {
    this.kill();
    await this.#jvm?.exited;
    this.#jvm = undefined;
  }
}
