import { expect, it } from "vitest";
import { GameWheel, JavaRandom, scriptedRng, WhackAMole } from "../../src/games/index";
import saved from "../fixtures/snapshots-v1.json";

// Users hold files like this fixture. It is never edited: a new format gets a fixture of its own.

it("a version-1 generator, saved as new Random(42), goes on as Java's does", () => {
  expect(JavaRandom.fromJSON(saved.random).nextInt()).toBe(-1170105035);
});

it("a version-1 wheel keeps its prizes, position and spin rule", () => {
  const wheel = GameWheel.fromJSON(saved.wheel, { rng: scriptedRng([49]) });
  expect(`${wheel.spinWheel()} at ${wheel.position}`).toBe("Color: red, Prize Amount: $3 at 17");
});

it("a version-1 mole game keeps its grid, counts and ending", () => {
  const game = WhackAMole.fromJSON(saved.mole);
  expect(game.printGrid()).toBe("W * M\n* * *\n* M *");
  expect(game).toMatchObject({ score: 1, molesLeft: 2, attemptsLeft: 4, status: "gave-up" });
});
