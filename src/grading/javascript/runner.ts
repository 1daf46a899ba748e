import { refuse } from "../../validate";
import type { Call, Step } from "../engine/subject";
import { describeError, returnedValue, safely } from "./objects";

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
      outcome = { ending: "returned", detail: "", returned: returnedValue(await code()) };
    } catch (error) {
      // The grader's own frames are further down the stack, so the first in a real file is the solution's.
      const detail = describeError(error, (file) => !/^node:|node_modules|<anonymous>/.test(file));
      outcome = { ending: "threw", detail, returned: undefined };
    }
    return { ...outcome, output: this.#output(), state: safely(this.state), calls: this.calls };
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
