import { LIMITS } from "../../grading/engine/endings";
import { CLOCK } from "../chance";
import type { Toolchain } from "../toolchain";
import { compileJava } from "./compile/compile";
import { Compiler } from "./compile/compiler";
import { type JavaEnvironment, JVM_FLAGS } from "./jdk";
import { installProbe } from "./probe-classes";

const OUT_OF_MEMORY_STATUS = 77;

/** Compiles with Compiler.java, and runs with Probe.java. */
export async function javaToolchain(environment: JavaEnvironment): Promise<Toolchain> {
  await installProbe(environment);
  const { jdk } = environment;
  // Starting a compiler is slow, so each is kept for the next submission.
  const idle: Compiler[] = [];
  return {
    language: "Java",
    versions: { jdk: jdk.version },
    environment,
    runtime: {
      name: "Java",
      outOfMemory: OUT_OF_MEMORY_STATUS,
      command: (home, runSeconds) => [
        jdk.java,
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
        ...Object.entries(CLOCK).map(([name, millis]) => `-Dprobe.${name}=${millis}`),
        // Relative, because a colon in a folder's name would split a class path.
        ...["-cp", "../probe", "coursegames.Probe"],
      ],
    },
    compile(game, work) {
      const compiler = idle.pop() ?? new Compiler(environment);
      return compileJava(game, work, compiler).finally(() => idle.push(compiler));
    },
    async stop() {
      await Promise.all(idle.map((compiler) => compiler.stop()));
    },
  };
}
