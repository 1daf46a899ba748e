import { describe, refuse } from "../../validate";
import type { Call, Step } from "../engine/subject";

/** Hands over what a solution has logged since the last call. */
type Printed = () => string;

/** Runs a solution's code, and reports on it as every Subject does. */
export class Runner {
  /** Reads the game under test as plain data. */
  state: () => unknown = () => undefined;
  calls: Call[] = [];
  readonly #printed: Printed;

  constructor(printed: Printed = () => "") {
    this.#printed = printed;
  }

  async run(code: () => unknown): Promise<Step> {
    // What was logged before is not this run's.
    this.#output();
    this.calls = [];
    let outcome: Pick<Step, "ending" | "detail" | "returned">;
    try {
      outcome = { ending: "returned", detail: "", returned: await code() };
    } catch (error) {
      const detail = error instanceof Error ? `${error.name}: ${error.message}` : describe(error);
      outcome = { ending: "threw", detail, returned: undefined };
    }
    const { returned } = outcome;
    const plain = ["string", "number", "boolean"].includes(typeof returned) ? returned : undefined;
    return {
      ...outcome,
      returned: plain,
      output: this.#output(),
      state: safely(this.state),
      calls: this.calls,
    };
  }

  /** Calls a method of an object, if it has one. */
  async call(
    object: Record<string, unknown>,
    method: string,
    args: readonly number[],
  ): Promise<Step> {
    const code = safely(() => object[method]);
    if (typeof code === "function") return this.run(() => code.apply(object, args));
    return this.missing(`${method}()`);
  }

  async missing(what: string): Promise<Step> {
    return {
      ...(await this.run(() => undefined)),
      ending: "missing",
      detail: `not found: ${what}`,
    };
  }

  #output(): string {
    const text = this.#printed();
    return typeof text === "string" ? text : refuse("The result of printed()", "a string", text);
  }
}

/** Reading a solution's state runs its getters, which may throw. */
export function safely<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The object, or one that stands in for a frozen one, with a method replaced. */
export function withMethod<T extends object>(object: T, name: string, value: unknown): T {
  const property = { value, configurable: true };
  return Reflect.defineProperty(object, name, property)
    ? object
    : Object.create(object, { [name]: property });
}
