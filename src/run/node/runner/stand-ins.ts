import * as fs from "node:fs";
import type { STAND_INS } from "../modules";
import { cryptoFor } from "./chance";
import type { Globals } from "./globals";
import { inquirer, inquirerPrompts } from "./inquirer";
import { readlineSync } from "./readline-sync";
import type { ScriptRun } from "./run";

const TEXT_COLORS = [
  "black",
  "red",
  "green",
  "yellow",
  "blue",
  "magenta",
  "cyan",
  "white",
  "gray",
  "grey",
];
const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
/** What `colors` adds to every string. */
const STRING_STYLES = [
  ...TEXT_COLORS.flatMap((color) => [
    color,
    ...["bg", "bright", "bgBright"].map((start) => start + capital(color)),
  ]),
  ..."reset bold dim italic underline inverse hidden strikethrough rainbow zebra america random".split(
    " ",
  ),
];

/** Any chain of styles, which leaves its text plain. `hex("#f00")` and its like give a style. */
function unstyled(): unknown {
  const style: unknown = new Proxy((...parts: unknown[]) => parts.join(" "), {
    get(_, name) {
      if (typeof name === "symbol" || name === "then") return undefined;
      return /^(?:bg)?(?:hex|rgb|keyword|ansi256)$/i.test(name) ? () => style : style;
    },
  });
  return style;
}

/** A package that the grader lacks. Any chain of calls on it does nothing but call `onUse`. */
export function absentPackage(onUse: () => unknown): unknown {
  const use = (): object => {
    onUse();
    return absent;
  };
  const absent: object = new Proxy(Object.bind(null), {
    get: (_, name) => (name === "then" ? undefined : absent),
    apply: use,
    construct: use,
  });
  return absent;
}

/** `fs`, with the terminal's descriptors led to the run. */
function filesFor(run: ScriptRun): object {
  const { terminal } = run;
  const refusing =
    (real: (...args: never[]) => unknown) =>
    (file: unknown, ...rest: unknown[]): unknown =>
      /^(?:0|\/dev\/(?:stdin|tty))$/.test(`${file}`)
        ? run.refuse(`it reads its input with ${real.name}`)
        : Reflect.apply(real, fs, [file, ...rest]);
  let unread = Buffer.alloc(0);
  return {
    ...fs,
    readFile: refusing(fs.readFile),
    readFileSync: refusing(fs.readFileSync),
    openSync: refusing(fs.openSync),
    createReadStream: refusing(fs.createReadStream),
    readSync(fd: number, into: Buffer, ...rest: [number?, number?]): number {
      if (fd !== 0) return Reflect.apply(fs.readSync, fs, [fd, into, ...rest]);
      if (unread.length === 0) unread = Buffer.from(`${terminal.askNow()}\n`);
      const [offset = 0, length = into.length] = typeof rest[0] === "number" ? rest : [];
      const count = unread.copy(into, offset, 0, length);
      unread = unread.subarray(count);
      return count;
    },
    writeSync: (fd: number, text: unknown, ...rest: unknown[]): unknown =>
      fd > 2 ? Reflect.apply(fs.writeSync, fs, [fd, text, ...rest]) : terminal.stdout.write(text),
  };
}

/** Makes each module that would touch the real terminal, clock or random numbers, or need installing. */
export function standInsFor(
  run: ScriptRun,
  globals: Globals,
): Record<(typeof STAND_INS)[number], () => unknown> {
  const { terminal, clock } = run;
  return {
    console: () => globals.console,
    crypto: () => Object.setPrototypeOf(cryptoFor(run.chance), require("node:crypto")),
    process: () => globals.process,
    fs: () => filesFor(run),
    module: () => ({ createRequire() {} }),
    perf_hooks: () => ({ performance: globals.performance }),
    readline: () => terminal.readline("callbacks"),
    "readline/promises": () => terminal.readline("promises"),
    timers: () => clock.timers,
    "timers/promises": () => ({
      setTimeout: clock.sleep,
      setImmediate: (value: unknown) => clock.sleep(0, value),
    }),
    inquirer: () => inquirer(terminal),
    "@inquirer/prompts": () => inquirerPrompts(terminal),
    "readline-sync": () => readlineSync(terminal),
    "prompt-sync": () => () =>
      Object.assign(
        (text: unknown, fallback: unknown) =>
          terminal.askNow(text) || (typeof fallback === "string" ? fallback : ""),
        { hide: (text: unknown) => terminal.askNow(text) },
      ),
    chalk: unstyled,
    "colors/safe": unstyled,
    colors() {
      for (const name of STRING_STYLES) {
        Object.defineProperty(globals.global.String.prototype, name, {
          get: String.prototype.toString,
          configurable: true,
        });
      }
      return unstyled();
    },
  };
}
