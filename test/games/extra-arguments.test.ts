import { EventEmitter } from "node:events";
import { expect, it } from "vitest";
import { GameWheel, JavaRandom, scriptedRng } from "../../src/games/index";
import { refusal } from "../support/refusal";

it("a method may be an event's handler, whatever the event carries", () => {
  const wheel = new GameWheel({ rng: scriptedRng([4]) });
  const emitter = new EventEmitter().on("spin", wheel.spinWheel.bind(wheel));
  emitter.emit("spin", { player: "Ann" });
  expect(wheel.position).toBe(5);
});

it.each([
  [() => new JavaRandom(1).nextDouble(10), "nextDouble's bound must be left out"],
  [() => new JavaRandom(1).nextDouble(0, 10), "nextDouble's bound must be left out"],
  [() => scriptedRng([0]).nextInt(1, 7), "A scripted nextInt's second argument must be left out"],
])("an overload of Java's that is missing here is refused: %s", (call, message) => {
  expect(refusal(call)).toContain(`invalid-argument: ${message}`);
});
