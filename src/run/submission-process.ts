import { chownSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../grading/engine/endings";
import { brokeLimit, type Step } from "../grading/engine/step";
import { ChildProcess, type Words } from "../os/child-process";
import { SANDBOX_FOLDER } from "../os/sandbox";
import { FIRST_SEED } from "./chance";
import { type Environment, removeFolder, scratchIn } from "./environment";

/** A step and, after a series of runs, those before it. */
type Steps = Step & { readonly earlier?: readonly Step[] };
type Answer = Steps & { readonly leftThreads: boolean; readonly spentMillis: number };

/** How to start the program that runs students' code in one language. */
export interface Runtime {
  readonly name: string;
  /** The exit status with which it ends when its memory is full. */
  readonly outOfMemory: number;
  /** `home` is its working folder. */
  command(home: string, runSeconds: number): [string, ...string[]];
}

/** A run that broke a limit may have printed a megabyte, of which the checks need the start. */
const KEPT_OUTPUT = 10_000;

/** The exit statuses after SIGKILL and SIGTERM. */
const KILLED: readonly (number | null)[] = [137, 143];

/** The process in which one submission runs. It is replaced only after a hang or a crash. */
export class SubmissionProcess {
  readonly #environment: Environment;
  readonly #runtime: Runtime;
  readonly #setup: Words[] = [];
  #child: ChildProcess | undefined;
  #folder: string | undefined;
  #sent = 0;
  #putOff: Words | undefined;
  /** That of the next fresh run. It is kept here, so that a new process repeats no numbers. */
  #seed = FIRST_SEED;
  #leftThreads = false;
  /** The step that ended the process. Every later step of the same run repeats it. */
  #fatal: Step | undefined;
  /** A stall takes minutes, so after one no run is started. */
  #hasStalled = false;
  #spentBefore = 0;
  #spentMillis = 0;

  /** Starts the process at once, so that it is ready by the time that the code is compiled. */
  constructor(environment: Environment, runtime: Runtime) {
    this.#runtime = runtime;
    this.#environment = environment;
    this.#start();
  }

  get isShortOfTime(): boolean {
    return this.#spentSeconds >= (this.#environment.spareSeconds ?? LIMITS.spareSeconds);
  }

  get #spentSeconds(): number {
    return (this.#spentBefore + this.#spentMillis) / 1000;
  }

  /** A request that is sent before the next fresh run, and again to any later process. */
  prepare(...words: Words): void {
    this.#setup.push(words);
  }

  /** A request that is sent only if this run goes on, as most starts of a large sample do not. */
  beforeNext(...words: Words): void {
    this.#putOff = words;
  }

  /** Starts a run with freshly loaded classes, and random numbers of its own. */
  async fresh(...words: Words): Promise<Step> {
    if (this.#spentSeconds > LIMITS.totalSeconds) return this.#end(lost("out-of-time"));
    if (this.#hasStalled) return this.#end(lost("stalled"));
    if (this.#leftThreads) await this.stop();
    const child = this.#child ?? this.#start();
    await Promise.all(
      this.#setup.slice(this.#sent).map((request) => child.require(...request)),
    ).catch(async (error) => {
      await this.#noteEnd(child);
      throw error;
    });
    this.#sent = this.#setup.length;
    this.#fatal = this.#putOff = undefined;
    const step: Steps = await this.next("seeded", this.#seed, ...words);
    this.#seed += 1 + (step.earlier?.length ?? 0);
    return step;
  }

  /** Makes several fresh runs with one request. */
  async series(...words: Words): Promise<Step[]> {
    const last: Steps = await this.fresh(...words);
    return [...(last.earlier ?? []), last];
  }

  /** Goes on with the classes and objects of the latest fresh run. */
  async next(...words: Words): Promise<Step> {
    const child = this.#child;
    if (this.#fatal || !child) return this.#fatal as Step;
    if (this.#spentSeconds > LIMITS.totalSeconds) return this.#end(lost("out-of-time"));
    if (this.#putOff) await child.ask(...this.#putOff);
    this.#putOff = undefined;
    const answer = (await child.ask(...words)) as Answer | undefined;
    this.#hasStalled = child.hasStalled || answer?.ending === "stalled";
    if (answer === undefined) {
      const isFull = (await this.#noteEnd(child)) === this.#runtime.outOfMemory;
      return this.#end(lost(isFull ? "memory-limit" : "died"));
    }
    this.#spentMillis = answer.spentMillis;
    this.#leftThreads ||= answer.leftThreads;
    // Finding that out took seconds, which later runs are spared.
    if (answer.cause === "idle-thread" && !this.#setup.some(([word]) => word === "idle-threads")) {
      this.prepare("idle-threads");
    }
    return brokeLimit(answer)
      ? this.#end({ ...answer, output: answer.output.slice(0, KEPT_OUTPUT) })
      : answer;
  }

  async stop(): Promise<void> {
    await this.#child?.stop();
    if (this.#folder) removeFolder(this.#folder);
    this.#spentBefore += this.#spentMillis;
    this.#child = this.#folder = undefined;
    this.#sent = this.#spentMillis = 0;
    this.#leftThreads = false;
  }

  /** The exit status of a process that ended by itself. Tells the environment if it was killed. */
  async #noteEnd(child: ChildProcess): Promise<number | null> {
    const status = await child.exited;
    if (KILLED.includes(status) && !child.hasStalled) this.#environment.onKilled?.();
    return status;
  }

  async #end(step: Step): Promise<Step> {
    await this.stop();
    this.#fatal = { ...step, returned: undefined };
    return step;
  }

  #start(): ChildProcess {
    const { sandbox, uid, folder, signal, runSeconds = LIMITS.runSeconds } = this.#environment;
    this.#folder = sandbox ? undefined : scratchIn(folder, "run-");
    if (this.#folder && uid !== undefined) chownSync(this.#folder, uid, uid);
    const { name } = this.#runtime;
    const own = this.#runtime.command(this.#folder ?? SANDBOX_FOLDER, runSeconds);
    const command = sandbox ? ([...sandbox(join(folder, "probe")), ...own] as const) : own;
    this.#child = new ChildProcess({ name, command, cwd: this.#folder ?? folder, uid, signal });
    return this.#child;
  }
}

function lost(ending: Step["ending"]): Step {
  return { ending, detail: "", output: "", returned: undefined, state: undefined, calls: [] };
}
