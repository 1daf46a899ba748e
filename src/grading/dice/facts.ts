import { type DiceRules, multiplierOf, outcomeOf, tierOf } from "../../games/dice/rules";
import type { Facts } from "../engine/condition";
import { type Round, wagerOf } from "./read-round";

export function factsOf(round: Round, rules: DiceRules): Facts {
  const wager = wagerOf(round);
  const [first, second] = round.dice ?? [];
  const sum = first && second && first + second;
  return {
    "the wager is negative": wager < 0,
    "the wager is %": tierOf(wager, rules),
    "the wager has cents": !Number.isInteger(wager),
    "the wager is %, of those that were tried": wager,
    "the sum is %": sum,
    "the roll pays something": sum !== undefined && multiplierOf(outcomeOf(sum), rules) > 0,
    "both dice show the same face": first !== undefined && first === second,
    "the first die shows %": first,
    "the second die shows %": second,
  };
}
