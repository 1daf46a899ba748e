import { GameError } from "./errors";

/**
 * Gives an object a field that comparisons and logs ignore, such as a game's generator. The
 * rest of a game's state is in ordinary fields, because `#private` ones fail behind a proxy.
 */
export function defineNonEnumerable(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, configurable: true });
}

/** Stands in for such a field in a copy that was made without it, as by lodash's `cloneDeep`. */
export function refuseCopy(): never {
  throw new GameError(
    "invalid-rng",
    "This copy of a game is incomplete. Copy a wheel or a mole game with clone(), and make a new dice game.",
  );
}
