import type { GameErrorCode } from "../errors";
import type { RngOptions } from "../random/rng";
import { openSnapshot } from "../snapshot";
import {
  MAX_INT,
  refuse,
  requireArray,
  requireInteger,
  requireKeys,
  requireOneOf,
} from "../validate";
import { DEFAULT_PRIZES, SLICE_COUNT, SPIN_RULES, type SpinRule } from "./rules";

/** How a {@link GameWheel} starts and spins. */
export interface WheelOptions extends RngOptions {
  /** Twenty whole numbers from 0 to 2,147,483,647, by index. Defaults to {@link DEFAULT_PRIZES}. */
  readonly prizes?: readonly number[] | undefined;
  /** Defaults to `"handout"`, which never lands on the same slice twice running. */
  readonly spin?: SpinRule | undefined;
  /** The index that the wheel starts at. Defaults to 0. */
  readonly position?: number | undefined;
}

/** A saved {@link GameWheel}. It holds no RNG. */
export interface WheelSnapshot {
  /** The format's version. */
  readonly version: 1;
  /** The prizes, by index; the colors follow from the indexes. */
  readonly prizes: readonly number[];
  /** The wheel's spin rule. */
  readonly spin: SpinRule;
  /** The index that the wheel stands at. */
  readonly position: number;
}

type WheelState = Omit<WheelSnapshot, "version"> & RngOptions;

/** Validates either form of the constructor's argument and fills in the defaults. */
export function readArguments([first = {}, second]: unknown[]): WheelState {
  if (second !== undefined) {
    refuse("A second argument", "left out (pass { prizes, rng })", second, "invalid-option");
  }
  const options = (Array.isArray(first) ? { prizes: first } : first) as WheelOptions;
  requireKeys("options", options, ["prizes", "rng", "spin", "position"]);
  const { prizes = DEFAULT_PRIZES, rng, spin = "handout", position = 0 } = options;
  return readState({ prizes, spin, position, rng }, "invalid-option", "invalid-prizes");
}

export function readSnapshot(snapshot: unknown): WheelState {
  return readState(openSnapshot(snapshot, ["prizes", "spin", "position"]), "invalid-snapshot");
}

function readState(state: WheelOptions, code: GameErrorCode, prizeCode = code): WheelState {
  return {
    prizes: state.prizes === DEFAULT_PRIZES ? DEFAULT_PRIZES : readPrizes(state.prizes, prizeCode),
    spin: requireOneOf("spin", state.spin, SPIN_RULES, code),
    position: requireInteger("position", state.position, 0, SLICE_COUNT - 1, code),
    rng: state.rng,
  };
}

const PRIZE_NAMES = /* @__PURE__ */ DEFAULT_PRIZES.map((_, index) => `prizes[${index}]`);

function readPrizes(prizes: unknown, code: GameErrorCode): number[] {
  return requireArray("prizes", prizes, SLICE_COUNT, code).map((prize, index) =>
    requireInteger(PRIZE_NAMES[index] as string, prize, 0, MAX_INT, code),
  );
}
