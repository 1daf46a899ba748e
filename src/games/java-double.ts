import { refuse } from "./validate";

/**
 * Writes a number as `Double.toString` does in JDK 19 and later.
 *
 * @example
 * ```ts
 * import { formatJavaDouble } from "@course/games";
 *
 * console.log([50, 19.99 * 5, 15_000_000].map(formatJavaDouble).join(" "));
 * // → 50.0 99.94999999999999 1.5E7
 * ```
 */
export function formatJavaDouble(value: number): string {
  if (typeof value !== "number") refuse("value", "a number", value);
  if (Object.is(value, -0)) return "-0.0";

  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-3 && size < 1e7)) {
    return Number.isInteger(value) ? `${value}.0` : `${value}`;
  }
  // Java always prints two digits and takes the closest pair: 4.9E-324, not 5.0E-324.
  const shortest = value.toExponential();
  return (shortest.includes(".") ? shortest : value.toExponential(1)).replace(/e\+?/, "E");
}
