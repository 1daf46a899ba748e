import { chownSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { brokeLimit, LIMITS } from "../grading/engine/run";
import type { Step } from "../grading/engine/subject";
import { ChildProcess, type Words } from "../system/child-process";
import { removeFolder, scratchIn } from "../system/environment";
import { SANDBOX_FOLDER } from "../system/sandbox";
import { type JavaEnvironment, JVM_FLAGS } from "./jdk";

/** A step and, after a series of runs, those before it. */
type Steps = Step & { readonly earlier?: readonly Step[] };
type Answer = Steps & { readonly leftThreads: boolean; readonly spentMillis: number };

const OUT_OF_MEMORY_STATUS = 77;
/** A run that broke a limit may have printed a megabyte, of which the checks need the start. */
const KEPT_OUTPUT = 10_000;

/** Where one submission runs. It keeps one JVM, and starts another only after a hang or a crash. */
export class SubmissionJvm {
  /** Puts the student's own file names back into a stack trace. */
  rename: (detail: string) => string = (detail) => detail;
  readonly #environment: JavaEnvironment;
  readonly #setup: Words[] = [];
  #java: ChildProcess | undefined;
  #folder: string | undefined;
  #sent = 0;
  #hasStrays = false;
  /** What ended the current game's JVM. It stands for every later step of that game. */
  #fatal: Step | undefined;
  #spentBefore = 0;
  #spentMillis = 0;

  /** Starts the JVM at once, so that it is up by the time that the code is compiled. */
  constructor(environment: JavaEnvironment) {
    this.#environment = environment;
    this.#start();
  }

  get spentSeconds(): number {
    return (this.#spentBefore + this.#spentMillis) / 1000;
  }

  /** A request that every JVM of this submission gets before its next fresh run. */
  prepare(...words: Words): void {
    this.#setup.push(words);
  }

  /** Starts a run with freshly loaded classes. */
  async fresh(...words: Words): Promise<Steps> {
    if (this.spentSeconds > LIMITS.totalSeconds) return this.#end(lost("out-of-time"));
    if (this.#hasStrays) await this.stop();
    const java = this.#java ?? this.#start();
    await Promise.all(this.#setup.slice(this.#sent).map((request) => java.require(...request)));
    this.#sent = this.#setup.length;
    this.#fatal = undefined;
    return this.next(...words);
  }

  /** Goes on with the classes and objects of the latest fresh run. */
  async next(...words: Words): Promise<Step> {
    const java = this.#java;
    if (this.#fatal || !java) return this.#fatal as Step;
    if (this.spentSeconds > LIMITS.totalSeconds) return this.#end(lost("out-of-time"));
    const answer = (await java.ask(...words)) as Answer | undefined;
    if (answer === undefined) {
      return this.#end(
        lost((await java.exited) === OUT_OF_MEMORY_STATUS ? "memory-limit" : "died"),
      );
    }
    this.#spentMillis = answer.spentMillis;
    this.#hasStrays ||= answer.leftThreads;
    const step = { ...answer, detail: this.rename(answer.detail) };
    return brokeLimit(step)
      ? this.#end({ ...step, output: step.output.slice(0, KEPT_OUTPUT) })
      : step;
  }

  async stop(): Promise<void> {
    await this.#java?.stop();
    if (this.#folder) removeFolder(this.#folder);
    this.#spentBefore += this.#spentMillis;
    this.#java = this.#folder = undefined;
    this.#sent = this.#spentMillis = 0;
    this.#hasStrays = false;
  }

  async #end(step: Step): Promise<Step> {
    await this.stop();
    this.#fatal = { ...step, returned: undefined };
    return step;
  }

  #start(): ChildProcess {
    const { jdk, sandbox, uid, folder, signal, runSeconds = LIMITS.runSeconds } = this.#environment;
    this.#folder = sandbox ? undefined : scratchIn(folder, "run-");
    if (this.#folder && uid !== undefined) chownSync(this.#folder, uid, uid);
    const home = this.#folder ?? SANDBOX_FOLDER;
    const java = [
      realpathSync(jdk.java),
      ...JVM_FLAGS,
      `-Xmx${LIMITS.heapMegabytes}m`,
      // Reusing a little memory is quicker than touching a lot.
      "-Xmn8m",
      "-XX:CompileThresholdScaling=0.5",
      "-XX:-OmitStackTraceInFastThrow",
      "-Djava.awt.headless=true",
      `-Duser.home=${home}`,
      `-Djava.io.tmpdir=${home}`,
      `-Dprobe.runMillis=${runSeconds * 1000}`,
      `-Dprobe.outputBytes=${LIMITS.outputMegabytes * 2 ** 20}`,
      // Relative, because a colon in a folder's name would split a class path.
      ...["-cp", "../probe", "coursegames.Probe"],
    ] as const;
    const command = sandbox ? ([...sandbox(join(folder, "probe")), ...java] as const) : java;
    this.#java = new ChildProcess({
      name: "Java",
      command,
      cwd: this.#folder ?? folder,
      uid,
      signal,
    });
    return this.#java;
  }
}

function lost(ending: Step["ending"], detail = ""): Step {
  return { ending, detail, output: "", returned: undefined, state: undefined, calls: [] };
}
