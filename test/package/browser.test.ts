import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { describeWithChromium, newPage } from "../support/browser";
import { bundle } from "../support/bundle";

const APP = `
import { DiceGame, Game, GameWheel, JavaRandom, WhackAMole } from "@course/games";
import { checkSolution, checkTranscript, formatReports } from "@course/games/grading";

const rng = new JavaRandom(42);
const dice = new DiceGame({ rng });
const round = dice.prompt + "50\\n" + dice.format(dice.play(50));
const wheel = new GameWheel({ rng });
wheel.scramble();
const mole = WhackAMole.standard({ rng });
for (let cell = 0; !mole.isOver; cell++) mole.whack(Math.floor(cell / 10), cell % 10);

const texts = { dice: round, wheel: Game.format(Game.play(wheel)), mole: mole.printGrid() };
const reports = Object.entries(texts).map(([game, text]) => checkTranscript(game, text));
globalThis.shown = checkSolution("wheel", { create: (prizes) => new GameWheel({ prizes, rng }) }).then(
  (report) => [...Object.values(texts), formatReports([...reports, report], "text")].join("\\n"));
`;

describeWithChromium("in a browser", () => {
  it("plays each game and checks its text, with the same seeded results as in Node", async () => {
    const script = `${await bundle(APP, { format: "iife" })}; shown`;
    const shown = await (await newPage()).evaluate(script);
    expect(shown).toContain("You rolled 3 and 4.");
    expect(shown).toContain("4 submissions, 4 passed");
    expect(shown).toBe(await runInNewContext(script));
  });
});
