import { counted } from "../plural";
import { requireInteger, requireObject, requireOneOf } from "../validate";
import type { Coordinates } from "./coordinates";
import { GIVE_UP, type MoleStatus } from "./rules";

/** What a whack did. `"off-grid"` and `"game-over"` cost no attempt. */
export type WhackOutcome = "hit" | "miss" | "off-grid" | "game-over";

/** One whack and the game after it, as plain data. */
export interface WhackResult extends Coordinates {
  /** What the whack did. */
  readonly outcome: WhackOutcome;
  /** Moles whacked so far. */
  readonly score: number;
  /** Moles still hidden. */
  readonly molesLeft: number;
  /** Whacks still allowed. */
  readonly attemptsLeft: number;
  /** Where the game stands. */
  readonly status: MoleStatus;
}

const OUTCOME_SENTENCES: Readonly<Record<WhackOutcome, string>> = {
  hit: "Hit!",
  miss: "You missed.",
  "off-grid": "That is off the grid, and costs no attempt.",
  "game-over": "The game is already over.",
};

export const ENDING_SENTENCES: Readonly<Record<MoleStatus, string>> = {
  playing: "",
  won: "You whacked every mole. You win!",
  lost: "No attempts left. Game over.",
  "gave-up": "You gave up.",
};

export function formatWhack(result: WhackResult): string {
  requireObject("result", result);
  const count = (key: keyof WhackResult): number => requireInteger(`result.${key}`, result[key], 0);
  requireOneOf("result.outcome", result.outcome, Object.keys(OUTCOME_SENTENCES));
  requireOneOf("result.status", result.status, Object.keys(ENDING_SENTENCES));
  return [
    OUTCOME_SENTENCES[result.outcome],
    `Score: ${count("score")}, moles left: ${count("molesLeft")}, attempts left: ${count("attemptsLeft")}`,
    ENDING_SENTENCES[result.status],
  ]
    .join("\n")
    .trimEnd();
}

export const MOVE_PROMPT = "Row and column:";

export function openingLines({
  attemptsLeft,
  molesLeft,
}: Pick<WhackResult, "attemptsLeft" | "molesLeft">): string[] {
  return [
    `You have ${counted(attemptsLeft, "attempt")} to whack ${counted(molesLeft, "mole")}.`,
    `Rows and columns count from 0. Type ${GIVE_UP}, ${GIVE_UP} to give up.`,
  ];
}
