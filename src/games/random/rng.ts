import { GameError } from "../errors";
import { describe, refuse } from "../validate";

/**
 * A source of chance: an object with `nextInt`, or a function that answers a number in [0, 1), as
 * `Math.random` does. [The manual](../../../docs/library.md#chance) compares the kinds.
 *
 * @example
 * ```ts
 * import { DiceGame, type Rng } from "@course/games";
 *
 * const highest: Rng = { nextInt: (bound) => bound - 1 };
 * console.log(new DiceGame({ rng: highest }).play(10).sum);
 * // → 12
 * ```
 */
export type Rng =
  | {
      /** Answers a whole number from 0 to `bound - 1`. */
      nextInt(bound: number): number;
    }
  | (() => number);

/** The option that every game takes. */
export interface RngOptions {
  /** The generator to inject, which is the game's only source of chance. Defaults to `Math.random`. */
  readonly rng?: Rng | undefined;
}

/** Draws a whole number from 0 to `bound - 1`. */
export type Draw = (bound: number) => number;

const LOST_IN_COPY =
  "This copy of a game has no generator. Copy a wheel or a mole game with clone(), and make a new dice game.";

/** Draws from a game's generator. A deep copy of a game, as lodash's `cloneDeep` makes, has none. */
export function nextInt(generator: Draw | undefined, bound: number): number {
  try {
    if (generator === undefined) throw new GameError("invalid-rng", LOST_IN_COPY);
    const answer = generator(bound);
    // The usual case is spelled out, which keeps a whole round small enough to be inlined.
    return Number.isInteger(answer) && answer >= 0 && answer < bound
      ? answer
      : refuseAnswer(answer, bound);
  } catch (cause) {
    throw asGameError(cause);
  }
}

/**
 * Gives a game its `_generator`, which comparisons and logs ignore. It is no `#private` field,
 * because those fail behind a proxy.
 */
export function setGenerator(game: object, generator: Draw): void {
  Object.defineProperty(game, "_generator", { value: generator, configurable: true });
}

/** Either kind of RNG, as one function. */
export function drawFrom(rng: Rng = () => Math.random()): Draw {
  if (typeof rng === "function") return (bound) => Math.floor(requireFraction(rng()) * bound);
  if (typeof rng?.nextInt === "function") return (bound) => rng.nextInt(bound);
  return refuse("rng", "a function or an object with nextInt(bound)", rng, "invalid-rng");
}

function refuseAnswer(answer: unknown, bound: number): never {
  return refuse("The RNG's answer", `a whole number from 0 to ${bound - 1}`, answer, "invalid-rng");
}

function asGameError(cause: unknown): GameError {
  if (cause instanceof GameError) return cause;
  const reason = cause instanceof Error ? cause.message : describe(cause);
  return new GameError("invalid-rng", `The RNG failed: ${reason}`, { cause });
}

function requireFraction(answer: unknown): number {
  if (typeof answer === "number" && answer >= 0 && answer < 1) return answer;
  return refuse("The RNG's answer", "at least 0 and below 1", answer, "invalid-rng");
}
