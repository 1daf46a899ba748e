import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { CliError } from "../system/cli-error";

/** A request. No word may hold a tab or a line end. */
export type Words = readonly (string | number)[];

interface Launch {
  readonly command: readonly [string, ...string[]];
  readonly cwd: string;
  readonly uid?: number | undefined;
  readonly signal: AbortSignal;
}

/** All that Java sees of the environment. It needs SystemRoot to start on Windows. */
const ENV = { LC_ALL: "C.UTF-8", SystemRoot: process.env.SystemRoot };
const MAX_ANSWER = 64 * 2 ** 20;
/** A distant backstop. It counts ticks, so the time that the grader is suspended is not in it. */
const MAX_SILENT_SECONDS = 600;

export const JVM_FLAGS = [
  // A JVM that lives for a second or two is fastest this way, and writes no statistics file.
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  // Every class is the JDK's own or fresh from its compiler, and needs no second look.
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:-BytecodeVerificationRemote",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Dfile.encoding=UTF-8",
  "-Dline.separator=\n",
];

/** One JVM, and the line to it that Wire.java describes. */
export class JavaProcess {
  /** Settles with the exit status when the process is gone. */
  readonly exited: Promise<number | null>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #signal: AbortSignal;
  readonly #token = randomUUID();
  readonly #waiting: ((answer: unknown) => void)[] = [];
  #said = "";
  #unfinished = "";
  #silentSeconds = 0;
  #isGone = false;

  constructor({ command: [program, ...args], cwd, uid, signal }: Launch) {
    signal.throwIfAborted();
    this.#signal = signal;
    // In a process group of its own, whatever it starts can be killed with it.
    const detached = process.platform !== "win32";
    const child = spawn(program, args, { cwd, env: ENV, detached, uid, gid: uid });
    this.#child = child;
    child.stdin.on("error", () => {}).write(`${this.#token}\n`);
    child.stdout.setEncoding("utf8").on("data", (text) => this.#receive(text));
    child.stderr.setEncoding("utf8").on("data", (text) => this.#overhear(text));
    child.on("error", ({ message }) => this.#overhear(message)).on("exit", this.#kill);
    signal.addEventListener("abort", this.#kill);
    process.once("exit", this.#kill);

    const backstop = setInterval(() => {
      if (this.#waiting.length > 0 && ++this.#silentSeconds > MAX_SILENT_SECONDS) this.#kill();
    }, 1000);
    this.exited = new Promise((resolve) => {
      child.on("close", (status) => {
        clearInterval(backstop);
        this.#isGone = true;
        for (const answer of this.#waiting.splice(0)) answer(undefined);
        resolve(status);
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

  /** For a request that only the grader's own trouble can keep from being answered. */
  async require(...words: Words): Promise<void> {
    if ((await this.ask(...words)) !== undefined) return;
    const said = this.#said.trim() || `It ended with status ${await this.exited}.`;
    throw new CliError(`Java failed to start, so nothing more can be graded:\n${said}`);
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
      if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
      else process.kill(-pid, "SIGKILL");
    } catch {
      // The group is gone already.
    }
  };

  #receive(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.#unfinished.length > MAX_ANSWER ? "" : this.#unfinished + lines[0];
    this.#unfinished = lines.pop() as string;
    for (const line of lines) {
      if (!line.startsWith(this.#token)) this.#overhear(line && `${line}\n`);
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

  #overhear(text: string): void {
    if (this.#said.length < 2000) this.#said += text.slice(0, 2000);
  }
}
