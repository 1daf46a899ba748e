import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { runInNewContext } from "node:vm";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { bundle } from "../support/bundle";
import { describeWith } from "../support/tools";

const onPath = process.env.PATH.split(delimiter).flatMap((dir) =>
  ["chromium", "google-chrome"].map((name) => join(dir, name)),
);
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));

const APP = `
import { DiceGame, Game, GameWheel, JavaRandom, WhackAMole } from "@course/games";
import { checkTranscript, formatReports } from "@course/games/grading";

const rng = new JavaRandom(42);
const dice = new DiceGame({ rng });
const round = dice.prompt + "50\\n" + dice.format(dice.play(50));
const wheel = new GameWheel({ rng });
wheel.scramble();
const mole = WhackAMole.standard({ rng });
for (let cell = 0; !mole.isOver; cell++) mole.whack(Math.floor(cell / 10), cell % 10);

const texts = { dice: round, wheel: Game.format(Game.play(wheel)), mole: mole.printGrid() };
const reports = Object.entries(texts).map(([game, text]) => checkTranscript(game, text));
globalThis.shown = [...Object.values(texts), formatReports(reports, "text")].join("\\n");
`;

describeWith("Chromium", executablePath)("in a browser", () => {
  it("plays each game and checks its text, with the same seeded results as in Node", async () => {
    const script = `${await bundle(APP, { format: "iife" })}; shown`;
    const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
    onTestFinished(() => browser.close());
    const shown = await (await browser.newPage()).evaluate(script);
    expect(shown).toContain("You rolled 3 and 4.");
    expect(shown).toContain("3 submissions, 3 passed");
    expect(shown).toBe(runInNewContext(script));
  });
});
