import { isObject } from "../../../games/validate";
import type { Terminal } from "./terminal";

interface Options {
  readonly limit?: unknown;
  readonly limitMessage?: string;
  readonly defaultInput?: string;
  readonly prompt?: string;
  readonly cancel?: unknown;
}

function isWithin(limit: unknown, text: string): boolean {
  if (typeof limit === "function") return Boolean(limit(text));
  if (Array.isArray(limit)) return limit.some((each) => isWithin(each, text));
  if (isObject(limit)) return (limit as unknown as RegExp).test(text);
  return limit === undefined || `${limit}`.toLowerCase() === text.toLowerCase();
}

/** The package readline-sync. A key is the first character of a typed line. */
export function readlineSync(terminal: Terminal): object {
  let defaults: Options = {};

  const question = (prompt?: unknown, options?: Options): string => {
    const {
      limit,
      limitMessage = "Input another, please.",
      defaultInput = "",
    } = { ...defaults, ...options };
    while (true) {
      const text = terminal.askNow(prompt).trim() || defaultInput;
      if (isWithin(limit, text)) return text;
      terminal.keyboard.print(`${limitMessage}\n`);
    }
  };

  const number =
    (parse: (text: string) => number) =>
    (prompt?: unknown, options?: Options): number => {
      const limit = (text: string): boolean => !Number.isNaN(parse(text));
      return parse(
        question(prompt, { limitMessage: "Input valid number, please.", ...options, limit }),
      );
    };

  const keyIn = (prompt?: unknown, { limit = "" }: Options = {}): string => {
    // "$<1-5>" stands for the keys from 1 to 5.
    const keys = [limit]
      .flat()
      .join("")
      .replace(/[\\\]^]/g, "\\$&")
      .replace(/\$<(.-.)>/g, "$1");
    const allowed = new RegExp(keys ? `[${keys}]` : ".", "i");
    for (let line = terminal.askNow(prompt); ; line = terminal.askNow()) {
      const key = allowed.exec(line)?.[0];
      if (key) return key;
    }
  };

  const yesOrNo =
    (limit: string) =>
    (prompt = "Are you sure?"): boolean | "" => {
      const key = keyIn(`${prompt.replace(/\s*:?\s*$/, "")} [y/n]: `, { limit });
      return /[yn]/i.test(key) ? /y/i.test(key) : "";
    };

  return {
    question,
    questionInt: number((text) => Number.parseInt(text, 10)),
    questionFloat: number(Number.parseFloat),
    prompt: (options?: Options) => question(options?.prompt ?? defaults.prompt ?? "> ", options),
    keyIn,
    keyInYN: yesOrNo(""),
    keyInYNStrict: yesOrNo("yn"),
    keyInPause: (prompt = "Continue...") => void terminal.askNow(`${prompt} (Hit any key)`),
    keyInSelect(items: readonly unknown[], prompt = "Choose one from list", options?: Options) {
      const keys = [...items.keys()].map((index) => (index + 1).toString(36));
      const menu = items.map((item, index) => `[${keys[index]}] ${item}\n`).join("");
      const cancel = options?.cancel === false ? "" : "0";
      const text = `\n${menu}${cancel && "[0] CANCEL\n"}\n${prompt}: `;
      return keys.indexOf(keyIn(text, { limit: [...keys, cancel] }).toLowerCase());
    },
    setDefaultOptions(options: Options) {
      defaults = { ...defaults, ...options };
    },
  };
}
