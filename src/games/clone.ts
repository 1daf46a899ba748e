import { type Draw, drawFrom, type RngOptions, setGenerator } from "./random/rng";
import { isObject, isPlainObject, requireKeys } from "./validate";

/** A copy with the same class and fields, so that a subclass keeps its own. */
export function cloneOf<T extends object>(original: T): T {
  const copy = Object.create(Object.getPrototypeOf(original));
  for (const key of Object.keys(original)) copy[key] = copyOf(original[key as keyof T]);
  return copy;
}

/** A game's clone, which draws from `generator` unless the options give it an RNG. */
export function cloneGame<T extends object>(game: T, generator: Draw, options?: RngOptions): T {
  if (options !== undefined) requireKeys("options", options, ["rng"]);
  const copy = cloneOf(game);
  setGenerator(copy, options?.rng === undefined ? generator : drawFrom(options.rng));
  return copy;
}

/** Data that can change is copied. Frozen data and instances of other classes are shared. */
function copyOf(value: unknown): unknown {
  if (!isObject(value) || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  if (value instanceof Set) return new Set(value);
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, copyOf(item)]));
  return isPlainObject(value) ? cloneOf(value) : value;
}
