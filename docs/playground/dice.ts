import {
  DiceGame,
  type DiceRuleChanges,
  diceOdds,
  type JavaRandom,
  parseWager,
} from "@course/games";
import { showOdds } from "./chart";
import { find, guarded, make, numberIn, textIn } from "./page";

/** Where each face has its pips, on a grid of nine. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function diceRules(): DiceRuleChanges {
  const multipliers = {
    big: numberIn("big"),
    medium: numberIn("medium"),
    small: numberIn("small"),
  };
  return { mediumFrom: numberIn("mediumFrom"), highFrom: numberIn("highFrom"), multipliers };
}

function showDice(dice: readonly number[]): void {
  const die = (face: number): Element => {
    const pips = [..."012345678"].map((spot) =>
      make(PIPS[face - 1]?.includes(spot) ? "b" : "i", {}),
    );
    return make("div", { class: "die", role: "img", "aria-label": `${face}` }, ...pips);
  };
  find("dice-faces").replaceChildren(...dice.map(die));
}

export function startDice(rng: JavaRandom): void {
  const rules = diceRules();
  const game = new DiceGame({ rng, rules });
  showDice([5, 2]);
  find("dice-text").textContent = game.prompt;
  find("dice-form").onsubmit = (event) => {
    event.preventDefault();
    guarded("wager", () => {
      const result = game.play(parseWager(textIn("wager")));
      showDice(result.dice);
      find("dice-text").textContent = [
        game.prompt,
        textIn("wager").trim(),
        game.format(result),
      ].join("\n");
    });
  };

  const { outcomes, payback } = diceOdds(rules);
  find("dice-summary").textContent =
    `Each dollar wagered pays back $${payback.value.toFixed(2)} on average.`;
  const other = new DiceGame({ rng: rng.clone(), rules });
  showOdds("dice", outcomes, (count) => count(other.play(1).outcome));
}
