import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { constants } from "node:os";
import { CliError } from "./cli-error";

/** A request. No word may hold a tab or a line end. */
export type Words = readonly (string | number)[];

interface Launch {
  /** What errors call the program, such as "Java". */
  readonly name: string;
  readonly command: readonly [string, ...string[]];
  readonly cwd: string;
  readonly uid?: number | undefined;
  readonly signal: AbortSignal;
}

/** The whole environment of a child. Windows needs SystemRoot to start one. */
export const CHILD_ENV = { LC_ALL: "C.UTF-8", SystemRoot: process.env.SystemRoot };
const MAX_ANSWER = 64 * 2 ** 20;
/** A child that never answers is killed. Ticks are counted, so a suspended grader loses no time. */
const MAX_SILENT_SECONDS = 190;

/**
 * A child process that answers requests. A request is one line of tab-separated words. An answer is
 * one line of JSON that starts with a secret token, so that nothing else it prints passes for one.
 */
export class ChildProcess {
  /** Settles with the exit status, as a shell would give it, when the process is gone. */
  readonly exited: Promise<number | null>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #name: string;
  readonly #signal: AbortSignal;
  readonly #token = randomUUID();
  readonly #waiting: ((answer: unknown) => void)[] = [];
  #messages = "";
  #unfinished = "";
  #silentSeconds = 0;
  #isGone = false;
  /** Whether it was killed for its silence. */
  hasStalled = false;

  constructor({ name, command: [program, ...args], cwd, uid, signal }: Launch) {
    signal.throwIfAborted();
    this.#name = name;
    this.#signal = signal;
    // In a process group of its own, whatever it starts can be killed with it.
    const detached = process.platform !== "win32";
    const child = spawn(program, args, { cwd, env: CHILD_ENV, detached, uid, gid: uid });
    this.#child = child;
    child.stdin.on("error", () => {}).write(`${this.#token}\n`);
    child.stdout.setEncoding("utf8").on("data", (text) => this.#receive(text));
    child.stderr.setEncoding("utf8").on("data", (text) => this.#keepMessage(text));
    child.on("error", ({ message }) => this.#keepMessage(message)).on("exit", this.#kill);
    signal.addEventListener("abort", this.#kill);
    process.once("exit", this.#kill);

    const backstop = setInterval(() => {
      this.hasStalled = this.#waiting.length > 0 && ++this.#silentSeconds > MAX_SILENT_SECONDS;
      if (this.hasStalled) this.#kill();
    }, 1000);
    this.exited = new Promise((resolve) => {
      child.on("close", (status, killedBy) => {
        clearInterval(backstop);
        this.#isGone = true;
        for (const answer of this.#waiting.splice(0)) answer(undefined);
        resolve(killedBy ? 128 + constants.signals[killedBy] : status);
      });
    });
    // A child that has left the group may still hold the pipes open.
    child.on("exit", () =>
      setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], 200).unref(),
    );
  }

  /** The answer, or `undefined` if the process ended instead. Throws on an interrupt. */
  async ask(...words: Words): Promise<unknown> {
    const answer = await new Promise((resolve) => {
      if (this.#isGone) return resolve(undefined);
      this.#waiting.push(resolve);
      this.#child.stdin.write(`${words.join("\t")}\n`);
    });
    this.#signal.throwIfAborted();
    return answer;
  }

  /** For a request that runs no student's code: if it gets no answer, the grader cannot go on. */
  async require(...words: Words): Promise<void> {
    if ((await this.ask(...words)) !== undefined) return;
    const said = this.#messages.trim() || `It ended with status ${await this.exited}.`;
    throw failedToStart(this.#name, said);
  }

  async stop(): Promise<void> {
    this.#kill();
    await this.exited;
  }

  readonly #kill = (): void => {
    const { pid } = this.#child;
    process.off("exit", this.#kill);
    this.#signal.removeEventListener("abort", this.#kill);
    if (pid === undefined || this.#isGone) return;
    try {
      if (process.platform !== "win32") process.kill(-pid, "SIGKILL");
      else spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { timeout: 10_000 });
    } catch {
      // The group is gone already.
    }
    // Where taskkill fails or is blocked, at least the child itself ends.
    this.#child.kill("SIGKILL");
  };

  #receive(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.#unfinished.length > MAX_ANSWER ? "" : this.#unfinished + lines[0];
    this.#unfinished = lines.pop() as string;
    for (const line of lines) {
      if (!line.startsWith(this.#token)) this.#keepMessage(line && `${line}\n`);
      else this.#answer(line.slice(this.#token.length));
    }
  }

  #answer(json: string): void {
    this.#silentSeconds = 0;
    try {
      const answer: unknown = JSON.parse(json);
      this.#waiting.shift()?.(answer);
    } catch {
      // A child process wrote into the middle of it.
      this.#kill();
    }
  }

  #keepMessage(text: string): void {
    if (this.#messages.length < 2000) this.#messages += text.slice(0, 2000);
  }
}

export const failedToStart = (name: string, said: string): CliError =>
  new CliError(`${name} failed to start, so nothing more can be graded:\n${said}`);
