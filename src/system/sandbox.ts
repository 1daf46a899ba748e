import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { reasonOf } from "./cli-error";
import { onPath } from "./programs";

const SANDBOX_LIMITS = { fileMegabytes: 16, folderMegabytes: 64 } as const;

/** The working folder inside the sandbox. The grader's helper files are at `../probe`. */
export const SANDBOX_FOLDER = "/work";

/** The words that put a command in the sandbox, given the folder with the helper files. */
export type Sandbox = (probe: string) => [string, ...string[]];

/** Only the system's programs and libraries: /usr/src and /usr/local may hold people's work. */
const SYSTEM = ["/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64"];

const REMEDY =
  "This system does not let it make user namespaces. On Ubuntu 24.04, give it an AppArmor profile: sudo apt-get install apparmor-profiles && sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo systemctl reload apparmor";

/**
 * The sandbox, or the reason why there is none. It shows the paths `runtime`, such as a JDK's folder,
 * and counts as working if the command `trial` succeeds in it.
 */
export function findSandbox(
  runtime: readonly string[],
  trial: readonly string[],
  uid?: number,
): Sandbox | string {
  if (process.platform !== "linux") return "it needs Linux";
  const bwrap = onPath("bwrap")[0];
  if (bwrap === undefined) return "bubblewrap (bwrap) is not installed";

  // Distributions keep a JDK's settings under /etc.
  const settings = readdirSync("/etc").filter((name) =>
    /^(?:java|crypto-policies|ld\.so\.cache)/.test(name),
  );
  const shared = [...SYSTEM, ...runtime, ...settings.map((name) => join("/etc", name))];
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
  const [, ...args] = [...wrap([]), ...trial];
  const options = { encoding: "utf8", env: {}, cwd: "/", uid, gid: uid } as const;
  const { status, error, stderr } = spawnSync(bwrap, args, options);
  if (status === 0) return (probe) => wrap(["--ro-bind", probe, "/probe"]);
  const said = error ? reasonOf(error) : stderr.trim();
  const isBlocked =
    /namespace|uid map|RTM_NEWADDR|not permitted|permission denied/i.test(said) && !error;
  return `bubblewrap does not work here (${said})${isBlocked ? `. ${REMEDY}` : ""}`;
}
