import { Console } from "node:console";
import { cryptoFor } from "./chance";
import type { ScriptRun } from "./run";

/** The parts of `process` that a program gets as they are. */
const { arch, cwd, hrtime, memoryUsage, nextTick, pid, platform, uptime, version, versions } =
  process;

/** The globals of a terminal program, and a browser's dialogs, all bound to one run. */
export function globalsFor(run: ScriptRun, global: typeof globalThis, entry: string) {
  const { terminal, clock, chance } = run;
  const { stdin, stdout } = terminal;

  const log = new Console({ stdout: stdout as never, ignoreErrors: false, colorMode: false });
  const own = Object.assign(run.events, {
    ...{ arch, cwd, hrtime, memoryUsage, nextTick, pid, platform, uptime, version, versions },
    stdin,
    stdout,
    stderr: stdout,
    argv: [process.execPath, entry],
    env: {},
    openStdin: () => stdin.resume(),
    exit: (status = 0): never => run.exit(status),
  });
  global.Math.random = () => chance.nextDouble();
  global.Atomics.wait = (_array, _index, _value, millis = 0) => {
    clock.elapsed += millis;
    return "timed-out";
  };
  return {
    ...{ Buffer, URL, TextDecoder, TextEncoder, AbortController },
    crypto: cryptoFor(chance).webcrypto,
    ...{ queueMicrotask, structuredClone, ...clock.timers },
    global,
    console: log,
    process: own,
    performance: { now: () => ++clock.elapsed },
    Date: new Proxy(global.Date, {
      construct: (real, args, target) =>
        Reflect.construct(real, args.length > 0 ? args : [clock.now()], target),
      get: (real, key) => (key === "now" ? clock.now : Reflect.get(real, key)),
    }),
    alert: (text: unknown = "") => log.log(`${text}`),
    prompt: (text?: unknown, fallback = "") => terminal.askNow(text) || fallback,
    confirm: (text: unknown) => !/^n/i.test(terminal.askNow(`${text} (y/n) `)),
  };
}

export type Globals = ReturnType<typeof globalsFor>;
