import { refuse, withDefaults } from "../validate";
import { DICE_RULES, type DiceRules } from "./rules";

/** Changes to {@link DICE_RULES}. Whatever is left out stays as it is there. */
export interface DiceRuleChanges {
  /** The smallest medium wager, above 0. */
  readonly mediumFrom?: number | undefined;
  /** The smallest high wager, above `mediumFrom`. */
  readonly highFrom?: number | undefined;
  /** How many times the wager each kind of win pays: 0 or more. */
  readonly multipliers?:
    | Readonly<Partial<Record<"big" | "medium" | "small", number | undefined>>>
    | undefined;
}

export function readDiceRules(changes: unknown): DiceRules {
  const rules = withDefaults("rules", changes, DICE_RULES);
  const { mediumFrom, highFrom, multipliers } = rules;
  const need = (isSound: boolean, name: string, allowed: string, value: number): void => {
    if (!isSound) refuse(`rules.${name}`, allowed, value, "invalid-rules");
  };
  need(mediumFrom > 0, "mediumFrom", "above 0", mediumFrom);
  need(highFrom > mediumFrom, "highFrom", `above mediumFrom (${mediumFrom})`, highFrom);
  for (const [win, multiplier] of Object.entries(multipliers)) {
    need(multiplier >= 0, `multipliers.${win}`, "0 or more", multiplier);
  }
  return rules;
}
