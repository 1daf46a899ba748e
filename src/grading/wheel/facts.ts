import { COLORS } from "../../games/wheel/rules";
import type { Facts } from "../engine/condition";
import type { GameTurn } from "./games";
import { label, ofColor, type Slices } from "./slices";

/** Of one game, by the spins that it was given. */
export function gameFacts({ landed, isSecond }: GameTurn): Facts {
  const [first, second, third] = landed.map(({ color }) => color);
  const { size } = new Set([first, second, third]);
  const isKnown = third !== undefined;
  return {
    "another game was played before it": isSecond === true,
    "all three spins have one color": isKnown && size === 1,
    "all three spins are %": size === 1 ? first : undefined,
    "the spins are not all of one color": size > 1,
    "just the first two spins have one color": size === 2 && first === second,
    "just the last two spins have one color": size === 2 && second === third,
    "just the first and the last spin have one color": size === 2 && first === third,
    "just two spins have one color": size === 2,
    "one slice comes up twice": new Set(landed.map(label)).size < landed.length,
  };
}

export const USED_BEFORE = "the wheel was scrambled or sorted before";
export const IN_ORDER = "the wheel is already in order";

/** Of one call of `sort`, by the wheel that it was made on. */
export function sortFacts(slices: Slices = [], isFirstCall: boolean): Facts {
  const piles = COLORS.map((color) => ofColor(slices, color).map(({ prizeAmount }) => prizeAmount));
  const anyPile = (test: (prizes: number[]) => boolean): boolean => piles.some(test);
  const differ = (values: readonly number[]): number => new Set(values).size;
  return {
    [USED_BEFORE]: !isFirstCall,
    [IN_ORDER]: !anyPile((pile) => pile.some((prize, at) => prize < (pile[at - 1] ?? 0))),
    "two slices of one color have the same prize": anyPile((pile) => differ(pile) < pile.length),
    "a prize is 0": anyPile((pile) => pile.includes(0)),
    "the prizes of a color differ in their number of digits": anyPile(
      (pile) => differ(pile.map((prize) => `${prize}`.length)) > 1,
    ),
    "a color's lowest prize starts in its last place": anyPile(
      (pile) => pile.at(-1) === Math.min(...pile),
    ),
  };
}
