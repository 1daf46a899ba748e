import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { UsageError } from "../usage-error";

export interface Jdk {
  readonly java: string;
  readonly version: string;
}

const OLDEST = 17;
const EXE = process.platform === "win32" ? ".exe" : "";

const ADVICE = `Grading Java needs a JDK, version ${OLDEST} or later, in JAVA_HOME or on the PATH. To get one:
  Debian, Ubuntu   sudo apt-get install openjdk-17-jdk-headless
  macOS, Windows   https://adoptium.net
"course-games check" judges a program's output without Java.`;

/** The first usable JDK in `JAVA_HOME` or on the `PATH`. */
export async function findJdk(): Promise<Jdk> {
  const { JAVA_HOME, PATH = "" } = process.env;
  const folders = [...(JAVA_HOME ? [join(JAVA_HOME, "bin")] : []), ...PATH.split(delimiter)];
  const launchers = folders.filter(Boolean).map((folder) => join(folder, `java${EXE}`));
  const rejected: string[] = [];
  for (const launcher of new Set(launchers.filter((path) => existsSync(path)))) {
    // The launcher may be a link or a version manager's shim, so Java is asked where it lives.
    const settings = await settingsOf(launcher);
    const [home, version] = ["home", "version"].map((key) =>
      settings.match(`java\\.${key} = (.*)`)?.[1]?.trim(),
    );
    if (home === undefined || version === undefined) {
      rejected.push(`${launcher} does not start.`);
      continue;
    }
    const tool = (name: string): string => join(home, "bin", name + EXE);
    if (Number.parseInt(version, 10) < OLDEST) {
      rejected.push(`${launcher} is Java ${version}, which is too old.`);
    } else if (existsSync(tool("javac"))) return { java: tool("java"), version };
    else rejected.push(`${launcher} is only a JRE: it has no compiler.`);
  }
  throw new UsageError(`${rejected.join(" ") || "No Java was found."}\n${ADVICE}`);
}

function settingsOf(launcher: string): Promise<string> {
  const args = ["-XX:-UsePerfData", "-XshowSettings:properties", "-version"];
  return new Promise((resolve) =>
    execFile(launcher, args, (_error, _stdout, stderr) => resolve(stderr)),
  );
}
