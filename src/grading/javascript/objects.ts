import { describe, isObject } from "../../games/validate";
import type { Place } from "../engine/place";

export type Instance = Record<string, unknown>;

/** Reading a solution's state runs its getters, which may throw. */
export function safely<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Own and inherited names, but not those that every object has. */
export function namesIn(object: object): string[] {
  const parent = Object.getPrototypeOf(object);
  const inherited = parent && Object.getPrototypeOf(parent) ? namesIn(parent) : [];
  return [...Object.getOwnPropertyNames(object), ...inherited];
}

/** The key of a field. The Node Subject gives each `#private` field accessors under its own name. */
export const keyOf = (object: Instance, field: string): string =>
  `#${field}` in object ? `#${field}` : field;

/** The object, or one that stands in for a frozen one, with a method replaced. */
export function withMethod<T extends object>(object: T, name: string, value: unknown): T {
  const property = { value, configurable: true, writable: true };
  return Reflect.defineProperty(object, name, property)
    ? object
    : Object.create(object, { [name]: property });
}

/** A copy that JSON can hold. Other values, such as a Symbol, become an object that names them. */
export function plain(value: unknown, depth = 3): unknown {
  if (typeof value === "symbol" || typeof value === "bigint") return { other: value.toString() };
  if (typeof value === "function" || (isObject(value) && depth === 0)) return {};
  if (!isObject(value)) return value;
  if (Symbol.iterator in value) {
    return Array.from(value as Iterable<unknown>, (item) => plain(item, depth - 1));
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, plain(item, depth - 1)]),
  );
}

/** What a call returned, as the checks read it. A list of lines, or of rows of cells, is text. */
export function returnedValue(returned: unknown): unknown {
  if (Array.isArray(returned)) {
    return safely(() => returned.map((line) => [line].flat().join(" ")).join("\n"));
  }
  if (isObject(returned)) return {};
  return ["string", "number", "boolean"].includes(typeof returned) ? returned : undefined;
}

/** An error in one line. */
export function describeError(error: unknown): string {
  if (!isObject(error) || typeof error.message !== "string") return describe(error);
  return `${error.name}: ${error.message.split("\n")[0]}`;
}

/**
 * The first place in an error's stack whose file `isOwn` accepts. It reads the stacks of V8
 * ("at f (file:1:2)") and of other browsers ("f@file:1:2").
 */
export function placeOf(error: unknown, isOwn: (file: string) => boolean): Place | undefined {
  // The stack holds the error's message too. Cutting each line bounds the work of the pattern.
  const stack = (isObject(error) ? `${error.stack}` : "").replace(/^(.{600}).+/gm, "$1");
  const frames = stack.matchAll(/^(?: +at (?:async )?(?:.*? \()?|\S*?@)(.+):(\d+):\d+\)?$/gm);
  const [, file, line] = [...frames].find(([, file = ""]) => isOwn(file)) ?? [];
  return file && `${file}:${line}`;
}
