/** The size of a wager. */
export type DiceTier = "invalid" | "small" | "medium" | "high";

/** What a roll comes to. */
export type DiceOutcome = "big" | "medium" | "small" | "draw" | "lose";

/** The handout words the game twice: in its sample runs and in its rules. */
export type DiceWording = "sample" | "rules";

/** The numbers of the dice game that a teacher may change. */
export interface DiceRules {
  /** The smallest medium wager. */
  readonly mediumFrom: number;
  /** The smallest high wager. */
  readonly highFrom: number;
  /** How many times the wager each kind of win pays. */
  readonly multipliers: Readonly<Record<"big" | "medium" | "small", number>>;
}

/** The handout's numbers. */
export const DICE_RULES: DiceRules = /* @__PURE__ */ Object.freeze({
  mediumFrom: 15,
  highFrom: 60,
  multipliers: /* @__PURE__ */ Object.freeze({ big: 15, medium: 10, small: 5 }),
});

export const FACES = 6;

export type Roll = readonly [number, number];

/** The 36 rolls, which are equally likely. */
export const ROLLS: readonly Roll[] = /* @__PURE__ */ Array.from({ length: 36 }, (_, index) => [
  Math.floor(index / FACES) + 1,
  (index % FACES) + 1,
]);

export function tierOf(wager: number, { mediumFrom, highFrom }: DiceRules): DiceTier {
  if (wager <= 0) return "invalid";
  if (wager < mediumFrom) return "small";
  return wager < highFrom ? "medium" : "high";
}

export interface Payout {
  readonly outcome: DiceOutcome;
  readonly multiplier: number;
}

/** Payouts mirror around 7, so a sum's row is its distance from 7. */
export function payoutTable({ multipliers }: DiceRules): readonly Payout[] {
  return [
    { outcome: "lose", multiplier: 0 }, // 7
    { outcome: "lose", multiplier: 0 }, // 6 and 8
    { outcome: "draw", multiplier: 1 }, // 5 and 9
    { outcome: "small", multiplier: multipliers.small }, // 4 and 10
    { outcome: "medium", multiplier: multipliers.medium }, // 3 and 11
    { outcome: "big", multiplier: multipliers.big }, // 2 and 12
  ];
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

export function rollSentence([first, second]: Roll): string {
  return `You rolled ${first} and ${second}.`;
}

export function winningsSentence(amount: string): string {
  return `You won $${amount}`;
}
