import { type DiceRuleChanges, readDiceRules } from "../games/dice/options";
import { DICE_RULES, type DiceRules } from "../games/dice/rules";
import { GameError } from "../games/errors";
import { type MoleRuleChanges, readMoleRules } from "../games/mole/options";
import { MOLE_RULES, type MoleRules } from "../games/mole/rules";
import { requireKeys, requireOneOf } from "../games/validate";
import type { GameName, RulesInForce } from "./checks";
import { gamesToStart, MAX_GAMES } from "./mole/moves";

/** A teacher's numbers. Whatever is left out, at any depth, is the handout's. */
export interface Rules {
  /** The format's version. */
  readonly version?: 1 | undefined;
  /** Changes to the dice game. */
  readonly dice?: DiceRuleChanges | undefined;
  /** Changes to whack-a-mole. */
  readonly mole?: MoleRuleChanges | undefined;
}

export const HANDOUT: RulesInForce = { dice: DICE_RULES, mole: MOLE_RULES };

/** Refuses rules that make no sense and, given a game, those that its checks cannot judge. */
export function readRules(rules: unknown = {}, game?: GameName): RulesInForce {
  requireKeys("rules", rules, ["version", "dice", "mole"], "invalid-rules");
  const { version = 1, dice, mole } = rules as Rules;
  requireOneOf("The rules' version", version, [1], "invalid-rules");
  const inForce = { dice: readDiceRules(dice), mole: readMoleRules(mole) };
  const reason =
    (game === "dice" && diceObstacle(inForce.dice)) ||
    (game === "mole" && moleObstacle(inForce.mole));
  if (reason) throw new GameError("invalid-rules", `These rules cannot be graded: ${reason}`);
  return inForce;
}

/** A game's rules as a report records them, or nothing if they are the handout's. */
export function changedRules(game: GameName, rules: RulesInForce): Rules | undefined {
  if (game === "wheel" || JSON.stringify(rules[game]) === JSON.stringify(HANDOUT[game])) return;
  return { version: 1, [game]: rules[game] };
}

function diceObstacle({ mediumFrom, highFrom, multipliers }: DiceRules): string | false {
  const isCents = (limit: number): boolean => Number(limit.toFixed(2)) === limit;
  if (![mediumFrom, highFrom].every(isCents) || mediumFrom < 0.02 || highFrom > 100_000) {
    return "wagers are tried a cent to either side of each limit, so the limits must be whole cents from 0.02 to 100,000.";
  }
  return (
    Math.max(...Object.values(multipliers)) > 1e6 &&
    "a multiplier may be at most 1,000,000, or a correct program's winnings could overflow."
  );
}

function moleObstacle(rules: MoleRules): string | false {
  const { gridDimension, moles, attempts } = rules;
  if (gridDimension < 4 || gridDimension > 30) {
    return "printed grids can be told from other text only at 4 to 30 cells a side.";
  }
  if (moles > gridDimension ** 2 / 2) {
    return "at most half the cells may have moles, or a hit by luck could not be told from a hit by aim.";
  }
  if (attempts <= moles || attempts > 1000) {
    return "there must be more attempts than moles, so that a win can be told from running out, and at most 1,000.";
  }
  return (
    gamesToStart(rules) > MAX_GAMES &&
    `so few moles collide so seldom that ${MAX_GAMES} games might not show a lost one. Use more moles or a smaller grid.`
  );
}

/** Whether two sets of rules give this game the same numbers. */
export const isSameRules = (game: GameName, a: RulesInForce, b: RulesInForce): boolean =>
  JSON.stringify(changedRules(game, a)) === JSON.stringify(changedRules(game, b));
