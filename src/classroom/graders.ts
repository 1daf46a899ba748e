import type { GameName } from "../grading/checks";
import type { Provenance, Report, Settings } from "../grading/report/report";
import { Compiler } from "../java/compile/compiler";
import { gradeJava } from "../java/grade-java";
import { findJavaSandbox, findJdk, type JavaEnvironment } from "../java/jdk";
import { installProbe } from "../java/probe-classes";
import { findNodeSandbox, gradeNode, installRunner } from "../node/grade-node";
import type { Environment } from "../system/environment";
import type { Sandbox } from "../system/sandbox";
import type { Language, Work } from "../system/work";

/** What a batch shares, whatever the language. */
export interface Setting extends Omit<Environment, "sandbox"> {
  /** Decides what to do with the sandbox, or the reason for none, that `find` gives. */
  chooseSandbox(find: () => Sandbox | string): Sandbox | undefined;
}

type Graded = Promise<{ report: Report; runtime: Pick<Provenance, "jdk" | "node" | "sandbox"> }>;

/** Grades work in either language. Each is set up on first use, so only Java needs a JDK. */
export class Graders {
  readonly #setting: Setting;
  #java: Promise<JavaEnvironment> | undefined;
  #node: Environment | undefined;
  /** Starting a compiler is slow, so each is kept for the next submission. */
  readonly #idleCompilers: Compiler[] = [];

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** A submission whose process was killed is graded once more. */
  async grade(language: Language, game: GameName, work: Work, settings: Settings): Graded {
    let wasKilled = false;
    const onKilled = (): void => {
      wasKilled = true;
    };
    const once = (): Graded =>
      language === "java"
        ? this.#inJava(onKilled, game, work, settings)
        : this.#inNode(onKilled, game, work, settings);
    const first = once();
    await first.catch(() => {});
    return wasKilled ? once() : first;
  }

  async #inJava(onKilled: () => void, game: GameName, work: Work, settings: Settings): Graded {
    this.#java ??= this.#setUpJava();
    const environment = await this.#java;
    const compiler = this.#idleCompilers.pop() ?? new Compiler(environment);
    try {
      const runtime = { jdk: environment.jdk.version, sandbox: environment.sandbox !== undefined };
      return {
        report: await gradeJava({ ...environment, onKilled }, compiler, game, work, settings),
        runtime,
      };
    } finally {
      this.#idleCompilers.push(compiler);
    }
  }

  async #inNode(onKilled: () => void, game: GameName, work: Work, settings: Settings): Graded {
    this.#node ??= this.#setUpNode();
    const runtime = {
      jdk: "",
      node: process.versions.node,
      sandbox: this.#node.sandbox !== undefined,
    };
    return { report: await gradeNode({ ...this.#node, onKilled }, game, work, settings), runtime };
  }

  async stop(): Promise<void> {
    await Promise.all(this.#idleCompilers.map((compiler) => compiler.stop()));
  }

  async #setUpJava(): Promise<JavaEnvironment> {
    const [jdk, { uid, chooseSandbox }] = [await findJdk(), this.#setting];
    const sandbox = chooseSandbox(() => findJavaSandbox(jdk, uid));
    const environment = { ...this.#setting, jdk, sandbox };
    await installProbe(environment);
    return environment;
  }

  #setUpNode(): Environment {
    const { folder, uid, chooseSandbox } = this.#setting;
    installRunner(folder);
    return { ...this.#setting, sandbox: chooseSandbox(() => findNodeSandbox(uid)) };
  }
}
