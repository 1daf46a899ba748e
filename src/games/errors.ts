/** Why a call was refused. [The codes](../../docs/library.md#errors) never change their meaning. */
export type GameErrorCode =
  | "invalid-argument"
  | "invalid-option"
  | "invalid-seed"
  | "invalid-rng"
  | "rng-exhausted"
  | "invalid-snapshot"
  | "invalid-wager"
  | "ambiguous-wager"
  | "invalid-prizes"
  | "invalid-coordinates"
  | "incomplete-coordinates"
  | "not-enough-room"
  | "game-over"
  | "invalid-rules"
  | "invalid-rubric"
  | "transcript-too-large";

/**
 * Every refusal of this library. The message names the value and what is allowed.
 *
 * Test `code` rather than `instanceof` if your program may load both the ESM and the CommonJS
 * build, since each has its own copy of this class.
 *
 * @example
 * ```ts
 * import { GameError, parseWager } from "@course/games";
 *
 * try {
 *   parseWager("3,5");
 * } catch (error) {
 *   if (error instanceof GameError) console.log(error.code);
 * }
 * // → ambiguous-wager
 * ```
 */
export class GameError extends Error {
  /** Always `"GameError"`. */
  override readonly name = "GameError";
  /** The cause, for programs. */
  readonly code: GameErrorCode;

  /** Makes an error; `options.cause` keeps the error that led to it. */
  constructor(code: GameErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
