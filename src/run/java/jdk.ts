import { execFile } from "node:child_process";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { CliError } from "../../os/cli-error";
import { EXE, onPath } from "../../os/programs";
import { findSandbox, type Sandbox } from "../../os/sandbox";
import type { Environment } from "../environment";

interface Jdk {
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
    const { home, version, said } = fromReleaseFile(launcher) ?? (await fromJava(launcher));
    if (home === undefined || version === undefined) {
      rejected.push(`${launcher} does not start. It said: ${said?.trim() || "nothing"}\n`);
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

interface Installation {
  readonly home: string | undefined;
  readonly version: string | undefined;
  readonly said?: string;
}

/** A JDK's own launcher has a `release` file in the folder above. Reading that spares starting a JVM. */
function fromReleaseFile(launcher: string): Installation | undefined {
  const home = dirname(dirname(realpathSync(launcher)));
  const file = join(home, "release");
  const text = statSync(file, { throwIfNoEntry: false })?.isFile()
    ? readFileSync(file, "utf8")
    : "";
  const version = /^JAVA_VERSION="(.+)"/m.exec(text)?.[1];
  return version ? { home, version } : undefined;
}

/** A version manager's shim has none, so Java is asked where it lives. */
async function fromJava(launcher: string): Promise<Installation> {
  // Windows would otherwise print an accented folder in the console's code page.
  const encodings = ["-Dstderr.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8"];
  const args = [
    ...encodings,
    "-XX:-UsePerfData",
    "-XX:TieredStopAtLevel=1",
    "-XshowSettings:properties",
    "-version",
  ];
  const said = await new Promise<string>((done) =>
    execFile(launcher, args, (_error, stdout, stderr) => done(stdout + stderr)),
  );
  const property = (name: string) => new RegExp(`java\\.${name} = (.*)`).exec(said)?.[1]?.trim();
  return { home: property("home"), version: property("version"), said };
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
