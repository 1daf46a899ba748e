import { EventEmitter } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { JavaRandom } from "../../../games/random/java-random";
import { type Cause, type Ending, LIMITS } from "../../../grading/engine/endings";
import type { Place } from "../../../grading/engine/place";
import type { Step } from "../../../grading/engine/step";
import { Missing } from "../../../grading/javascript/driver";
import { describeError, placeOf, returnedValue, safely } from "../../../grading/javascript/objects";
import { CLOCK } from "../../chance";
import { streamOf } from "./chance";
import { Clock } from "./clock";
import { Printers, runningLine } from "./printers";
import { Terminal } from "./terminal";

/** Unwinds the code of a run that has ended. Each `catch` of the program throws it again. */
const STOP = new Error("stopped");

/**
 * While a program waits for input, and once a method has returned, only timers this near fire. So a
 * pause ends, but a stopwatch does not run for ever, nor a time limit on the player out.
 */
const PATIENCE_MILLIS = 10_000;
/** Timers are free, so a loop that only sleeps is found out by counting. */
const MAX_TIMERS = 100_000;
/** A program that takes this many lines and prints nothing reads all of its input first. */
const MAX_UNANSWERED = 3;

const WANTS_PAGE = /^ReferenceError: (?:document|window) is not defined/;
/** How V8 says that something does not exist, as in "TypeError: Object.groupBy is not a function". */
const WANTS_FEATURE = /^SyntaxError|is not (?:defined|a function|a constructor)/;

/** The whole program, a game on the wheel, or a constructor or method. */
type Task = "main" | "play" | "call";

/** A step, but for what the GameDriver knows. */
type PartialStep = Omit<Step, "state" | "calls">;

/** What a run needs of the process around it. */
interface Host {
  /** Reports a wait, and returns the next typed line, or nothing if the run is given up. */
  awaitLine(): string | undefined;
  isOwnFile(file: string): boolean;
}

/** One start of a student's program: its input, output and time, and how its latest call ended. */
export class ScriptRun {
  readonly chance: JavaRandom;
  readonly clock: Clock;
  /** The program's `process`, as far as it has listeners. */
  readonly events = new EventEmitter();
  readonly terminal: Terminal = new Terminal({
    print: (text) => this.#print(text),
    asks: () => {
      // A line that was typed ahead is not waited for.
      if (this.#typed.length === 0) this.#waitedAt = this.runningLine;
    },
    readLine: () => this.#readLine(),
  });
  readonly printers: Printers;
  readonly #host: Host;
  #typed: string[] = [];
  #output = "";
  #ending: Omit<PartialStep, "output"> | undefined;
  #result: { returned: unknown } | undefined;
  #task: Task = "call";
  #linesTyped = 0;
  /** Whether the program has printed anything since the first typed line. */
  #hasAnswered = false;
  #typedAt: number | undefined;
  #waitedAt: Place | undefined;

  constructor(host: Host, seed: number) {
    this.#host = host;
    [this.chance, this.clock] = [streamOf("numbers", seed), new Clock(streamOf("clock", seed))];
    this.printers = new Printers(host.isOwnFile);
  }

  /** Runs code until it ends or waits. Only a whole program waits just because it listens. */
  async start(task: Task, code: () => unknown, typed: readonly string[] = []): Promise<void> {
    this.#ending = this.#result = this.#waitedAt = undefined;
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
      const isDone = this.#task === "call" && this.#result;
      try {
        if (this.clock.fireNext(waits || isDone ? patience : Infinity)) {
          if (++timers > MAX_TIMERS) this.end("timeout", "still running its timers");
        } else if (!waits) {
          this.#finish();
        } else if (awaitsEnd && !this.#hasAnswered && this.#linesTyped >= MAX_UNANSWERED) {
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

  #finish(): void {
    if (this.#task === "main") {
      this.#announceExit(0);
      this.end("returned", ...this.terminal.misuse);
    }
    this.end("returned");
  }

  /** Each listener hears of the exit once, even if it calls `process.exit` itself. */
  #announceExit(status: number): void {
    const listeners = this.events.listeners("exit");
    this.events.removeAllListeners("exit");
    for (const listener of listeners) listener(status);
  }

  exit(status: number): never {
    this.#announceExit(status);
    return this.stop("exited", `exit status ${status}`);
  }

  #readLine(): string {
    this.stopIfEnded();
    return this.#echo(this.#typed.shift() ?? this.#host.awaitLine() ?? this.stop("exited"));
  }

  /** On a terminal the Enter key ends the prompt's line. */
  #echo(line: string): string {
    this.#typedAt = this.#output.length;
    this.#output += "\n";
    this.printers.note("\n");
    this.#linesTyped++;
    this.clock.elapsed += CLOCK.perLine;
    return line;
  }

  #print(text: string): void {
    if (this.#ending) return;
    this.#hasAnswered ||= this.#linesTyped > 0;
    this.#output += text;
    this.printers.note(text);
    if (this.#output.length > LIMITS.outputMegabytes * 2 ** 20) {
      this.stop("output-limit", "still printing");
    }
  }

  get runningLine(): Place | undefined {
    return runningLine(this.#host.isOwnFile);
  }

  /** Only the first ending counts. */
  end(ending: Ending, detail = "", cause?: Cause, stoppedAt?: Place): void {
    this.#ending ??= { ending, detail, cause, stoppedAt, returned: this.#result?.returned };
  }

  /** Ends the run from inside the student's code. */
  stop(ending: Ending, detail?: string, cause?: Cause): never {
    this.end(ending, detail, cause, this.runningLine);
    throw STOP;
  }

  refuse(reason: string): never {
    return this.stop("unsupported", reason, "no-terminal");
  }

  stopIfEnded(): void {
    if (this.#ending) throw STOP;
  }

  /** Ends the run with an error, unless the program listens for such an event. */
  crash(error: unknown, event = "uncaughtException"): void {
    if (error === STOP) return;
    try {
      if (this.events.emit(event, error) || this.events.emit("uncaughtException", error)) return;
    } catch {
      // The listener has exited, or has failed as well.
    }
    if (error instanceof Missing) this.end("missing", error.message);
    const detail = safely(() => describeError(error)) ?? "an error";
    const place = safely(() => placeOf(error, this.#host.isOwnFile));
    if (WANTS_PAGE.test(detail)) this.end("unsupported", detail, "no-terminal", place);
    this.end("threw", detail, WANTS_FEATURE.test(detail) ? "no-feature" : undefined, place);
  }

  get endedBriefly(): boolean {
    return ["returned", "exited"].includes(this.ending) && this.#output.length < 10_000;
  }

  get ending(): Ending {
    return this.#ending?.ending ?? "waiting";
  }

  /** How things stand, with what was printed since this was last asked. */
  takeStep(): PartialStep {
    const shown = {
      output: this.#output,
      typedAt: this.#typedAt,
      waitedAt: this.#waitedAt,
      printedBy: this.printers.take(),
    };
    this.#output = "";
    this.#typedAt = undefined;
    return { ending: "waiting", detail: "", returned: undefined, ...this.#ending, ...shown };
  }
}
