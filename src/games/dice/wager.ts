import { refuse } from "../validate";
import { DICE_RULES } from "./rules";

/** The start of `-5`, `$5`, `$ 5`, `-$5` or `$-5`. */
const SIGN_AND_DOLLAR = /^(?:\$[+-]|[+-]?(?:\$ ?)?)/;
/** `50`, `5.`, `.5`, `1e3` or `1,000.50`. No finite number has more than 102 commas. */
const NUMBER = /^(?:(?:[1-9]\d{0,2}(?:,\d{3}){1,102}|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** `3,5` or `1.000,50`. */
const DECIMAL_COMMA = /^[\d.]*,\d+$/;

/**
 * Reads a wager as people type it: `50`, `+5`, `.5`, `1e3`, `$50`, `-$27` or `1,000.50`, with any
 * white space around it. A decimal comma (`3,5`) gets the code `ambiguous-wager`, and everything
 * else `invalid-wager`.
 *
 * @example
 * ```ts
 * import { parseWager } from "@course/games";
 *
 * console.log(parseWager(" $1,000.50\r\n"));
 * // → 1000.5
 * ```
 */
export function parseWager(text: string): number {
  if (typeof text !== "string") refuse("The typed wager", "a string", text, "invalid-wager");
  const typed = text.trim();
  const digits = typed.replace(SIGN_AND_DOLLAR, "");

  if (NUMBER.test(digits)) {
    return requireWager(Number(typed.replace(/[$, ]/g, "")), DICE_RULES.multipliers.big, typed);
  }
  if (DECIMAL_COMMA.test(digits)) {
    refuse("The wager", "written with a decimal point, as in 3.5", typed, "ambiguous-wager");
  }
  return refuse("The wager", "a number such as 50 or 3.5", typed, "invalid-wager");
}

/** Refuses a wager whose best winnings are no finite number. `shown` stands for it in the error. */
export function requireWager(wager: number, multiplier: number, shown: unknown = wager): number {
  // Adding 0 turns -0 into 0.
  if (Number.isFinite(wager) && wager * multiplier < Infinity) return wager + 0;
  return refuse(
    "The wager",
    "a finite number whose winnings do not overflow",
    shown,
    "invalid-wager",
  );
}
