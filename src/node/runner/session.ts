import type { Call, Step } from "../../grading/engine/subject";
import {
  membersOf,
  moleState,
  type Watch,
  withWatched,
} from "../../grading/javascript/mole-object";
import { type Instance, safely } from "../../grading/javascript/objects";
import { ignoresPrizes, wheelState, withLandings } from "../../grading/javascript/wheel-object";
import type { Member } from "../../grading/mole/subject";
import { isObject } from "../../validate";
import type { Modules } from "../modules";
import { LoadedProgram } from "./program";
import type { ScriptRun } from "./run";

/** The state keeps this many of the games that a program makes. */
const MAX_GAMES_SEEN = 100;
/** An endless loop of calls must not fill the memory with their record. */
const MAX_CALLS = 1000;
/** Enter, for a file that asks something before it declares its class. */
const WHILE_LOADING = Array<string>(5).fill("");

type Class = new (...args: unknown[]) => Instance;

/** One fresh run of a submission, and the things that the grader can do with it. */
export class Session {
  readonly run: ScriptRun;
  readonly #modules: Modules;
  #watch: Watch;
  #program: LoadedProgram | undefined;
  #games: Instance[] = [];
  #focus: Instance | undefined;
  #calls: Call[] = [];

  constructor(modules: Modules, watch: Watch, run: ScriptRun) {
    this.#modules = modules;
    this.#watch = watch;
    this.run = run;
  }

  main(typed: readonly string[]): Promise<void> {
    const program = this.#loadable(true);
    return this.run.start(() => program.load(this.#modules.entry), typed, true);
  }

  /** Loads the files without playing, and makes one game. */
  async create(args: readonly unknown[]): Promise<void> {
    const { core, entry, game, className } = this.#modules;
    const program = this.#loadable(false);
    await this.run.start(
      () => program.load(core, game === "wheel" ? entry : undefined),
      WHILE_LOADING,
    );
    const Game = program.defined.core as Class | undefined;
    // Once the class is there, a failure further down the file is a matter for `main`.
    if (Game === undefined && this.run.ending !== "returned") return;
    this.run.takePause();
    await this.run.start(() => {
      if (typeof Game !== "function") this.run.stop("missing", `not found: class ${className}`);
      this.#games = [new Game(...args)];
      this.focus(0);
    });
  }

  #loadable(isMain: boolean): LoadedProgram {
    this.#program = new LoadedProgram(this.#modules, this.run, isMain, (game) => {
      if (!isObject(game) || this.#games.length === MAX_GAMES_SEEN) return;
      if (!this.#focus) this.#games.push(game);
      this.#observe(game);
    });
    return this.#program;
  }

  #observe(game: Instance): void {
    withWatched(game, this.#watch, (call) =>
      this.#note({ ...call, isOwn: (this.#focus ?? game) === game }),
    );
  }

  #note(call: Call): void {
    if (this.#calls.length < MAX_CALLS) this.#calls.push(call);
  }

  get game(): Instance {
    return this.#games[0] ?? {};
  }

  focus(index: number): void {
    this.#focus = this.#games[index];
    this.#games = this.#games.slice(index, index + 1);
    // Methods that are fields did not exist yet when the game was first seen.
    this.#observe(this.game);
  }

  call(name: string, args: readonly number[]): Promise<void> {
    return this.run.start(() => this.#invoke(this.game, name, args));
  }

  #invoke(object: Instance, name: string, args: readonly unknown[]): unknown {
    const method = object[name];
    if (typeof method !== "function") this.run.stop("missing", `not found: ${name}()`);
    return method.apply(object, args);
  }

  /** `play` may be a function, a static method, or a method of a game that is made for the wheel. */
  play(landings: readonly number[]): Promise<void> {
    this.#watch = [["spinWheel"], []];
    const wheel = withLandings(this.game, landings, (call) => this.#note(call));
    const driver = this.#program?.defined.driver as (Class & Instance) | undefined;
    return this.run.start(() => {
      if (driver?.name === "play") return this.#invoke({ play: driver }, "play", [wheel]);
      const needsObject = typeof driver === "function" && !("play" in driver);
      return this.#invoke(needsObject ? new driver(wheel) : (driver ?? {}), "play", [wheel]);
    });
  }

  /** Whether the constructor declares no parameter, and its wheel has other prizes than it was given. */
  lacksPrizes(prizes: readonly number[]): boolean {
    const Game = this.#program?.defined.core as Class | undefined;
    return (
      Game?.length === 0 &&
      ignoresPrizes(
        safely(() => wheelState(this.game)),
        prizes,
      )
    );
  }

  members(): Member[] {
    return [
      ...membersOf(this.game),
      { kind: "constructor", name: this.#modules.className, shape: 2 },
    ];
  }

  /** What has happened since the last step. */
  takeStep(): Step {
    const state = safely(() =>
      this.#modules.game === "wheel"
        ? wheelState(this.game)
        : this.#games.map((game) => moleState(game, membersOf(game))),
    );
    return { ...this.run.takePause(), state, calls: this.#calls.splice(0) };
  }
}
