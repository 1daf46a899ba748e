/**
 * The three games, their chance and their errors. Nothing here does I/O.
 *
 * @module @course/games
 */

export { DiceGame, type DiceOptions, type DiceResult } from "./dice/dice-game";
export type { DiceOutcome, DiceTier, DiceWording } from "./dice/rules";
export { parseWager } from "./dice/wager";
export { GameError, type GameErrorCode } from "./errors";
export { formatJavaDouble } from "./java-double";
export { type Coordinates, isGiveUp, parseCoordinates } from "./mole/coordinates";
export type { MoleCell, MoleStatus } from "./mole/rules";
export type { MoleSnapshot } from "./mole/snapshot";
export { WhackAMole } from "./mole/whack-a-mole";
export type { WhackOutcome, WhackResult } from "./mole/whack-result";
export { JavaRandom, type JavaRandomSnapshot } from "./random/java-random";
export type { Rng, RngOptions } from "./random/rng";
export { scriptedRng } from "./random/scripted-rng";
export { Game, type WheelResult, type WheelSpin } from "./wheel/game";
export { GameWheel } from "./wheel/game-wheel";
export { DEFAULT_PRIZES, type SliceColor, type SpinRule, STARTER_PRIZES } from "./wheel/rules";
export type { WheelOptions, WheelSnapshot } from "./wheel/setup";
export { Slice } from "./wheel/slice";
