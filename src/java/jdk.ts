import { execFile } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { CliError } from "../system/cli-error";
import type { Environment } from "../system/environment";
import { EXE, onPath } from "../system/programs";
import { findSandbox, type Sandbox } from "../system/sandbox";

export interface Jdk {
  readonly java: string;
  readonly version: string;
}

const OLDEST = 17;

const ADVICE = `Grading Java needs a JDK, version ${OLDEST} or later, in JAVA_HOME or on the PATH. To get one:
  Debian, Ubuntu   sudo apt-get install openjdk-17-jdk-headless
  macOS, Windows   https://adoptium.net
"course-games check" judges a program's output without Java.`;

/** The first usable JDK in `JAVA_HOME` or on the `PATH`. */
export async function findJdk(): Promise<Jdk> {
  const { JAVA_HOME } = process.env;
  const rejected: string[] = [];
  for (const launcher of onPath("java", JAVA_HOME && join(JAVA_HOME, "bin"))) {
    // The launcher may be a link or a version manager's shim, so Java is asked where it lives.
    const settings = await propertiesOf(launcher);
    const home = /java\.home = (.*)/.exec(settings)?.[1]?.trim();
    const version = /java\.version = (.*)/.exec(settings)?.[1]?.trim();
    if (home === undefined || version === undefined) {
      rejected.push(`${launcher} does not start. It said: ${settings.trim() || "nothing"}\n`);
      continue;
    }
    const tool = (name: string): string => join(home, "bin", name + EXE);
    if (Number.parseInt(version, 10) < OLDEST) {
      rejected.push(`${launcher} is Java ${version}, which is too old.`);
    } else if (existsSync(tool("javac"))) return { java: realpathSync(tool("java")), version };
    else rejected.push(`${launcher} is only a JRE: it has no compiler.`);
  }
  throw new CliError(`${rejected.join(" ") || "No Java was found."}\n${ADVICE}`);
}

function propertiesOf(launcher: string): Promise<string> {
  // Windows would otherwise print an accented folder in the console's code page.
  const encodings = ["-Dstderr.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8"];
  const args = [
    ...encodings,
    "-XX:-UsePerfData",
    "-XX:TieredStopAtLevel=1",
    "-XshowSettings:properties",
    "-version",
  ];
  return new Promise((done) =>
    execFile(launcher, args, (_error, stdout, stderr) => done(stdout + stderr)),
  );
}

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

export const findJavaSandbox = ({ java }: Jdk, uid?: number): Sandbox | string =>
  findSandbox([dirname(dirname(java))], [java, "-Xinternalversion"], uid);

export interface JavaEnvironment extends Environment {
  readonly jdk: Jdk;
}
