import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CompileError } from "../../grading/build";
import { type Ending, LIMITS, type Run } from "../../grading/run";
import { instrument, type Watch } from "./instrument";
import { Jvm } from "./jvm";
import type { JavaFile } from "./source";
import type { Workshop } from "./workshop";

/** The fields of a student's object, by name. */
export type Fields = Readonly<Record<string, unknown>>;

/** The probe's account of a run. */
export interface Answer {
  readonly run: Run;
  readonly returned: unknown;
  /** The objects under watch, oldest first. */
  readonly objects: readonly Fields[];
  readonly spins: readonly boolean[];
}

type RawAnswer = Omit<Answer, "run"> & Omit<Run, "input"> & { readonly leftThreads: boolean };
type Words = readonly (string | number)[];

/** After these, threads or garbage are left that only a new JVM is rid of. */
const LIMIT_ENDINGS: readonly Ending[] = [
  "timeout",
  "stray-thread",
  "output-limit",
  "memory-limit",
  "died",
  "out-of-time",
];
const OUT_OF_MEMORY_STATUS = 77;
/** Repeats that only sharpen a verdict stop here, so that a slow program keeps time for the rest. */
const SPARE_SECONDS = 20;

export function brokeLimit({ ending }: Run): boolean {
  return LIMIT_ENDINGS.includes(ending);
}

/** One submission's probe. It keeps one JVM, and starts another only after a hang or a crash. */
export class Probe {
  /** Whether the compiled sources mention the clock, and so may take a seed from it. */
  readsClock = false;
  readonly #workshop: Workshop;
  readonly #folder: string;
  readonly #staged: JavaFile[] = [];
  readonly #started = performance.now();
  readonly #deadline = setTimeout(() => this.#expire(), LIMITS.totalSeconds * 1000);
  readonly #interrupt = (): void => this.#jvm?.kill();
  #jvm: Jvm | undefined;
  #spoilt = false;
  #expired = false;

  constructor(workshop: Workshop, folder: string) {
    this.#workshop = workshop;
    this.#folder = folder;
    mkdirSync(join(folder, "classes"));
    workshop.signal.addEventListener("abort", this.#interrupt);
  }

  get hasTimeToSpare(): boolean {
    return performance.now() - this.#started < SPARE_SECONDS * 1000;
  }

  /** Compiles watched scratch copies of the files. */
  async compile(files: readonly JavaFile[], watch: Watch = {}): Promise<CompileError[]> {
    const copies = files.map((file) => {
      const copy = `Source${this.#staged.push(file) - 1}.java`;
      writeFileSync(join(this.#folder, copy), instrument(file, watch));
      // The JVM runs one folder further down.
      return `../${copy}`;
    });
    this.readsClock = files.some((file) => file.readsClock);
    const errors = (await this.#ask(["compile", "../classes", ...copies])) as
      | { file: string; line: number; message: string }[]
      | undefined;
    const gaveUp = {
      file: copies[0] as string,
      line: 1,
      message: "the compiler ran out of time or memory",
    };
    return (errors ?? [gaveUp]).map(({ file, line, message }) => {
      const { path, text } = this.#staged[Number(/\d+/.exec(file))] as JavaFile;
      return { path, line, message, source: text.split("\n")[line - 1]?.trim() ?? "" };
    });
  }

  /** The name under which a file's top-level methods were compiled, if it declares no class. */
  implicitName(file: JavaFile): string {
    return `Source${this.#staged.lastIndexOf(file)}`;
  }

  /** Starts a run with freshly loaded classes. `input` describes it for the evidence. */
  async fresh(input: string, ...words: Words): Promise<Answer> {
    if (this.#spoilt) await this.#stop();
    if (this.readsClock) {
      // Two runs in one millisecond would get the same seed.
      const now = Date.now();
      while (Date.now() === now) await sleep(1);
    }
    return this.next(input, ...words);
  }

  /** Goes on with the classes and objects of the latest fresh run. */
  async next(input: string, ...words: Words): Promise<Answer> {
    const raw = ((await this.#ask(words)) as RawAnswer | undefined) ?? (await this.#lost());
    const { ending, output, returned, objects, spins, leftThreads } = raw;
    const detail = raw.detail.replace(
      /\bSource(\d+)\.java/g,
      (copy, index) => this.#staged[index]?.path ?? copy,
    );
    // A run that broke a limit may have printed a megabyte, of which the judges need the start.
    const run = {
      input,
      ending,
      detail,
      output: LIMIT_ENDINGS.includes(ending) ? output.slice(0, 10_000) : output,
    };
    this.#spoilt ||= leftThreads || brokeLimit(run);
    return { run, returned, objects, spins };
  }

  /** Lets a clock that counts whole seconds move on. */
  async letClockTick(): Promise<void> {
    if (this.readsClock) await sleep(1000);
  }

  async close(): Promise<void> {
    clearTimeout(this.#deadline);
    this.#workshop.signal.removeEventListener("abort", this.#interrupt);
    await this.#stop();
  }

  async #ask(words: Words): Promise<unknown> {
    const { signal } = this.#workshop;
    signal.throwIfAborted();
    if (this.#expired) return undefined;
    if (this.#jvm === undefined) {
      // The student's code may have removed it.
      const work = join(this.#folder, "work");
      mkdirSync(work, { recursive: true });
      this.#jvm = await Jvm.start(this.#workshop, work);
    }
    const answer = await this.#jvm.ask(words);
    signal.throwIfAborted();
    return answer;
  }

  async #lost(): Promise<RawAnswer> {
    // The socket closes a moment before the exit status is in.
    const status = await Promise.race([this.#jvm?.exited, sleep(1000, null, { ref: false })]);
    const cause = status === OUT_OF_MEMORY_STATUS ? "memory-limit" : "died";
    const ending = this.#expired ? "out-of-time" : cause;
    return {
      ending,
      detail: "",
      output: "",
      returned: null,
      objects: [],
      spins: [],
      leftThreads: true,
    };
  }

  #expire(): void {
    this.#expired = true;
    this.#jvm?.kill();
  }

  async #stop(): Promise<void> {
    this.#jvm?.kill();
    await this.#jvm?.exited;
    this.#jvm = undefined;
    this.#spoilt = false;
  }
}
