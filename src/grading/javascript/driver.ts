import type { Call, Step } from "../engine/step";
import { type Member, NO_WATCH, type Watch } from "../mole/subject";
import { membersOf, moleState, setField, withWatched } from "./mole-object";
import { type Instance, safely } from "./objects";
import {
  arrange,
  holdsOtherPrizes,
  slicesOf,
  slicesState,
  spinState,
  withLandings,
} from "./wheel-object";

/** The state keeps this many of the games that a program makes. */
const MAX_GAMES_SEEN = 100;
/** An endless loop of calls must not fill the memory with their record. */
const MAX_CALLS = 1000;

/** The solution lacks what the grader wants to call. */
export class Missing extends Error {
  constructor(what: string) {
    super(`not found: ${what}`);
  }
}

/** Calls a method, if the object has it. */
export function invoke(object: Instance, name: string, args: readonly unknown[]): unknown {
  const method = object[name];
  if (typeof method !== "function") throw new Missing(`${name}()`);
  return method.apply(object, args);
}

/** Does to JavaScript objects what the checks ask, in the grader's own process or in the runner. */
export class GameDriver {
  readonly #isWheel: boolean;
  readonly #watch: Watch;
  #games: Instance[] = [];
  #focus: Instance | undefined;
  #calls: Call[] = [];
  #slices: unknown[] | undefined;
  #spin: Step["spin"];

  constructor(game: string, watch: Watch = NO_WATCH) {
    this.#isWheel = game === "wheel";
    this.#watch = watch;
  }

  get #game(): Instance {
    return this.#games[0] ?? {};
  }

  /** Hears of a game that the program has made. */
  see(game: Instance): void {
    if (this.#games.length === MAX_GAMES_SEEN) return;
    if (!this.#focus) this.#games.push(game);
    this.#watched(game);
  }

  /** Makes a game, or the one at this index of those seen, the only one that is read and set. */
  focus(game: Instance | number): void {
    this.#focus = typeof game === "number" ? this.#games[game] : game;
    // A method such as `whack = (x, y) => {}` did not exist yet when the game was first seen.
    this.#games = this.#focus ? [this.#watched(this.#focus)] : [];
  }

  /** A constructor that declares no parameter, and whose wheel has other prizes, cannot take any. */
  requirePrizes(prizes: readonly number[], parameters: number): void {
    if (prizes.length > 0 && parameters === 0 && holdsOtherPrizes(this.#game, prizes)) {
      throw new Missing("a constructor that takes prizes");
    }
  }

  call(method: string, args: readonly number[]): unknown {
    const returned = invoke(this.#game, method, args);
    if (method === "spinWheel") this.#spin = safely(() => spinState(this.#game, returned));
    return returned;
  }

  set(field: string, value: number | string, at: readonly number[]): boolean {
    return setField(this.#game, field, value, at);
  }

  arrange(order: readonly number[]): void {
    arrange(this.#game, order);
  }

  /** The wheel, made to land on these indexes. */
  scripted(landings: readonly number[], positions: readonly string[]): Instance {
    return withLandings(this.#game, landings, positions, (call) => this.#note(call));
  }

  members(className: string, parameters: number): Member[] {
    return [...membersOf(this.#game), { kind: "constructor", name: className, shape: parameters }];
  }

  /** The state now, and the calls since this was last asked. */
  take(): Pick<Step, "state" | "formerSlices" | "spin" | "calls"> {
    const calls = this.#calls.splice(0);
    if (!this.#isWheel) return { state: safely(() => this.#games.map(moleState)), calls };
    const formerSlices = safely(() => slicesState(this.#slices));
    this.#slices = safely(() => slicesOf(this.#game)?.slice());
    const spin = this.#spin;
    this.#spin = undefined;
    return { state: safely(() => slicesState(this.#slices)), formerSlices, spin, calls };
  }

  #watched(game: Instance): Instance {
    const isOwn = (): boolean => (this.#focus ?? game) === game;
    return withWatched(game, this.#watch, (call) => this.#note({ ...call, isOwn: isOwn() }));
  }

  #note(call: Call): void {
    if (this.#calls.length < MAX_CALLS) this.#calls.push(call);
  }
}
