import { LIMITS } from "../../grading/engine/run";
import { SubmissionProcess } from "../../system/submission-process";
import { type JavaEnvironment, JVM_FLAGS } from "../jdk";

const OUT_OF_MEMORY_STATUS = 77;

/** The JVM in which one submission runs. Probe.java answers its requests. */
export class SubmissionJvm extends SubmissionProcess {
  constructor(environment: JavaEnvironment) {
    const { jdk, runSeconds = LIMITS.runSeconds } = environment;
    super(environment, {
      name: "Java",
      outOfMemory: OUT_OF_MEMORY_STATUS,
      command: (home) => [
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
        // Relative, because a colon in a folder's name would split a class path.
        ...["-cp", "../probe", "coursegames.Probe"],
      ],
    });
  }
}
