/**
 * The three games, their chance and their errors. Nothing here does I/O. The manual has a page on
 * [what they have in common](../../docs/library.md). For the assignments as a student would hand
 * them in, in Java and in TypeScript, see the package's `examples` folder.
 *
 * @module @course/games
 */

export { DiceGame, type DiceOptions, type DiceResult } from "./dice/dice-game";
export { type DiceOdds, diceOdds } from "./dice/odds";
export type { DiceRuleChanges } from "./dice/options";
export {
  DICE_RULES,
  type DiceOutcome,
  type DiceRules,
  type DiceTier,
  type DiceWording,
} from "./dice/rules";
export { parseWager } from "./dice/wager";
export { GameError, type GameErrorCode } from "./errors";
export type { Exact } from "./exact";
export { formatJavaDouble } from "./java-double";
export { type Coordinates, isGiveUp, parseCoordinates } from "./mole/coordinates";
export { type MoleOdds, moleOdds } from "./mole/odds";
export type { MoleOptions, MoleRuleChanges, MoleSnapshot } from "./mole/options";
export { MOLE_RULES, type MoleCell, type MoleRules, type MoleStatus } from "./mole/rules";
export type { MoleView } from "./mole/view";
export { WhackAMole } from "./mole/whack-a-mole";
export type { WhackOutcome, WhackResult } from "./mole/whack-result";
export { JavaRandom, type JavaRandomSnapshot } from "./random/java-random";
export type { Rng, RngOptions } from "./random/rng";
export { scriptedRng } from "./random/scripted-rng";
export { Game, type WheelResult, type WheelSpin } from "./wheel/game";
export { GameWheel } from "./wheel/game-wheel";
export { type WheelOdds, wheelOdds } from "./wheel/odds";
export type { WheelOptions, WheelSnapshot } from "./wheel/options";
export { DEFAULT_PRIZES, type SliceColor, type SpinRule, STARTER_PRIZES } from "./wheel/rules";
export { Slice, type SliceLike } from "./wheel/slice";
