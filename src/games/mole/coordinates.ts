import { refuse, requireObject } from "../validate";
import { GIVE_UP } from "./rules";

/** A place on the grid, counted from 0. */
export interface Coordinates {
  /** The row. */
  readonly x: number;
  /** The column. */
  readonly y: number;
}

/** `3`, `3,`, `3 4`, `3, 4` or `-1;-1`. Fifteen digits always fit a number exactly. */
const ONE_OR_TWO_NUMBERS = /^([+-]?\d{1,15})(?:\s*[,;]|(?:\s*[,;]\s*|\s+)([+-]?\d{1,15}))?$/;

/**
 * Reads coordinates as people type them: `3 4`, `3,4`, `(3, 4)`, `3;4`, or one number on each of
 * two lines. A lone number gets the code `incomplete-coordinates`, so that a prompt can wait for
 * the second; other text gets `invalid-coordinates`.
 *
 * @example
 * ```ts
 * import { parseCoordinates } from "@course/games";
 *
 * console.log(JSON.stringify(parseCoordinates("(3, 4)")));
 * // → {"x":3,"y":4}
 * ```
 */
export function parseCoordinates(text: string): Coordinates {
  const typed = typeof text === "string" ? text.trim() : "";
  const unbracketed = typed.replace(/^\((.*)\)$/s, "$1").trim();
  const [, x, y] = ONE_OR_TWO_NUMBERS.exec(unbracketed) ?? [];
  if (y === undefined) {
    const code = x === undefined ? "invalid-coordinates" : "incomplete-coordinates";
    refuse("Coordinates", "two whole numbers such as 3 4", text, code);
  }
  return { x: requireCoordinate("x", Number(x)), y: requireCoordinate("y", Number(y)) };
}

/** Whether these are the coordinates that mean giving up: `-1, -1`. */
export function isGiveUp(coordinates: Coordinates): boolean {
  const { x, y } = requireObject("coordinates", coordinates);
  requireCoordinate("x", x);
  requireCoordinate("y", y);
  return x === GIVE_UP && y === GIVE_UP;
}

/** Any whole number will do: being off the grid is a result, not an error. */
export function requireCoordinate(name: string, value: unknown): number {
  if (Number.isInteger(value)) return (value as number) + 0;
  return refuse(name, "a whole number", value, "invalid-coordinates");
}
