import { GameError, type GameErrorCode } from "./errors";

/** Java's `Integer.MAX_VALUE`. */
export const MAX_INT = 2_147_483_647;

const MAX_QUOTED = 40;

/** A short description of any value, which never runs the value's own code. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return isObject(value) ? "an object" : String(value);
}

/** Throws "`name` must be `allowed`, but got `value`." */
export function refuse(
  name: string,
  allowed: string,
  value: unknown,
  code: GameErrorCode = "invalid-argument",
): never {
  throw new GameError(code, `${name} must be ${allowed}, but got ${describe(value)}.`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function requireObject(name: string, value: unknown): Record<string, unknown> {
  return isObject(value) ? value : refuse(name, "an object", value);
}

/** Returns the number, with -0 turned into 0 so that results survive JSON. */
export function requireInteger(
  name: string,
  value: unknown,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
  code?: GameErrorCode,
): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) {
    return (value as number) + 0;
  }
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return refuse(name, `a whole number ${range}`, value, code);
}

export function requireOneOf<T>(
  name: string,
  value: unknown,
  allowed: readonly T[],
  code?: GameErrorCode,
): T {
  if (allowed.includes(value as T)) return value as T;
  return refuse(name, allowed.map(describe).join(" or "), value, code);
}

/** Returns a copy, in which the holes of a sparse array are `undefined`. */
export function requireArray(
  name: string,
  value: unknown,
  length: number,
  code?: GameErrorCode,
): unknown[] {
  if (Array.isArray(value) && value.length === length) return [...value];
  return refuse(name, `an array of ${length}`, value, code);
}

/** Refuses anything but a plain object with known keys, so that no mistake is ignored. */
export function requireKeys(
  name: string,
  value: unknown,
  keys: readonly string[],
  code: GameErrorCode = "invalid-option",
): void {
  const isRng = typeof value === "function" || (isObject(value) && "nextInt" in value);
  if (isRng && keys.includes("rng")) {
    throw new GameError(code, "A generator goes inside the options: write { rng }.");
  }
  if (!isPlainObject(value)) refuse(name, `a plain object { ${keys.join(", ")} }`, value, code);
  for (const key of Object.keys(value)) requireOneOf(`A key of ${name}`, key, keys, code);
}

/** Object literals pass, also those of another realm such as an iframe; instances do not. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return isObject(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value);
}

/** A frozen copy of some rules, with the finite numbers that `changes` gives at any depth. */
export function withDefaults<T>(name: string, changes: unknown, defaults: T): T {
  const code = "invalid-rules";
  if (changes === undefined) return defaults;
  if (!isObject(defaults)) {
    if (!Number.isFinite(changes)) refuse(name, "a finite number", changes, code);
    return ((changes as number) + 0) as T;
  }
  requireKeys(name, changes, Object.keys(defaults), code);
  const entries = Object.entries(defaults).map(([key, value]) => [
    key,
    withDefaults(`${name}.${key}`, (changes as Record<string, unknown>)[key], value),
  ]);
  return Object.freeze(Object.fromEntries(entries));
}
