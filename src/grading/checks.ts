import type { DiceRules } from "../games/dice/rules";
import type { MoleRules } from "../games/mole/rules";
import { DICE_CHECKS } from "./dice/checks";
import type { DiceSubject } from "./dice/subject";
import type { CheckOf } from "./engine/check";
import { CLASS_CHECKS } from "./mole/class-checks";
import { ENDING_CHECKS } from "./mole/ending-checks";
import { START_CHECKS } from "./mole/start-checks";
import type { MoleSubject } from "./mole/subject";
import { PLAY_CHECKS } from "./wheel/play-checks";
import type { WheelSubject } from "./wheel/subject";
import { WHEEL_CHECKS } from "./wheel/wheel-checks";

/** A game that can be graded. */
export type GameName = "dice" | "wheel" | "mole";

/** Each game's checks, in the order of a report. */
export const CHECKS: {
  readonly [G in GameName]: readonly CheckOf<Subjects[G], RulesInForce[G]>[];
} = {
  dice: DICE_CHECKS,
  wheel: [...WHEEL_CHECKS, ...PLAY_CHECKS],
  mole: [...CLASS_CHECKS, ...START_CHECKS, ...ENDING_CHECKS],
};

export const GAMES = Object.keys(CHECKS) as readonly GameName[];

export const CHECK_IDS: readonly string[] = GAMES.flatMap((game) =>
  CHECKS[game].map(({ id }) => id),
);

export interface Subjects {
  readonly dice: DiceSubject;
  readonly wheel: WheelSubject;
  readonly mole: MoleSubject;
}

/** The numbers that each game's checks go by. The wheel has none that a teacher may change. */
export interface RulesInForce {
  readonly dice: DiceRules;
  readonly wheel?: unknown;
  readonly mole: MoleRules;
}
