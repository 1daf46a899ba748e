/** The size of a wager. */
export type DiceTier = "invalid" | "small" | "medium" | "high";

/** What a roll comes to. */
export type DiceOutcome = "big" | "medium" | "small" | "draw" | "lose";

/** The handout words the game twice: in its sample runs and in its rules. */
export type DiceWording = "sample" | "rules";

export const FACES = 6;
export const MEDIUM_WAGER = 15;
export const HIGH_WAGER = 60;

export function tierOf(wager: number): DiceTier {
  if (wager <= 0) return "invalid";
  if (wager < MEDIUM_WAGER) return "small";
  return wager < HIGH_WAGER ? "medium" : "high";
}

/** Outcomes mirror around 7: the further a sum is from it, the rarer and the better. */
const BY_DISTANCE_FROM_SEVEN = ["lose", "lose", "draw", "small", "medium", "big"] as const;

export function outcomeOf(sum: number): DiceOutcome {
  return BY_DISTANCE_FROM_SEVEN[Math.abs(sum - 7)] as DiceOutcome;
}

export const MULTIPLIERS: Readonly<Record<DiceOutcome, number>> = {
  big: 15,
  medium: 10,
  small: 5,
  draw: 1,
  lose: 0,
};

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
