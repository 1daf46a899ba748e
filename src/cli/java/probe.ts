import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CompileError } from "../../grading/build";
import { type Ending, LIMITS, type Run } from "../../grading/run";
import { instrument, type Watch } from "./instrument";
import type { Words } from "./jvm";
import { LazyJvm } from "./lazy-jvm";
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
type RawError = { readonly file: string; readonly line: number; readonly message: string };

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
  readonly #jvm: LazyJvm;
  readonly #compiler: LazyJvm | undefined;
  readonly #folder: string;
  readonly #staged: JavaFile[] = [];
  readonly #started = performance.now();
  readonly #deadline = setTimeout(() => this.#expire(), LIMITS.totalSeconds * 1000);

  #spoilt = false;
  #expired = false;

  /** `compiler` is a warm JVM that compiles for many submissions, and runs none. */
  constructor(workshop: Workshop, folder: string, compiler?: LazyJvm) {
    this.#jvm = new LazyJvm(workshop, join(folder, "work"));
    this.#compiler = compiler;
    this.#folder = folder;
    mkdirSync(join(folder, "classes"));
  }

  get hasTimeToSpare(): boolean {
    return performance.now() - this.#started < SPARE_SECONDS * 1000;
  }

  /** Compiles watched scratch copies of the files. */
  async compile(files: readonly JavaFile[], watch: Watch = {}): Promise<CompileError[]> {
    const copies = files.map((file) => {
      const copy = join(this.#folder, `Source${this.#staged.push(file) - 1}.java`);
      writeFileSync(copy, instrument(file, watch));
      return copy;
    });
    this.readsClock = files.some((file) => file.readsClock);
    // If the shared compiler dies, that need not be this submission's fault.
    const errors =
      (this.#compiler && (await this.#compileIn(this.#compiler, copies))) ??
      (await this.#compileIn(this.#jvm, copies));
    const gaveUp = {
      file: copies[0] as string,
      line: 1,
      message: "the compiler ran out of time or memory",
    };
    return (errors ?? [gaveUp]).map(({ file, line, message }) => {
      const { path, text } = this.#staged[Number(/(\d+)\.java$/.exec(file)?.[1])] as JavaFile;
      return { path, line, message, source: text.split("\n")[line - 1]?.trim() ?? "" };
    });
  }

  async #compileIn(jvm: LazyJvm, copies: readonly string[]): Promise<RawError[] | undefined> {
    const paths = [join(this.#folder, "classes"), ...copies].map((path) => relative(jvm.cwd, path));
    const errors = await this.#ask(jvm, ["compile", ...paths]);
    if (errors === undefined) await jvm.stop();
    return errors as RawError[] | undefined;
  }

  /** The name under which a file's top-level methods were compiled, if it declares no class. */
  implicitName(file: JavaFile): string {
    return `Source${this.#staged.lastIndexOf(file)}`;
  }

  /** Starts a run with freshly loaded classes. `input` describes it for the evidence. */
  async fresh(input: string, ...words: Words): Promise<Answer> {
    if (this.#spoilt) await this.#jvm.stop();
    this.#spoilt = false;
    if (this.readsClock) {
      // Two runs in one millisecond would get the same seed.
      const now = Date.now();
      while (Date.now() === now) await sleep(1);
    }
    return this.next(input, ...words);
  }

  /** Goes on with the classes and objects of the latest fresh run. */
  async next(input: string, ...words: Words): Promise<Answer> {
    const raw =
      ((await this.#ask(this.#jvm, words)) as RawAnswer | undefined) ?? (await this.#lost());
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
    await this.#jvm.stop();
  }

  async #ask(jvm: LazyJvm, words: Words): Promise<unknown> {
    return this.#expired ? undefined : jvm.ask(words);
  }

  async #lost(): Promise<RawAnswer> {
    const status = await this.#jvm.exitStatus();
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
    this.#jvm.kill();
    this.#compiler?.kill();
  }
}
