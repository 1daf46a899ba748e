import {
  type DiceOutcome,
  type DiceTier,
  OUTCOME_SENTENCES,
  PROMPT,
  ROLLING,
  rollSentence,
  TIER_SENTENCES,
  winningsSentence,
} from "../../games/dice/rules";
import type { Line } from "../engine/check";
import { isSlipOf, lettersOf, nearest } from "../text/distance";

/** What a sentence means, even if it is misspelled. `model` is the handout's exact wording of it. */
type Meaning = { readonly model: string } & (
  | { readonly part: "prompt" | "rolling" | "other" }
  | { readonly part: "tier"; readonly tier: DiceTier }
  | { readonly part: "roll"; readonly dice: readonly [number, number] }
  | { readonly part: "outcome"; readonly outcome: DiceOutcome }
  | { readonly part: "winnings"; readonly amounts: readonly number[] }
);

export type Sentence = Line & Meaning;

/** The sentences that hold no number. */
const FIXED: readonly Meaning[] = [
  { part: "prompt", model: PROMPT },
  { part: "rolling", model: ROLLING },
  ...Object.entries(TIER_SENTENCES).map(
    ([tier, model]): Meaning => ({ part: "tier", tier: tier as DiceTier, model }),
  ),
  ...Object.entries(OUTCOME_SENTENCES).flatMap(([outcome, wordings]) =>
    Object.values(wordings).map(
      (model): Meaning => ({ part: "outcome", outcome: outcome as DiceOutcome, model }),
    ),
  ),
];
const OTHER: Meaning = { part: "other", model: "" };
const BY_TEXT = new Map(FIXED.map((meaning) => [meaning.model, meaning]));
const BY_LETTERS = new Map(FIXED.map((meaning) => [lettersOf(meaning.model), meaning]));
const SPELLINGS = [...BY_LETTERS.keys()];

/** The fewest letters of a sentence: "Draw" with one letter missing. */
const MIN_LETTERS = 3;

/** "Enter your bet:" */
const ASKS = /\b(?:enter|wager|how much)\b/i;
/** "That is a small wager" */
const NAMES_TIER = /\b(invalid|small|medium|high)\b.{0,12}\b(?:bet|roller|wager)/i;
/** "A big win", or "It is a draw" */
const NAMES_OUTCOME = /\b(big|medium|small)\b.{0,12}\bwin|\b(draw|lose)\b/i;
/** "3 and 4", "3, 4" or "3.0 & a 4.0" */
const TWO_DICE =
  /(-?\d{1,20}(?:\.\d{1,20})?) {0,3}(?:and|&|,|\+)\D{0,4}?(-?\d{1,20}(?:\.\d{1,20})?)/i;
const WHOLE_NUMBERS = /-?\d+/g;
/** The gap in "Draw. You won $5", or between the words of "Draw.You won $5". */
const SENTENCE_END = /(?<=[.!?])(?:\s+|(?=[A-Z][a-z]))/;
/** Any number format: "$1,500.50", "1 500,5", "-$.5", "$-1.5E7" or "$NaN". */
const AMOUNT =
  /(-?)\$?(-?(?:\d(?:(?:[\d,.'’]| (?=\d{3}(?!\d)))*\d)?|[.,]\d+)(?:E[+-]?\d+)?|NaN|-?Infinity)/i;

/** Splits a line into sentences: a prompt with no newline shares its line with what follows. */
export function readSentences({ line, text }: Line): Sentence[] {
  // A transcript can hold millions of tiny lines, and matching patterns on each would be slow.
  if (text.length < MIN_LETTERS) return [{ line, text, part: "other", model: "" }];

  return text
    .split(SENTENCE_END)
    .flatMap(splitPrompt)
    .map((piece) => ({ line, text: piece, ...meaningOf(piece) }));
}

function splitPrompt(text: string): string[] {
  if (!ASKS.test(text)) return [text];
  const end = text.includes(":") ? text.indexOf(":") + 1 : text.search(NAMES_TIER);
  if (end <= 0) return [text];
  const rest = text.slice(end).replace(/^[\s$]+/, "");
  return [text.slice(0, end).trimEnd(), ...(rest === "" ? [] : [rest])];
}

function meaningOf(text: string): Meaning {
  const exact = BY_TEXT.get(text);
  if (exact) return exact;
  const letters = lettersOf(text);
  if (letters.length < MIN_LETTERS) return OTHER;
  return (
    asRoll(text, letters) ??
    asWinnings(text, letters) ??
    asSlip(letters) ??
    asParaphrase(text) ??
    OTHER
  );
}

function asRoll(text: string, letters: string): Meaning | undefined {
  const saysRolled = /\broll(?:ed|s)?\b|\bdice\b/i.test(text) || isSlipOf(letters, "yourolledand");
  if (!saysRolled) return undefined;
  const [first, second] = TWO_DICE.exec(text)?.slice(1) ?? text.match(WHOLE_NUMBERS) ?? [];
  if (second === undefined) return undefined;
  const dice = [Number(first), Number(second)] as const;
  return { part: "roll", dice, model: rollSentence(dice) };
}

function asWinnings(text: string, letters: string): Meaning | undefined {
  const saysWon = /\b(?:won|win|winnings)(?![a-z])/i.test(text) || isSlipOf(letters, "youwon");
  const [, sign, amount] = (saysWon && AMOUNT.exec(text)) || [];
  if (amount === undefined) return undefined;
  // "1,499" is a thousand and more in one locale and one and a half in another: either may fit.
  const readings = [amount.replace(/[, '’]/g, ""), amount.replace(/[. '’]/g, "").replace(",", ".")];
  const amounts = readings
    .slice(0, amount.includes(",") ? 2 : 1)
    .map((each) => Number(sign + each));
  return { part: "winnings", amounts, model: winningsSentence(amount).replace("$", `${sign}$`) };
}

function asSlip(letters: string): Meaning | undefined {
  const close = SPELLINGS.filter((spelling) => isSlipOf(letters, spelling));
  return close.length === 0 ? undefined : BY_LETTERS.get(nearest(letters, close));
}

function asParaphrase(text: string): Meaning | undefined {
  const tier = NAMES_TIER.exec(text)?.[1]?.toLowerCase();
  if (tier) return BY_TEXT.get(TIER_SENTENCES[tier as DiceTier]);
  const outcome = NAMES_OUTCOME.exec(text)?.slice(1).join("").toLowerCase();
  if (outcome) return BY_TEXT.get(OUTCOME_SENTENCES[outcome as DiceOutcome].sample);
  return ASKS.test(text) ? BY_TEXT.get(PROMPT) : undefined;
}

/** Of the handout's two wordings, the one that the student was aiming for. */
export function modelOf(sentence: Sentence): string {
  if (sentence.part !== "outcome") return sentence.model;
  return nearest(sentence.text, Object.values(OUTCOME_SENTENCES[sentence.outcome]));
}

export function isExact(sentence: Sentence): boolean {
  return sentence.text === sentence.model;
}
