import { EventEmitter } from "node:events";
import * as readline from "node:readline";
import * as readlinePromises from "node:readline/promises";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import type { Cause } from "../../../grading/engine/endings";

/** What a terminal needs of the run that it belongs to. */
interface Keyboard {
  print(text: string): void;
  /** Says that the code which runs now asks for a line. */
  asks(): void;
  /** Blocks until a line is typed. */
  readLine(): string;
}

type Reader = readline.Interface & { closed?: boolean };

/** A program's standard input and output. Node's own readline runs on them. */
export class Terminal {
  readonly stdin = Object.assign(new Readable({ read() {} }), {
    fd: 0,
    isTTY: true,
    setRawMode: () => this.stdin,
    ref() {},
    unref: () => {
      this.#holdsProgram = false;
    },
  });

  readonly stdout = Object.assign(new EventEmitter(), {
    fd: 1,
    columns: 80,
    rows: 24,
    write: (text: unknown, ...rest: unknown[]): boolean => {
      this.keyboard.print(`${text}`);
      const done = rest.at(-1);
      if (typeof done === "function") process.nextTick(done);
      return true;
    },
    clearLine: () => true,
    clearScreenDown: () => true,
    cursorTo: () => true,
    moveCursor: () => true,
  });

  readonly keyboard: Keyboard;
  #readers: Reader[] = [];
  #holdsProgram = true;
  /** The readers with a question open. */
  readonly #asking = new Set<Reader>();
  /** The stand-ins' open questions. */
  readonly #answers: ((line: string) => void)[] = [];

  constructor(keyboard: Keyboard) {
    this.keyboard = keyboard;
  }

  /** Prints a prompt, and blocks until it is answered. */
  askNow(prompt: unknown = ""): string {
    this.keyboard.print(`${prompt}`);
    this.keyboard.asks();
    return this.keyboard.readLine();
  }

  ask(prompt: string): Promise<string> {
    this.keyboard.print(prompt);
    this.keyboard.asks();
    return new Promise((resolve) => this.#answers.push(resolve));
  }

  get hasQuestion(): boolean {
    return this.#answers.length > 0 || this.#open.some((reader) => this.#asking.has(reader));
  }

  /** Whether any code would hear a line. A readline that is merely left open does not count. */
  get isListening(): boolean {
    const { stdin } = this;
    const hears =
      stdin.listenerCount("data") > this.#open.length ||
      this.#open.some((reader) => reader.listenerCount("line") > 0);
    return this.hasQuestion || stdin.listenerCount("readable") > 0 || (hears && !stdin.isPaused());
  }

  /** Whether the program waits for its input to end, as after Ctrl-D. */
  get awaitsEnd(): boolean {
    const hearsClose = this.#open.some((reader) => reader.listenerCount("close") > 1);
    return !this.hasQuestion && (hearsClose || this.stdin.listenerCount("end") > this.#open.length);
  }

  /** What a program that has nothing left to do has done wrong with its input, if anything. */
  get misuse(): [detail?: string, cause?: Cause] {
    if (this.#asking.size > 0) return ["it ended while a question waited", "closed-early"];
    const isOpen = this.stdin.readableFlowing && !this.stdin.destroyed && this.#holdsProgram;
    return isOpen ? ["it does not end", "open-input"] : [];
  }

  get #open(): Reader[] {
    this.#readers = this.#readers.filter(({ closed }) => !closed);
    return this.#readers;
  }

  deliver(line: string): void {
    const answer = this.#answers.shift();
    this.#asking.clear();
    if (answer) answer(line);
    else this.stdin.push(`${line}\n`);
  }

  forgetQuestions(): void {
    this.#answers.length = 0;
    this.#asking.clear();
  }

  /** One of Node's two readline modules, made to tell when a question is open. */
  readline(kind: "callbacks" | "promises"): object {
    const real = kind === "promises" ? readlinePromises : readline;
    const createInterface = (input: readline.ReadLineOptions, output?: object): Reader => {
      const options = input instanceof Readable ? { input, output } : input;
      const reader = real.createInterface({ ...options, terminal: false } as never) as Reader;
      const { question } = reader;
      const ask = (...args: unknown[]): unknown => {
        this.#asking.add(reader);
        this.keyboard.asks();
        return Reflect.apply(question, reader, args);
      };
      const promised = (prompt: string) => new Promise((resolve) => ask(prompt, resolve));
      this.#readers.push(reader);
      return Object.assign(reader, {
        question: Object.assign(ask, { [promisify.custom]: promised }),
      });
    };
    const promises = kind === "callbacks" && { promises: this.readline("promises") };
    return { ...real, ...promises, createInterface };
  }
}
