import type { GameName } from "../grading/checks";
import type { Provenance, Report, Settings } from "../grading/report/report";
import type { Sandbox } from "../os/sandbox";
import type { Environment } from "../run/environment";
import { findJavaSandbox, findJdk } from "../run/java/jdk";
import { javaToolchain } from "../run/java/toolchain";
import { findNodeSandbox, nodeToolchain } from "../run/node/toolchain";
import { gradeWork, type Toolchain } from "../run/toolchain";
import type { Language, Work } from "../run/work";

/** What a batch shares, whatever the language. */
export interface BatchEnvironment extends Omit<Environment, "sandbox"> {
  /** Decides what to do with the sandbox, or the reason for none, that `find` gives. */
  chooseSandbox(find: () => Sandbox | string): Sandbox | undefined;
}

type Graded = Promise<{
  report: Report | undefined;
  runtime: Pick<Provenance, "jdk" | "node" | "sandbox">;
}>;

const SET_UP: Readonly<Record<Language, (batch: BatchEnvironment) => Promise<Toolchain>>> = {
  async java(batch) {
    const jdk = await findJdk();
    const sandbox = batch.chooseSandbox(() => findJavaSandbox(jdk, batch.uid));
    return javaToolchain({ ...batch, jdk, sandbox });
  },
  async typescript(batch) {
    const sandbox = batch.chooseSandbox(() => findNodeSandbox(batch.uid));
    return nodeToolchain({ ...batch, sandbox });
  },
};

/** Grades work in either language. Each is set up on first use, so only Java needs a JDK. */
export class Graders {
  readonly #batch: BatchEnvironment;
  readonly #toolchains: Partial<Record<Language, Promise<Toolchain>>> = {};

  constructor(batch: BatchEnvironment) {
    this.#batch = batch;
  }

  /** A submission whose process was killed is graded once more. */
  async grade(game: GameName, work: Work, settings: Settings): Graded {
    const { language } = work;
    this.#toolchains[language] ??= SET_UP[language](this.#batch);
    const toolchain = await this.#toolchains[language];
    let wasKilled = false;
    const onKilled = (): void => {
      wasKilled = true;
    };
    const environment = { ...toolchain.environment, onKilled };
    const once = () => gradeWork({ ...toolchain, environment }, game, work, settings);
    const first = once();
    await first.catch(() => {});
    return {
      report: await (wasKilled ? once() : first),
      runtime: { ...toolchain.versions, sandbox: environment.sandbox !== undefined },
    };
  }

  async stop(): Promise<void> {
    const stopping = Object.values(this.#toolchains).map(async (each) => (await each).stop?.());
    // One that could not be set up has been reported already.
    await Promise.allSettled(stopping);
  }
}
