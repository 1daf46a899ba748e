/** The size of a wager. */
export type DiceTier = "invalid" | "small" | "medium" | "high";

/** What a roll comes to. */
export type DiceOutcome = "big" | "medium" | "small" | "draw" | "lose";

/** The original assignment words the game twice: in its sample runs and in its rules. */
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

/** The standard numbers, which are the original assignment's. */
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
  if (wager < highFrom) return "medium";
  return "high";
}

export function outcomeOf(sum: number): DiceOutcome {
  if (sum === 2 || sum === 12) return "big";
  if (sum === 3 || sum === 11) return "medium";
  if (sum === 4 || sum === 10) return "small";
  if (sum === 5 || sum === 9) return "draw";
  return "lose";
}

/** How many times the wager an outcome pays. */
export function multiplierOf(outcome: DiceOutcome, { multipliers }: DiceRules): number {
  if (outcome === "big") return multipliers.big;
  if (outcome === "medium") return multipliers.medium;
  if (outcome === "small") return multipliers.small;
  return outcome === "draw" ? 1 : 0;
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
