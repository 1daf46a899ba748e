import { describe, expect, it } from "vitest";
import { JavaRandom, scriptedRng, WhackAMole } from "../../../src/games/index";
import { openingLines } from "../../../src/games/mole/whack-result";
import { refusal, viaJson } from "../../support/refusal";

const saved = { version: 1, grid: ["M*", "WM"], attemptsLeft: 3, gaveUp: false };
const load = (changes, options) => WhackAMole.fromJSON({ ...saved, ...changes }, options);

it("sets up the standard game", () => {
  expect(WhackAMole.standard()).toMatchObject({
    gridDimension: 10,
    molesLeft: 10,
    attemptsLeft: 50,
    score: 0,
    status: "playing",
  });
});

describe("with stopsAtWin: false", () => {
  const won = () => {
    const game = WhackAMole.standard({
      rules: { gridDimension: 2, moles: 1 },
      rng: scriptedRng([0]),
      stopsAtWin: false,
    });
    game.whack(0, 0);
    return game;
  };

  it("a game, its clone and its snapshot take a mole after a win, and are then on again", () => {
    for (const game of [won(), won().clone(), WhackAMole.fromJSON(viaJson(won()))]) {
      expect([game.status, game.place(0, 1), game.status]).toEqual(["won", true, "playing"]);
    }
  });

  it("placeRandomly and giveUp go on after a win too", () => {
    const [refilled, abandoned] = [won().clone({ rng: scriptedRng([0]) }), won()];
    refilled.placeRandomly(1);
    abandoned.giveUp();
    expect([refilled.status, abandoned.status]).toEqual(["playing", "gave-up"]);
  });
});

describe("random placement", () => {
  it("reaches each pair of empty cells by equally many draws", () => {
    const grids = [];
    for (let lot = 0; lot < 6; lot++) {
      const game = load(
        { grid: ["*M", "**"] },
        { rng: scriptedRng([lot % 3, Math.floor(lot / 3)]) },
      );
      game.placeRandomly(2);
      grids.push(game.toJSON().grid.join(""));
    }
    expect(grids).toEqual(["MM*M", "MMM*", "MM*M", "MMM*", "*MMM", "*MMM"]);
  });

  it("fills the largest grid to the last cell", () => {
    const game = new WhackAMole(1, 1000, { rng: new JavaRandom(1) });
    game.placeRandomly(1_000_000);
    expect(game.molesLeft).toBe(1_000_000);
  });

  it.each([
    [{}, 2, "not-enough-room: count must be at most the 1 empty cells, but got 2."],
    [{}, -1, "invalid-argument: count must be a whole number of 0 or more, but got -1."],
    [{ gaveUp: true }, 1, "game-over: No mole can be placed: the game is over."],
    [{ grid: ["**", "**"] }, 2, "rng-exhausted: The scripted RNG has used all 1 of its draws."],
  ])("changes nothing if it fails (%#)", (changes, count, message) => {
    const game = load(changes, { rng: scriptedRng([0]) });
    expect(refusal(() => game.placeRandomly(count))).toBe(message);
    expect(game.toJSON()).toEqual({ ...saved, ...changes });
  });
});

it("hands out a frozen grid, and the same rows until they change", () => {
  const game = load();
  const before = game.moleGrid;
  expect([before, ...before].every(Object.isFrozen)).toBe(true);
  expect(game.moleGrid).toBe(before);
  game.whack(0, 0);
  expect([before[0][0], game.moleGrid[0][0]]).toEqual(["M", "W"]);
  expect(game.moleGrid[1]).toBe(before[1]);
});

it.each([
  [{}, [0, 0], "Hit!\nScore: 2, moles left: 1, attempts left: 2"],
  [
    {},
    [2, -0],
    "That is off the grid, and costs no attempt.\nScore: 1, moles left: 2, attempts left: 3",
  ],
  [
    { attemptsLeft: 1 },
    [-0, 1],
    "You missed.\nScore: 1, moles left: 2, attempts left: 0\nNo attempts left. Game over.",
  ],
  [
    { attemptsLeft: 1, grid: ["M"] },
    [0, 0],
    "Hit!\nScore: 1, moles left: 0, attempts left: 0\nYou whacked every mole. You win!",
  ],
  [
    { gaveUp: true },
    [9, 9],
    "The game is already over.\nScore: 1, moles left: 2, attempts left: 3\nYou gave up.",
  ],
])("tells what a whack did (%#)", (changes, [x, y], text) => {
  const game = load(changes);
  const result = game.whack(x, y);
  expect(viaJson(result)).toEqual(result);
  expect(game.format(viaJson(result))).toBe(text);
});

it.each([
  [{ grid: "M" }, 'grid must be an array of rows, but got "M".'],
  [{ grid: [] }, "grid.length must be a whole number from 1 to 1000, but got 0."],
  [{ grid: ["M*", "M"] }, 'grid[1] must be 2 of the characters *, M and W, but got "M".'],
  [{ grid: ["X"] }, 'grid[0] must be 1 of the characters *, M and W, but got "X".'],
  [{ grid: [["M"]] }, "grid[0] must be 1 of the characters *, M and W, but got an array of 1."],
  [{ attemptsLeft: -1 }, "attemptsLeft must be a whole number of 0 or more, but got -1."],
  [{ stopsAtWin: null }, "stopsAtWin must be true or false, but got null."],
  [{ gaveUp: "no" }, 'gaveUp must be true or false, but got "no".'],
  [
    { gaveUp: true, attemptsLeft: 0 },
    "gaveUp must be false in a game that was lost, but got true.",
  ],
])("refuses a snapshot with %j", (changes, message) => {
  expect(refusal(() => load(changes))).toBe(`invalid-snapshot: ${message}`);
});

const result = () => load().whack(0, 0);
it.each([
  [() => new WhackAMole(0, 1), "invalid-argument: numAttempts must be a whole number of 1 or more"],
  [() => new WhackAMole(1, 1001), "gridDimension must be a whole number from 1 to 1000"],
  [() => new WhackAMole(1, 1, { seed: 1 }), 'A key of options must be "rng"'],
  [() => new WhackAMole(1, 1, { stopsAtWin: 0 }), "invalid-option: stopsAtWin must be true or"],
  [() => load().clone({ stopsAtWin: false }), 'options must be "rng", but got "stopsAtWin"'],
  [() => load().place(0.5, 0), "invalid-coordinates: x must be a whole number, but got 0.5."],
  [
    () => load({ gaveUp: true }).whack(0, "1"),
    'invalid-coordinates: y must be a whole number, but got "1".',
  ],
  [() => load().visibleCell(2, 0), "invalid-coordinates: x must be a whole number from 0 to 1"],
  [() => load().visibleCell(0, -1), "invalid-coordinates: y must be a whole number from 0 to 1"],
  [() => load().format(), "result must be an object"],
  [() => load().format({ ...result(), outcome: "" }), "result.outcome must be"],
  [() => load().format({ ...result(), status: "" }), "result.status must be"],
  [() => load().format({ ...result(), score: "" }), "result.score must be"],
])("names the bad argument (%#)", (call, message) => {
  expect(refusal(call)).toContain(message);
});

it("opens a game with its counts, and with how to give up", () => {
  expect(openingLines({ attemptsLeft: 2, molesLeft: 1 })).toEqual([
    "You have 2 attempts to whack 1 mole.",
    "Rows and columns count from 0. Type -1, -1 to give up.",
  ]);
});
