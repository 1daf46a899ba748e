import { formatJavaDouble } from "../java-double";
import { type Draw, drawFrom, nextInt, type RngOptions, setGenerator } from "../random/rng";
import {
  refuse,
  requireArray,
  requireInteger,
  requireKeys,
  requireObject,
  requireOneOf,
} from "../validate";
import { type DiceRuleChanges, readDiceRules } from "./options";
import {
  type DiceOutcome,
  type DiceRules,
  type DiceTier,
  type DiceWording,
  FACES,
  multiplierOf,
  OUTCOME_SENTENCES,
  outcomeOf,
  PROMPT,
  ROLLING,
  type Roll,
  rollSentence,
  TIER_SENTENCES,
  tierOf,
  winningsSentence,
} from "./rules";
import { requireWager } from "./wager";

/** How a {@link DiceGame} rolls and speaks. */
export interface DiceOptions extends RngOptions {
  /** Follow the original assignment's sample runs (the default), or its rules. */
  readonly wording?: DiceWording | undefined;
  /** Other limits or multipliers than {@link DICE_RULES}. */
  readonly rules?: DiceRuleChanges | undefined;
}

/** One round of dice, as plain data. */
export interface DiceResult {
  /** The wager that counted: an invalid one becomes 0. */
  readonly wager: number;
  /** The wager's size. */
  readonly tier: DiceTier;
  /** The two faces, in the order rolled. */
  readonly dice: readonly [number, number];
  /** Both faces added. */
  readonly sum: number;
  /** What the sum comes to. */
  readonly outcome: DiceOutcome;
  /** How many times the wager is paid out. */
  readonly multiplier: number;
  /** All that is paid out, the stake included. */
  readonly winnings: number;
}

/**
 * The dice wager: bet, roll two dice, and win by their sum.
 * [The manual](../../../docs/dice.md) has the rules.
 *
 * @example
 * ```ts
 * import { DiceGame } from "@course/games";
 *
 * const game = new DiceGame();
 * console.log(game.format(game.resolve(99.99, [1, 1])));
 * // → High roller.
 * // → Rolling the dice!
 * // → You rolled 1 and 1.
 * // → Big Winner!
 * // → You won $1499.85
 * ```
 */
export class DiceGame {
  private readonly _rules: DiceRules;
  private readonly _wording: DiceWording;
  private readonly _largestMultiplier: number;
  declare private readonly _generator: Draw;

  /** Makes a game. It keeps no state between rounds. */
  constructor(options: DiceOptions = {}) {
    requireKeys("options", options, ["rng", "wording", "rules"]);
    const { rng, wording = "sample", rules } = options;
    setGenerator(this, drawFrom(rng));
    this._rules = readDiceRules(rules);
    this._largestMultiplier = Math.max(1, ...Object.values(this._rules.multipliers));
    this._wording = requireOneOf("wording", wording, ["sample", "rules"], "invalid-option");
  }

  /** The question that asks for the wager. */
  get prompt(): string {
    return this._wording === "sample" ? `${PROMPT} ` : PROMPT;
  }

  /** Plays one round. Draws `nextInt(6)` for the first die, then for the second. */
  play(wager: number): DiceResult {
    const offered = requireWager(wager, this._largestMultiplier);
    const first = nextInt(this._generator, FACES) + 1;
    const second = nextInt(this._generator, FACES) + 1;
    return this._settle(offered, [first, second]);
  }

  /** The round that these dice would give. Draws nothing. */
  resolve(wager: number, dice: readonly [number, number]): DiceResult {
    return this._settle(requireWager(wager, this._largestMultiplier), requireDice(dice));
  }

  private _settle(offered: number, dice: Roll): DiceResult {
    const tier = tierOf(offered, this._rules);
    const wager = tier === "invalid" ? 0 : offered;
    const sum = dice[0] + dice[1];
    const outcome = outcomeOf(sum);
    const multiplier = multiplierOf(outcome, this._rules);
    return { wager, tier, dice, sum, outcome, multiplier, winnings: wager * multiplier };
  }

  /** Every line that follows the typed wager. */
  format(result: DiceResult): string {
    const { tier, dice, outcome, winnings } = requireResult(result);
    return [
      TIER_SENTENCES[tier],
      ...(this._wording === "sample" ? [ROLLING] : []),
      rollSentence(dice),
      OUTCOME_SENTENCES[outcome][this._wording],
      winningsSentence(formatJavaDouble(winnings)),
    ].join("\n");
  }
}

function requireDice(dice: unknown): [number, number] {
  const [first, second] = requireArray("dice", dice, 2);
  return [requireInteger("dice[0]", first, 1, FACES), requireInteger("dice[1]", second, 1, FACES)];
}

function requireResult(result: DiceResult): DiceResult {
  const { tier, dice, outcome, winnings } = requireObject("result", result);
  requireOneOf("result.tier", tier, Object.keys(TIER_SENTENCES));
  requireOneOf("result.outcome", outcome, Object.keys(OUTCOME_SENTENCES));
  requireDice(dice);
  if (!Number.isFinite(winnings)) refuse("result.winnings", "a finite number", winnings);
  return result;
}
