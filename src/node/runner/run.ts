import { setImmediate as nextTurn } from "node:timers/promises";
import { LIMITS, type Outcome } from "../../grading/engine/run";
import type { Step } from "../../grading/engine/subject";
import { Missing } from "../../grading/javascript/driver";
import { describeError, returnedValue, safely, whereIn } from "../../grading/javascript/objects";
import { Clock } from "./clock";
import { Terminal } from "./terminal";

/** Unwinds the code of a run that has ended. Each `catch` of the program throws it again. */
const STOP = new Error("stopped");

/** While a program listens, only timers this near fire: a pause, but not a time limit on the player. */
const PATIENCE_MILLIS = 10_000;
/** Timers are free, so a loop that only sleeps is found out by counting. */
const MAX_TIMERS = 100_000;
/** So many lines without a word in reply show that a program reads all of its input first. */
const MAX_UNANSWERED = 3;

/** The whole program, a game on the wheel, or a constructor or method. */
type Task = "main" | "play" | "call";

export type Pause = Outcome & Pick<Step, "returned">;

/** What a run needs of the process around it. */
interface Host {
  /** Reports a wait, and returns the next typed line, or nothing if the run is given up. */
  awaitLine(): string | undefined;
  isOwnFile(file: string): boolean;
}

/** One start of a student's program: its input, output and time, and how its latest call ended. */
export class ScriptRun {
  readonly clock = new Clock();
  readonly terminal: Terminal = new Terminal({
    print: (text) => this.#print(text),
    readLine: () => this.#readLine(),
  });
  readonly #host: Host;
  #typed: string[] = [];
  #output = "";
  #ending: Omit<Pause, "output"> | undefined;
  #result: { returned: unknown } | undefined;
  #task: Task = "call";
  /** Lines typed so far, until the program first prints after one. */
  #unanswered = 0;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Runs code until it ends or waits. Only a whole program waits just because it listens. */
  async start(task: Task, code: () => unknown, typed: readonly string[] = []): Promise<void> {
    this.#ending = this.#result = undefined;
    this.#typed = [...typed];
    this.#task = task;
    this.clock.clear();
    this.terminal.forgetQuestions();
    (async () => {
      this.#result = { returned: returnedValue(await code()) };
    })().catch((error) => this.crash(error));
    await this.#settle();
  }

  async type(line: string): Promise<void> {
    this.#typed.push(line);
    await this.#settle();
  }

  async #settle(): Promise<void> {
    let patience = this.clock.elapsed + PATIENCE_MILLIS;
    for (let timers = 0; ; ) {
      // Promises and real file operations finish first.
      do await nextTurn();
      while (process.getActiveResourcesInfo().some((name) => /Req|Job/.test(name)));
      if (this.#ending) return;
      const { hasQuestion, isListening, awaitsEnd } = this.terminal;
      const waits = hasQuestion || (isListening && (this.#task === "main" || !this.#result));
      try {
        if (this.clock.fireNext(waits ? patience : Infinity)) {
          if (++timers > MAX_TIMERS) this.end("timeout", "still running its timers");
        } else if (!waits) {
          this.end("returned");
        } else if (awaitsEnd && this.#unanswered >= MAX_UNANSWERED) {
          this.refuse("it reads to the end of its input");
        } else if (this.#typed.length > 0) {
          this.terminal.deliver(this.#echo(this.#typed.shift() as string));
          patience = this.clock.elapsed + PATIENCE_MILLIS;
        } else return;
      } catch (error) {
        this.crash(error);
      }
    }
  }

  #readLine(): string {
    this.stopIfEnded();
    return this.#echo(this.#typed.shift() ?? this.#host.awaitLine() ?? this.stop("exited"));
  }

  /** On a terminal the Enter key ends the prompt's line. */
  #echo(line: string): string {
    this.#output += "\n";
    this.#unanswered++;
    this.clock.elapsed += 1000;
    return line;
  }

  #print(text: string): void {
    if (this.#ending) return;
    if (this.#unanswered > 0) this.#unanswered = -Infinity;
    this.#output += text;
    if (this.#output.length > LIMITS.outputMegabytes * 2 ** 20) {
      this.stop("output-limit", `still printing${this.where()}`);
    }
  }

  /** The innermost line of the student's code that is running now. */
  where(): string {
    return whereIn(`${new Error().stack}`, this.#host.isOwnFile);
  }

  /** Only the first ending counts. */
  end(ending: Outcome["ending"], detail = "", cause?: Outcome["cause"]): void {
    this.#ending ??= { ending, detail, cause, returned: this.#result?.returned };
  }

  stop(...ending: Parameters<ScriptRun["end"]>): never {
    this.end(...ending);
    throw STOP;
  }

  refuse(reason: string): never {
    return this.stop("unsupported", reason + this.where(), "no-terminal");
  }

  stopIfEnded(): void {
    if (this.#ending) throw STOP;
  }

  crash(error: unknown): void {
    if (error === STOP) return;
    if (error instanceof Missing) this.end("missing", error.message);
    const detail = safely(() => describeError(error, this.#host.isOwnFile)) ?? "an error";
    const wantsPage = /^ReferenceError: (?:document|window) is not defined/.test(detail);
    this.end(wantsPage ? "unsupported" : "threw", detail, wantsPage ? "no-terminal" : undefined);
  }

  get endedBriefly(): boolean {
    return ["returned", "exited"].includes(this.ending) && this.#output.length < 10_000;
  }

  get ending(): Outcome["ending"] {
    return this.#ending?.ending ?? "waiting";
  }

  /** How things stand, with what was printed since this was last asked. */
  takePause(): Pause {
    const output = this.#output;
    this.#output = "";
    return { ending: "waiting", detail: "", returned: undefined, ...this.#ending, output };
  }
}
