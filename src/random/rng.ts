import { GameError } from "../errors";
import { describe, refuse, requireInteger } from "../validate";

/**
 * A source of chance: an object whose `nextInt(bound)` answers a whole number from 0 to
 * `bound - 1`, or a function that answers a number in [0, 1), as `Math.random` does.
 */
export type Rng = { nextInt(bound: number): number } | (() => number);

/** The option that every game takes. */
export interface RngOptions {
  /** The game's only source of chance. Defaults to `Math.random`. */
  readonly rng?: Rng | undefined;
}

/** Draws a whole number from 0 to `bound - 1`. */
export type Draw = (bound: number) => number;

/** Turns either kind of RNG into a `Draw` that refuses answers out of range. */
export function drawFrom(rng: Rng = () => Math.random()): Draw {
  if (typeof rng !== "function" && typeof rng?.nextInt !== "function") {
    refuse("rng", "a function or an object with nextInt(bound)", rng, "invalid-rng");
  }
  return (bound) => {
    try {
      if (typeof rng === "function") return Math.floor(requireFraction(rng()) * bound);
      return requireInteger("The RNG's answer", rng.nextInt(bound), 0, bound - 1, "invalid-rng");
    } catch (cause) {
      throw asGameError(cause);
    }
  };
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
