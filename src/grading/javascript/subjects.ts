import { isObject, refuse } from "../../games/validate";
import type { DiceSubject } from "../dice/subject";
import { type Step, textOf } from "../engine/step";
import { withRemark } from "../engine/transcript";
import type { MoleSubject, Watch } from "../mole/subject";
import type { WheelSubject } from "../wheel/subject";
import { GameDriver, Missing } from "./driver";
import { describeError, placeOf, returnedValue } from "./objects";
import type { DiceSolution, MoleSolution, WheelSolution } from "./solution";

/** The grader's own frames are further down a stack, so the first in a real file is the solution's. */
const isOwnFile = (file: string): boolean => !/^node:|node_modules|<anonymous>/.test(file);

/** Runs a solution's code in this process, and reports on it as every Subject does. */
class Runner {
  driver: GameDriver;
  readonly #game: string;
  readonly #solution: Pick<DiceSolution, "printed">;

  constructor(game: string, solution: Pick<DiceSolution, "printed">) {
    this.#game = game;
    this.#solution = solution;
    this.driver = new GameDriver(game);
  }

  async run(code: () => unknown): Promise<Step> {
    // What was logged before is not this run's.
    this.#output();
    let end: Pick<Step, "ending" | "detail" | "returned">;
    try {
      end = { ending: "returned", detail: "", returned: returnedValue(await code()) };
    } catch (error) {
      // An imported solution's report has no files, so its line is named with the error.
      const place = placeOf(error, isOwnFile);
      const detail = describeError(error) + (place ? ` (at ${place})` : "");
      end =
        error instanceof Missing
          ? { ending: "missing", detail: error.message, returned: undefined }
          : { ending: "threw", detail, returned: undefined };
    }
    return { ...end, output: this.#output(), ...this.driver.take() };
  }

  /** Runs an adapter's `create`. Making no object at all is the adapter's mistake, not a student's. */
  async create(make: () => unknown, watch?: Watch): Promise<Step> {
    this.driver = new GameDriver(this.#game, watch);
    let made: unknown;
    const step = await this.run(async () => {
      made = await make();
      if (isObject(made)) this.driver.focus(made);
    });
    const isUsable = step.ending !== "returned" || isObject(made);
    return isUsable ? step : refuse("The result of create()", "an object", made);
  }

  /** Runs an adapter's `play`. Giving a result and no text is the adapter's mistake too. */
  async play(code: () => unknown): Promise<Step> {
    const step = await this.run(code);
    if (!isObject(step.returned) || step.output.trim() !== "") return step;
    const allowed = "the game's text (call format on a result, or give printed)";
    return refuse("The result of play()", allowed, step.returned);
  }

  #output(): string {
    const text = this.#solution.printed ? this.#solution.printed() : "";
    return typeof text === "string" ? text : refuse("The result of printed()", "a string", text);
  }
}

export function diceSubject(solution: DiceSolution): DiceSubject {
  const runner = new Runner("dice", solution);
  return {
    language: "JavaScript",
    parts: { core: true },
    async rounds([wager]) {
      const step = await runner.play(() => solution.play(Number(wager)));
      return [{ ...step, screen: withRemark("", `grader calls: play(${wager})`) + textOf(step) }];
    },
  };
}

export function wheelSubject(solution: WheelSolution): WheelSubject {
  const runner = new Runner("wheel", solution);
  return {
    language: "JavaScript",
    parts: solution.play ? { core: true, driver: true } : { core: true },
    async create(prizes) {
      const made = await runner.create(() =>
        prizes ? solution.create([...prizes]) : solution.create(),
      );
      if (!prizes || made.ending !== "returned") return made;
      return runner.run(() => runner.driver.requirePrizes(prizes, solution.create.length));
    },
    call: (method, ...args) => runner.run(() => runner.driver.call(method, args)),
    arrange: (order) => runner.run(() => runner.driver.arrange(order)),
    play: (...script) => runner.play(() => solution.play?.(runner.driver.scripted(...script))),
  };
}

export function moleSubject(solution: MoleSolution): MoleSubject {
  const runner = new Runner("mole", solution);
  const create = (args: readonly number[], watch?: Watch): Promise<Step> =>
    runner.create(() => solution.create(...(args as [number, number])), watch);
  return {
    language: "JavaScript",
    parts: { core: true },
    async members() {
      const { ending } = await create([50, 10]);
      return ending === "returned" ? runner.driver.members("WhackAMole", 2) : undefined;
    },
    create,
    call: (method, ...args) => runner.run(() => runner.driver.call(method, args)),
    set: (field, value, ...at) => runner.run(() => runner.driver.set(field, value, at)),
  };
}
