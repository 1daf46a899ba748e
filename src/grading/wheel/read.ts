import { MAX_INT } from "../../games/validate";
import type { WheelResult, WheelSpin } from "../../games/wheel/game";
import {
  bonusLine,
  gameLines,
  SLICE_COUNT,
  type SliceColor,
  SPINS_PER_GAME,
  settle,
  totalLine,
} from "../../games/wheel/rules";
import type { Line } from "../engine/check";
import { isSlipOf, lettersOf } from "../text/distance";
import { readLines } from "../text/lines";

const COLOR = /\b(black|red|blue)s?\b/i;
/** The 4,000 of "Spin 1: red, 4,000 points". */
const LAST_NUMBER = /(?<![\d,.])(-?\d[\d,]*(?:\.\d+)?)\D*$/;
/** The 50 of "You won $50 in round 2". */
const ONE_PRICE = /^[^$]*\$(-?\d[\d,]*(?:\.\d+)?)[^$]*$/;
const BONUS_LETTERS = lettersOf(bonusLine("red"));

/** A line that a wheel program printed, and what it seems to be, even if it is misspelled. */
export interface WheelLine extends Line {
  /** "listed" starts with a number, "spin" with a word like Spin, and "slice" with neither. */
  readonly kind: "total" | "bonus" | "listed" | "spin" | "slice" | "constant" | "other";
  readonly color: SliceColor | undefined;
  /** The line's one dollar amount, or else its last number. */
  readonly amount: number;
}

/** The lines of one game. */
export type GameLines = readonly WheelLine[];

export function readWheelLine({ line, text }: Line): WheelLine {
  const color = COLOR.exec(text)?.[1]?.toLowerCase() as SliceColor | undefined;
  const amount = Number((ONE_PRICE.exec(text) ?? LAST_NUMBER.exec(text))?.[1]?.replaceAll(",", ""));
  return { line, text, kind: kindByWords(text, color), color, amount };
}

export function readWheelText(text: string): WheelLine[] {
  return readLines(text).map(readWheelLine);
}

export const resemblesBonus = (text: string): boolean => isSlipOf(lettersOf(text), BONUS_LETTERS);

/** A first reading by English words, which is all that a transcript allows. */
function kindByWords(text: string, color: SliceColor | undefined): WheelLine["kind"] {
  if (color && /three|double/i.test(text)) return "bonus";
  if (resemblesBonus(text)) return "bonus";
  // A slice names its color and then a prize, which a menu's "2 - Sort by color" does not.
  const colorAt = text.search(color ? COLOR : /colou?r/i);
  if (colorAt < 0 || !/\d/.test(text.slice(colorAt))) {
    return /total|prize money|winnings/i.test(text) && /\d/.test(text) ? "total" : "other";
  }
  if (/^\d/.test(text)) return "listed";
  // "Spin 1" or "Roll #1".
  return /^\w{1,8} ?#?\d/.test(text) ? "spin" : "slice";
}

export function showsSlice({ kind }: WheelLine): boolean {
  return kind === "listed" || kind === "spin" || kind === "slice";
}

export function sliceOf({
  color,
  amount,
}: Pick<WheelLine, "color" | "amount">): WheelSpin | undefined {
  const isPrize = Number.isInteger(amount) && amount >= 0 && amount <= MAX_INT;
  return color && isPrize ? { color, prizeAmount: amount } : undefined;
}

/** The lines that report a game's spins: where some say "Spin", the others are extras. */
export function spinsOf(game: GameLines): WheelLine[] {
  const named = game.filter((line) => line.kind === "spin");
  const slices = game.filter(showsSlice);
  return named.length > 0 && slices.length !== SPINS_PER_GAME ? named : slices;
}

/** Tells a game's total from other totals, such as a runner's "Total games: 2". */
function isPrizeTotal({ kind, text }: WheelLine): boolean {
  return kind === "total" && /prize|money/i.test(text);
}

/** The line with the total. In a game's own words, it is any other line with an amount. */
export function totalLineIn(game: GameLines): WheelLine | undefined {
  const others = game.filter(({ kind, amount }) => kind === "other" && !Number.isNaN(amount));
  const totals = game.filter(({ kind }) => kind === "total");
  return (
    totals.find(({ text, amount }) => text === totalLine(amount)) ??
    totals.find(({ amount }) => amount === resultOf(game)?.total) ??
    totals[0] ??
    others.findLast(({ text }) => text.includes("$"))
  );
}

/** The right result for the slices that a game reported, if all three can be read. */
export function resultOf(game: GameLines): WheelResult | undefined {
  return resolved(spinsOf(game).map(sliceOf));
}

/** The result of these spins, if they are three valid slices. */
export function resolved(slices: readonly (WheelSpin | undefined)[]): WheelResult | undefined {
  const isWhole = slices.length === SPINS_PER_GAME && slices.every((slice) => slice !== undefined);
  return isWhole ? settle(slices as WheelResult["spins"]) : undefined;
}

export const linesOf = ({ spins, total, doubled }: WheelResult): string[] =>
  gameLines(spins, total, doubled);

export function splitListings(lines: readonly WheelLine[]): WheelLine[][] {
  const listings: WheelLine[][] = [];
  for (const line of lines.filter(({ kind }) => kind === "listed")) {
    const current = listings.at(-1);
    const restarts = /^0\D/.test(line.text) || current?.length === SLICE_COUNT;
    if (current === undefined || restarts) listings.push([line]);
    else current.push(line);
  }
  return listings;
}

export function splitGames(lines: readonly WheelLine[]): GameLines[] {
  let game: WheelLine[] = [];
  const games = [game];
  let totals = 0;
  let spins = 0;
  for (const line of lines) {
    // A runner's `println(wheel.getSlice(3))` is a spin only where a game still lacks one.
    const isSpin =
      line.kind === "spin" || (line.kind === "slice" && totals > 0 && spins < SPINS_PER_GAME);
    const isTotal = line.kind === "total";
    const opensGame = isTotal || (isSpin && /^\D*1\D/.test(line.text));
    if (totals > 0 && (isPrizeTotal(line) || (opensGame && spins >= SPINS_PER_GAME))) {
      game = [];
      games.push(game);
      totals = 0;
      spins = 0;
    }
    if (isTotal) totals++;
    if (isSpin) spins++;
    if (isSpin || isTotal || (line.kind === "bonus" && spins > 0)) game.push(line);
  }
  return games.filter((each) => each.some((line) => line.kind === "spin" || isPrizeTotal(line)));
}
