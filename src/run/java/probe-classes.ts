import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { cached } from "../../os/cache";
import { CHILD_ENV, failedToStart } from "../../os/child-process";
import { attempt } from "../../os/cli-error";
import { type JavaEnvironment, JVM_FLAGS } from "./jdk";

/** The probe's sources. The build copies them so that they lie beside the bin as well. */
const PROBE_SOURCES = fileURLToPath(new URL("./probe", import.meta.url));

const JAVAC = [
  "-m",
  "jdk.compiler/com.sun.tools.javac.Main",
  "-XDstringConcat=inline",
  "-d",
  "probe",
];

/**
 * Puts the probe's classes into the scratch folder. Students' code gets only this copy, so it
 * cannot spoil the cached classes by writing where it finds them.
 */
export async function installProbe({ jdk, folder, signal }: JavaEnvironment): Promise<void> {
  const sources = readdirSync(PROBE_SOURCES).map((name) => join(PROBE_SOURCES, name));
  const target = join(folder, "probe", "coursegames");
  const compile = async (): Promise<string> => {
    const options = { cwd: folder, env: CHILD_ENV, signal };
    await promisify(execFile)(jdk.java, [...JVM_FLAGS, ...JAVAC, ...sources], options).catch(
      ({ stdout, stderr, message }) => {
        throw failedToStart("Java", `${stdout}${stderr}`.trim() || message);
      },
    );
    const read = (name: string): string[] => [name, readFileSync(join(target, name), "base64")];
    return JSON.stringify(readdirSync(target).map(read));
  };
  const key = JSON.stringify([jdk, JAVAC, sources.map((path) => readFileSync(path, "utf8"))]);
  const classes: [string, string][] = JSON.parse(await cached(key, compile));
  attempt(`write to ${folder}`, () => {
    mkdirSync(target, { recursive: true });
    for (const [name, bytes] of classes) writeFileSync(join(target, name), bytes, "base64");
  });
}
