import {
  DiceGame,
  type DiceRuleChanges,
  diceOdds,
  GameError,
  type JavaRandom,
  parseWager,
} from "@course/games";
import { average, showOdds } from "./chart";
import { attempt, complain, find, make, showComplaint, textIn } from "./page";

const NO_NUMBER = "“Wager” must be a number, with a decimal point for cents, such as 50 or 3.5.";

/** Where each face has its pips, on a grid of nine. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

function showDice(dice: readonly number[]): void {
  const die = (face: number): Element => {
    const pips = [..."012345678"].map((spot) =>
      make(PIPS[face - 1]?.includes(spot) ? "b" : "i", {}),
    );
    return make("div", { class: "die", role: "img", "aria-label": `${face}` }, ...pips);
  };
  find("dice-faces").replaceChildren(...dice.map(die));
}

export function startDice(rng: JavaRandom, rules: DiceRuleChanges): void {
  const game = new DiceGame({ rng, rules });
  showDice([5, 2]);
  find("dice-text").textContent = "";
  find("wager").oninput = () => complain("wager");
  find("dice-form").onsubmit = (event) => {
    event.preventDefault();
    const result = attempt(() => game.play(parseWager(textIn("wager"))));
    complain("wager", result instanceof GameError ? NO_NUMBER : "");
    showComplaint("wager");
    if (result instanceof GameError) return;
    showDice(result.dice);
    const typed = `${parseWager(textIn("wager"))}`;
    find("dice-text").textContent = [game.prompt, typed, game.format(result)].join("\n");
  };

  const { outcomes, payback } = diceOdds(rules);
  find("dice-summary").textContent =
    `Each dollar wagered pays back ${average(payback, "$")} on average.`;
  const other = new DiceGame({ rng: rng.clone(), rules });
  showOdds("dice", outcomes, (count) => count(other.play(1).outcome));
}
