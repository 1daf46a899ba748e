import { promisify } from "node:util";
import type { JavaRandom } from "../../../games/random/java-random";
import { CLOCK } from "../../chance";

interface Timer {
  at: number;
  readonly every: number | undefined;
  readonly fire: () => void;
}

/** A program's time. It passes only by timers and by being read, so a pause costs no real time. */
export class Clock {
  /** Milliseconds since the program began. */
  elapsed = 0;
  readonly #upTo: (millis: number) => number;
  #start: number;
  #lastRead = 0;
  readonly #timers = new Map<number, Timer>();
  #lastId = 0;

  constructor(chance: JavaRandom) {
    this.#upTo = (millis) => Math.floor(chance.nextDouble() * millis);
    this.#start = CLOCK.epoch + this.#upTo(CLOCK.startSpread);
  }

  /** Each reading takes a millisecond, so a loop that waits for the clock ends. */
  readonly now = (): number => {
    if (this.elapsed > this.#lastRead) this.#start += this.#upTo(CLOCK.lateness);
    this.#lastRead = ++this.elapsed;
    return this.#start + this.elapsed;
  };

  /** Fires the next timer if it is due by `limit`, and says whether there was one. */
  fireNext(limit: number): boolean {
    const [next] = [...this.#timers].sort((a, b) => a[1].at - b[1].at);
    if (next === undefined) return false;
    const [id, timer] = next;
    if (timer.at > limit) return false;
    this.elapsed = Math.max(this.elapsed, timer.at);
    if (timer.every === undefined) this.#timers.delete(id);
    else timer.at = this.elapsed + timer.every;
    timer.fire();
    return true;
  }

  clear(): void {
    this.#timers.clear();
  }

  #add(repeats: boolean, callback: (...args: unknown[]) => void, delay: unknown, args: unknown[]) {
    const id = ++this.#lastId;
    const wait = Math.max(1, Number(delay) || 1);
    const every = repeats ? wait : undefined;
    this.#timers.set(id, { at: this.elapsed + wait, every, fire: () => callback(...args) });
    const handle = {
      [Symbol.toPrimitive]: () => id,
      ref: () => handle,
      // Such a timer keeps no program alive.
      unref: () => this.#timers.delete(id) && handle,
    };
    return handle;
  }

  readonly sleep = (delay?: number, value?: unknown): Promise<unknown> =>
    new Promise((resolve) => this.#add(false, resolve, delay, [value]));

  readonly #cancel = (handle: unknown): void => void this.#timers.delete(Number(handle));

  readonly timers = {
    setTimeout: Object.assign(
      (callback: () => void, delay?: number, ...args: unknown[]) =>
        this.#add(false, callback, delay, args),
      { [promisify.custom]: this.sleep },
    ),
    setInterval: (callback: () => void, delay?: number, ...args: unknown[]) =>
      this.#add(true, callback, delay, args),
    setImmediate: (callback: () => void, ...args: unknown[]) => this.#add(false, callback, 0, args),
    clearTimeout: this.#cancel,
    clearInterval: this.#cancel,
    clearImmediate: this.#cancel,
  };
}
