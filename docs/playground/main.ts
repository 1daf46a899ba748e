import { JavaRandom } from "@course/games";
import { startChecker } from "./checker";
import { startDice } from "./dice";
import { startMole } from "./mole";
import { leaveFieldsOnClick } from "./page";
import { rulesIn, watchSettings } from "./settings";
import { startWheel } from "./wheel";

/** What each game was last started with. A game whose settings have not changed goes on. */
const started = new Map<string, string>();

leaveFieldsOnClick();
watchSettings((settings) => {
  const { seed } = settings;
  const rules = rulesIn(settings);
  const start = (name: string, own: object, begin: (rng: JavaRandom) => void): void => {
    const key = `${seed} ${JSON.stringify(own)}`;
    if (started.get(name) !== key) begin(new JavaRandom(seed));
    started.set(name, key);
  };
  start("dice", rules.dice, (rng) => startDice(rng, rules.dice));
  start("wheel", {}, startWheel);
  start("mole", rules.mole, (rng) => startMole(rng, rules.mole));
  start("checker", rules, () => startChecker(rules));
});
