import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { LIMITS } from "../../grading/run";
import { UsageError } from "../usage-error";
import type { Workshop } from "./workshop";

/** The probe's sources. The build copies them so that they lie beside the bin as well. */
export const PROBE_SOURCES = fileURLToPath(new URL("./probe", import.meta.url));

/** All that a student's code sees of the environment. Windows needs SystemRoot for sockets. */
const SCRUBBED_ENV = { LC_ALL: "C.UTF-8", SystemRoot: process.env.SystemRoot };

const FLAGS = [
  // A JVM that lives for a second or two is fastest this way, and writes no statistics file.
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:CompileThresholdScaling=0.5",
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  // Every class is the JDK's own or fresh from its compiler, and needs no second look.
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:-BytecodeVerificationRemote",
  `-Xmx${LIMITS.heapMegabytes}m`,
  "-XX:-OmitStackTraceInFastThrow",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Dfile.encoding=UTF-8",
  "-Djava.awt.headless=true",
  `-Dprobe.runMillis=${LIMITS.runSeconds * 1000}`,
  `-Dprobe.outputBytes=${LIMITS.outputMegabytes * 2 ** 20}`,
];

/** A request to the probe. */
export type Words = readonly (string | number)[];

/** One process of the probe, and the line to it. */
export class Jvm {
  /** Settles with the exit status when the process is gone. */
  readonly exited: Promise<number | null>;
  readonly #child: ChildProcess;
  readonly #line: Promise<{ socket: Socket; answers: AsyncIterator<string> } | undefined>;
  #killed = false;

  static async start(workshop: Workshop, cwd: string): Promise<Jvm> {
    const server = createServer({ noDelay: true }).listen(0, "127.0.0.1");
    await once(server, "listening");
    return new Jvm(workshop, cwd, server);
  }

  private constructor({ jdk, folder }: Workshop, cwd: string, server: Server) {
    const token = randomUUID();
    const { port } = server.address() as AddressInfo;
    const classes = join(folder, "probe");
    const paths = {
      "user.home": cwd,
      "java.io.tmpdir": cwd,
      "probe.sources": PROBE_SOURCES,
      "probe.classes": classes,
    };
    const properties = Object.entries(paths).map(([key, path]) => `-D${key}=${path}`);
    const main = existsSync(classes)
      ? ["-cp", classes, "coursegames.Probe"]
      : [join(PROBE_SOURCES, "Launcher.java")];
    this.#child = spawn(jdk.java, [...FLAGS, ...properties, ...main, `${port}`], {
      cwd,
      env: { ...SCRUBBED_ENV, PROBE_TOKEN: token },
      stdio: "ignore",
      // A process group of its own, so that whatever it starts can be killed with it.
      detached: process.platform !== "win32",
    });
    process.once("exit", this.kill);
    this.exited = new Promise((resolve) =>
      this.#child.on("exit", resolve).on("error", () => resolve(null)),
    );

    this.#line = new Promise((resolve, reject) => {
      server.on("connection", async (socket) => {
        const lines = createInterface({ input: socket });
        for (const source of [socket, lines]) source.on("error", () => lines.close());
        const answers = lines[Symbol.asyncIterator]();
        // Any local program could connect; only the probe knows the token.
        if ((await answers.next().catch(() => undefined))?.value !== token) {
          return void socket.destroy();
        }
        server.close();
        resolve({ socket, answers });
      });
      void this.exited.then((status) => {
        server.close();
        if (this.#killed) resolve(undefined);
        else {
          reject(new UsageError(`${jdk.java} ended with status ${status} before it could grade.`));
        }
      });
    });
  }

  /** The probe's answer, or `undefined` if the process ended instead. */
  async ask(words: Words): Promise<unknown> {
    const line = await this.#line;
    line?.socket.write(`${words.join("\t")}\n`);
    const answer = await line?.answers.next().catch(() => undefined);
    try {
      return JSON.parse(answer?.value);
    } catch {
      return undefined;
    }
  }

  readonly kill = (): void => {
    process.off("exit", this.kill);
    if (this.#killed) return;
    this.#killed = true;
    try {
      process.kill(-(this.#child.pid as number), "SIGKILL");
    } catch {
      // The group is gone already, or this is Windows, which has none.
      this.#child.kill("SIGKILL");
    }
  };
}
