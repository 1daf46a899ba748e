import type { Step } from "../../../grading/engine/step";
import { GameDriver, invoke, Missing } from "../../../grading/javascript/driver";
import type { Instance } from "../../../grading/javascript/objects";
import type { Watch } from "../../../grading/mole/subject";
import type { Modules } from "../modules";
import { LoadedProgram } from "./program";
import { ScriptRun } from "./run";

/** Enter, for a file that asks something before it declares its class. */
const WHILE_LOADING = Array<string>(5).fill("");

type Class = new (...args: unknown[]) => Instance;

/** One fresh copy of a submission, and the things that the grader can do with it. */
export class Session {
  readonly run: ScriptRun;
  readonly driver: GameDriver;
  readonly #modules: Modules;
  #program: LoadedProgram | undefined;

  constructor(modules: Modules, watch: Watch, seed: number, awaitLine: () => string | undefined) {
    const isOwnFile = (file: string): boolean => modules.files.some(({ path }) => path === file);
    this.run = new ScriptRun({ awaitLine, isOwnFile }, seed);
    this.driver = new GameDriver(modules.game, watch);
    this.#modules = modules;
  }

  main(typed: readonly string[]): Promise<void> {
    const program = new LoadedProgram(this.#modules, this.run, this.driver, true);
    this.run.printers.start(typed.join("\n"));
    return this.run.start("main", () => program.load(this.#modules.entry), typed);
  }

  /** Loads the files without playing, and makes one game. A wheel takes its numbers as one array. */
  async create(numbers: readonly number[]): Promise<void> {
    const { core, entry, game, className } = this.#modules;
    const isWheel = game === "wheel";
    const program = new LoadedProgram(this.#modules, this.run, this.driver, false);
    this.#program = program;
    await this.run.start("call", () => program.load(core, isWheel ? entry : core), WHILE_LOADING);
    const Game = program.defined.core as Class | undefined;
    // Once the class is there, a failure further down the file is a matter for `main`.
    if (Game === undefined && this.run.ending !== "returned") return;
    this.run.takeStep();
    await this.run.start("call", () => {
      if (typeof Game !== "function") throw new Missing(`class ${className}`);
      this.driver.focus(
        isWheel && numbers.length > 0 ? new Game([...numbers]) : new Game(...numbers),
      );
      if (isWheel) this.driver.requirePrizes(numbers, Game.length);
    });
  }

  /** `play` may be a function, a static method, or a method of a game that is made for the wheel. */
  play(landings: readonly number[], positions: readonly string[]): Promise<void> {
    const wheel = this.driver.scripted(landings, positions);
    const owner = this.#program?.defined.driver as (Class & Instance) | undefined;
    return this.run.start("play", () => {
      if (owner?.name === "play") return invoke({ play: owner }, "play", [wheel]);
      const needsObject = typeof owner === "function" && !("play" in owner);
      return invoke(needsObject ? new owner(wheel) : (owner ?? {}), "play", [wheel]);
    });
  }

  /** What has happened since the last step. */
  takeStep(): Step {
    return { ...this.run.takeStep(), ...this.driver.take() };
  }
}
