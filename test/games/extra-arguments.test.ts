import { expect, it } from "vitest";
import {
  DiceGame,
  Game,
  GameWheel,
  JavaRandom,
  scriptedRng,
  WhackAMole,
} from "../../src/games/index";
import { refusal } from "../support/refusal";

const dice = new DiceGame();

it.each([
  (extra) => new DiceGame({}, extra),
  (extra) => dice.play(5, extra),
  (extra) => dice.resolve(5, [1, 1], extra),
  (extra) => dice.format(dice.play(5), extra),
  (extra) => new GameWheel().spinWheel(extra),
  (extra) => new GameWheel().scramble(extra),
  (extra) => new GameWheel().sort(extra),
  (extra) => Game.play(new GameWheel(), extra),
  (extra) => WhackAMole.standard({}, extra),
  (extra) => new WhackAMole(1, 1).placeRandomly(1, extra),
])("a generator or options are refused, and a callback's index or event is not: %s", (call) => {
  for (const extra of [new JavaRandom(1), Math.random, { rng: Math.random }]) {
    expect(refusal(() => call(extra))).toMatch(/^invalid-argument: An extra .* when it is made/);
  }
  for (const extra of [0, new Event("click")]) expect(() => call(extra)).not.toThrow();
});

it.each([
  [() => new JavaRandom(1).nextDouble(10), "nextDouble's bound must be left out"],
  [() => new JavaRandom(1).nextDouble(0, 10), "nextDouble's bound must be left out"],
  [() => scriptedRng([0]).nextInt(1, 7), "A scripted nextInt's second argument must be left out"],
])("an overload of Java's that is missing here is refused: %s", (call, message) => {
  expect(refusal(call)).toContain(`invalid-argument: ${message}`);
});
