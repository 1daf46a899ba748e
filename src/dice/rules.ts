/** The size of a wager. */
export type DiceTier = "invalid" | "small" | "medium" | "high";

/** What a roll comes to. */
export type DiceOutcome = "big" | "medium" | "small" | "draw" | "lose";

/** The handout words the game twice: in its sample runs and in its rules. */
export type DiceWording = "sample" | "rules";

export const FACES = 6;
export const MEDIUM_WAGER = 15;
export const HIGH_WAGER = 60;
export const TOP_MULTIPLIER = 15;

export function tierOf(wager: number): DiceTier {
  if (wager <= 0) return "invalid";
  if (wager < MEDIUM_WAGER) return "small";
  return wager < HIGH_WAGER ? "medium" : "high";
}

interface Payout {
  readonly outcome: DiceOutcome;
  readonly multiplier: number;
}

/** Payouts mirror around 7, so a sum's row is its distance from 7. */
const PAYOUTS: readonly Payout[] = [
  { outcome: "lose", multiplier: 0 }, // 7
  { outcome: "lose", multiplier: 0 }, // 6 and 8
  { outcome: "draw", multiplier: 1 }, // 5 and 9
  { outcome: "small", multiplier: 5 }, // 4 and 10
  { outcome: "medium", multiplier: 10 }, // 3 and 11
  { outcome: "big", multiplier: TOP_MULTIPLIER }, // 2 and 12
];

export function payoutOf(sum: number): Payout {
  return PAYOUTS[Math.abs(sum - 7)] as Payout;
}

export const PROMPT = "Enter your wager amount:";
export const ROLLING = "Rolling the dice!";

export const TIER_SENTENCES: Readonly<Record<DiceTier, string>> = {
  invalid: "Invalid bet.",
  small: "Small bet.",
  medium: "Medium bet.",
  high: "High roller.",
};

export const OUTCOME_SENTENCES: Readonly<Record<DiceOutcome, Record<DiceWording, string>>> = {
  big: { sample: "Big Winner!", rules: "Big winner!" },
  medium: { sample: "Medium Winner!", rules: "Medium winner!" },
  small: { sample: "Small Winner.", rules: "Small winner." },
  draw: { sample: "Draw.", rules: "Draw." },
  lose: { sample: "You lose.", rules: "You lose." },
};

export function rollSentence([first, second]: readonly [number, number]): string {
  return `You rolled ${first} and ${second}.`;
}

export function winningsSentence(amount: string): string {
  return `You won $${amount}`;
}
