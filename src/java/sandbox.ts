import { spawnSync } from "node:child_process";
import { readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { reasonOf } from "../system/cli-error";
import { type Jdk, onPath } from "./jdk";

const SANDBOX_LIMITS = { fileMegabytes: 16, folderMegabytes: 64 } as const;

/** Where the student's code finds itself. The probe's classes are at `../probe`. */
export const SANDBOX_FOLDER = "/work";

/** The words that put a command in the sandbox, given the folder with the probe's classes. */
export type Sandbox = (probe: string) => [string, ...string[]];

/** Only the system's programs and libraries: /usr/src and /usr/local may hold people's work. */
const SYSTEM = ["/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64"];

/** The sandbox, if bubblewrap can run this JDK here, or else the reason why not. */
export function findSandbox(jdk: Jdk, uid: number | undefined): Sandbox | string {
  if (process.platform !== "linux") return "it needs Linux";
  const bwrap = onPath("bwrap")[0];
  if (bwrap === undefined) return "bubblewrap (bwrap) is not installed";
  const java = realpathSync(jdk.java);
  const home = dirname(dirname(java));
  // Distributions keep a JDK's settings under /etc.
  const settings = readdirSync("/etc").filter((name) =>
    /^(?:java|crypto-policies|ld\.so\.cache)/.test(name),
  );
  const shared = [...SYSTEM, home, ...settings.map((name) => join("/etc", name))];
  // Releases before 0.7 cannot limit the folder, but each file is still limited.
  const hasSize = spawnSync(bwrap, ["--help"], { encoding: "utf8" }).stdout?.includes("--size");

  const wrap = (binds: readonly string[]): [string, ...string[]] => [
    bwrap,
    ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...shared.flatMap((path) => ["--ro-bind-try", path, path]),
    ...binds,
    ...["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"],
    ...(hasSize ? ["--size", `${SANDBOX_LIMITS.folderMegabytes * 2 ** 20}`] : []),
    ...["--tmpfs", SANDBOX_FOLDER, "--chdir", SANDBOX_FOLDER, "--remount-ro", "/"],
    // The limit is in blocks of 512 bytes.
    ...["/bin/sh", "-c", `ulimit -f ${SANDBOX_LIMITS.fileMegabytes * 2048} && exec "$@"`, "sh"],
  ];
  const [program, ...args] = [...wrap([]), java, "-Xinternalversion"];
  const trial = spawnSync(program as string, args, {
    encoding: "utf8",
    env: {},
    cwd: "/",
    uid,
    gid: uid,
  });
  if (trial.status === 0) return (probe) => wrap(["--ro-bind", probe, "/probe"]);
  return `bubblewrap does not work here (${trial.error ? reasonOf(trial.error) : trial.stderr.trim()})`;
}
