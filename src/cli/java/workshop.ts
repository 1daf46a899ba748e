import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { attempt, reasonOf, UsageError } from "../usage-error";
import type { Jdk } from "./jdk";

/** The probe's sources. The build copies them so that they lie beside the bin as well. */
export const PROBE_SOURCES = fileURLToPath(new URL("./probe", import.meta.url));

/** A JVM that lives for a second or two starts fastest this way, and writes no statistics file. */
export const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

/** All that a student's code may see of the environment. Windows cannot open sockets without SystemRoot. */
export const SCRUBBED_ENV = { LC_ALL: "C.UTF-8", SystemRoot: process.env.SystemRoot };

/** What the submissions of one command share: a JDK, a scratch folder, and the compiled probe. */
export interface Workshop {
  readonly jdk: Jdk;
  readonly folder: string;
  readonly probeClasses: string;
  /** Aborts when the command is interrupted. */
  readonly signal: AbortSignal;
}

/** Lends a workshop to `work`, and removes its folder afterwards, come what may. */
export async function withWorkshop<T>(
  jdk: Jdk,
  signal: AbortSignal,
  work: (workshop: Workshop) => Promise<T>,
): Promise<T> {
  const folder = attempt(`make a scratch folder in ${tmpdir()}`, () =>
    mkdtempSync(join(tmpdir(), "course-games-")),
  );
  const remove = (): void => removeFolder(folder);
  process.once("exit", remove);
  try {
    const probeClasses = join(folder, "probe");
    await compileProbe(jdk, probeClasses);
    return await work({ jdk, folder, probeClasses, signal });
  } finally {
    process.off("exit", remove);
    remove();
  }
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch (error) {
    // A student's code may have locked its folder, which must not cost anyone a report.
    console.error(`warning: cannot remove ${folder}: ${reasonOf(error)}.`);
  }
}

async function compileProbe(jdk: Jdk, target: string): Promise<void> {
  const flags = [...QUICK_START.map((flag) => `-J${flag}`), "-proc:none", "-XDstringConcat=inline"];
  try {
    await promisify(execFile)(jdk.javac, [...flags, "-d", target, ...readdirSync(PROBE_SOURCES)], {
      cwd: PROBE_SOURCES,
      env: SCRUBBED_ENV,
    });
  } catch (error) {
    throw new UsageError(`The compiler of JDK ${jdk.version} does not work: ${reasonOf(error)}`);
  }
}
