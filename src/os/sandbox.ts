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
  if (process.platform !== "linux")
    return "it needs Linux with bubblewrap, which a virtual machine, or WSL 2 on Windows, can give you";
  const bwrap = onPath("bwrap")[0];
  if (bwrap === undefined)
    return "bubblewrap (bwrap) is not installed. On Debian or Ubuntu, run: sudo apt-get install bubblewrap";

  // Distributions keep a JDK's settings under /etc.
  const settings = readdirSync("/etc").filter((name) =>
    /^(?:java|crypto-policies|ld\.so\.cache)/.test(name),
  );
  const shared = [...SYSTEM, ...runtime, ...settings.map((name) => join("/etc", name))];

  const wrap = (binds: readonly string[], hasSize: boolean): [string, ...string[]] => [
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
  const options = { encoding: "utf8", env: {}, cwd: "/", uid, gid: uid } as const;
  const tried = (hasSize: boolean) => ({
    ...spawnSync(bwrap, [...wrap([], hasSize).slice(1), ...trial], options),
    hasSize,
  });
  // One that is setuid, or older than 0.7, cannot limit the folder. Each file is still limited.
  const first = tried(true);
  const { status, error, stderr, hasSize } = first.status === 0 ? first : tried(false);
  if (status === 0) return (probe) => wrap(["--ro-bind", probe, "/probe"], hasSize);
  const said = error ? reasonOf(error) : stderr.trim();
  const isBlocked =
    /namespace|uid map|RTM_NEWADDR|not permitted|permission denied/i.test(said) && !error;
  return `bubblewrap does not work here (${said})${isBlocked ? `. ${REMEDY}` : ""}`;
}
