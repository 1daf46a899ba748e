import fc from "fast-check";
import { expect, it } from "vitest";
import { WhackAMole } from "../../../src/games/index";
import { viaJson } from "../../support/refusal";

/** The rules once more, as plainly as they can be written. */
class Model {
  constructor(attempts, size, stopsAtWin) {
    this.stopsAtWin = stopsAtWin;
    this.attempts = attempts;
    this.grid = Array.from({ length: size }, () => Array(size).fill("*"));
    this.status = "playing";
  }

  count = (symbol) => this.grid.flat().filter((cell) => cell === symbol).length;

  goesOn = () =>
    this.status === "playing" || (this.status === "won" && !this.stopsAtWin && this.attempts > 0);

  place(x, y) {
    if (!this.goesOn() || this.grid[x]?.[y] !== "*") return false;
    this.status = "playing";
    this.grid[x][y] = "M";
    return true;
  }

  whack(x, y) {
    let outcome = { M: "hit", W: "miss", "*": "miss" }[this.grid[x]?.[y]] ?? "off-grid";
    if (!this.goesOn()) outcome = "game-over";
    if (outcome === "hit") this.grid[x][y] = "W";
    if ((outcome === "hit" || outcome === "miss") && --this.attempts === 0)
      this.status = this.status === "won" ? "won" : "lost";
    if (outcome === "hit" && this.count("M") === 0) this.status = "won";
    return { outcome, x, y, ...this.counts() };
  }

  giveUp() {
    if (this.goesOn()) this.status = "gave-up";
  }

  counts() {
    return {
      score: this.count("W"),
      molesLeft: this.count("M"),
      attemptsLeft: this.attempts,
      status: this.status,
    };
  }
}

const coordinate = fc.integer({ min: -1, max: 2 });
const call = fc.oneof(
  { weight: 12, arbitrary: fc.tuple(fc.constantFrom("place", "whack"), coordinate, coordinate) },
  { weight: 1, arbitrary: fc.constantFrom(["giveUp"], ["reload"], ["reload"]) },
);

it.each([true, false])(
  "follows the rules through any calls and reloads, with stopsAtWin: %s",
  (stopsAtWin) => {
    const games = [fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 3 })];
    fc.assert(
      fc.property(...games, fc.array(call, { size: "medium" }), (attempts, size, calls) => {
        const model = new Model(attempts, size, stopsAtWin);
        let game = new WhackAMole(attempts, size, { stopsAtWin });
        for (const [method, ...args] of calls) {
          if (method === "reload") game = WhackAMole.fromJSON(viaJson(game));
          else expect(game[method](...args)).toEqual(model[method](...args));

          const { score, molesLeft, attemptsLeft, status } = game;
          const text = model.grid.map((row) => row.join(" ")).join("\n");
          expect({ score, molesLeft, attemptsLeft, status }).toEqual(model.counts());
          expect(attemptsLeft).toBeGreaterThanOrEqual(0);
          expect(game.isOver).toBe(model.status !== "playing");
          expect(game.moleGrid).toEqual(model.grid);
          expect(game.printGrid()).toBe(text);
          expect(game.printGridToUser()).toBe(text.replaceAll("M", "*"));
          expect(game.visibleCell(0, size - 1)).toBe(model.grid[0][size - 1].replace("M", "*"));
        }
      }),
      { numRuns: 200 },
    );
  },
);
