import { JavaRandom } from "@course/games";
import { checkTranscript, formatReports, type GameName } from "@course/games/grading";
import { diceRules, startDice } from "./dice";
import { moleRules, startMole } from "./mole";
import { find, guarded, textIn } from "./page";
import { startWheel } from "./wheel";

const GAMES = { dice: startDice, wheel: startWheel, mole: startMole };
const settings = [...document.querySelectorAll<HTMLInputElement>("#seed, fieldset input")];

/** The address holds the seed and every changed rule, so a link gives the same games. */
function start(games: readonly GameName[]): void {
  guarded("seed", () => {
    const text = textIn("seed").trim();
    // Text that is no whole number is passed on as it is, for the library to refuse.
    const rng = new JavaRandom(/^[+-]?\d+$/.test(text) ? BigInt(text) : (text as never));
    for (const game of games) guarded(`${game}-rules`, () => GAMES[game](rng.clone()));
  });
  const changed = settings.filter((input) => input.value !== input.defaultValue);
  history.replaceState(
    null,
    "",
    `?${new URLSearchParams(changed.map(({ id, value }) => [id, value]))}${location.hash}`,
  );
}

function check(): void {
  find("report").textContent = "";
  guarded("output", () => {
    if (textIn("output").trim() === "") return;
    const game = textIn("game") as GameName;
    const input = (game === "dice" && textIn("typed").trim()) || undefined;
    const rules = { dice: { dice: diceRules() }, mole: { mole: moleRules() }, wheel: {} }[game];
    const report = checkTranscript(game, textIn("output"), {
      input,
      rules,
      submission: "Your output",
    });
    find("report").textContent = formatReports([report], "text");
  });
}

const startAll = (): void => start(["dice", "wheel", "mole"]);
const newSeed = (): string => `${Math.floor(Math.random() * 1e6)}`;

const query = new URLSearchParams(location.search);
for (const input of settings) {
  input.value = query.get(input.id) ?? (input.id === "seed" ? newSeed() : input.value);
}
find("seed").oninput = startAll;
find("new-seed").onclick = () => {
  find<HTMLInputElement>("seed").value = newSeed();
  startAll();
};
for (const game of ["dice", "mole"] as const) {
  find(`${game}-rules`).oninput = () => {
    start([game]);
    check();
  };
}
find("check").oninput = check;
startAll();
