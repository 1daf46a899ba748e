import { Console } from "node:console";
import { PassThrough } from "node:stream";
import { runInThisContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { DiceGame, Game, GameWheel, WhackAMole } from "../../src/games/index";
import { checkSolution, checkTranscript, formatReports } from "../../src/grading/index";
import { allAfter } from "../support/checks";
import { load } from "../support/programs";
import { refusal, viaJson } from "../support/refusal";
import { expectReport, troubles } from "../support/reports";

const dice = (options) => {
  const game = new DiceGame(options);
  return { play: (wager) => game.format(game.play(wager)) };
};
const wheel = {
  create: (prizes) => new GameWheel(prizes),
  play: (each) => Game.format(Game.play(each)),
};
const mole = { create: (attempts, size) => new WhackAMole(attempts, size) };
const names = (report) => report.checks.map(({ id }) => id.split("/")[1]).join(" ");

it.each([
  ["dice", dice(), allAfter("dice/compiles")],
  ["wheel", wheel, "to-string scramble scramble-random sort play-spins play-total play-wording"],
  ["wheel", { create: wheel.create }, "to-string scramble scramble-random sort"],
  ["mole", mole, "members constructor place whack print-grid print-user"],
])("gives our own %s full marks (%#)", async (game, solution, checks) => {
  const report = await checkSolution(game, solution);
  expectReport(report);
  expect(report).toMatchObject({
    game,
    submission: "solution",
    passed: true,
    score: report.maxScore,
  });
  expect(names(report)).toBe(checks);
  expect(report).not.toHaveProperty("rules");
  expect(viaJson(report)).toStrictEqual(report);
});

it("names the numbers in force in a title", () => {
  const grid = WhackAMole.standard({ rules: { gridDimension: 6, moles: 4 } }).printGrid();
  const report = checkTranscript("mole", grid, { rules: { mole: { gridDimension: 6, moles: 4 } } });
  expect(report.checks[1]).toMatchObject({
    status: "passed",
    title: "Every game is 6 × 6 with 4 moles in random places",
  });
});

it("takes a rubric, rules and a name, and records the rules", async () => {
  const rules = { dice: { highFrom: 100 } };
  const options = { rules, rubric: { "dice/fair": 0, "dice/tier": 3 }, submission: "mine" };
  const report = await checkSolution("dice", dice({ rules: rules.dice }), options);
  expect(report).toMatchObject({
    submission: "mine",
    score: 8,
    rules: { version: 1, dice: { mediumFrom: 15, highFrom: 100 } },
  });
  expect(formatReports([report], "text")).toContain('Rules: {"mediumFrom":15,"highFrom":100,');
  expect(await checkSolution("wheel", wheel, options)).not.toHaveProperty("rules");
});

describe("passes a solution that", () => {
  it("logs its text, and is asynchronous", async () => {
    const lines = ["left over from before: You rolled 9 and 9."];
    const { play } = dice();
    const solution = {
      play: async (wager) => void lines.push(await play(wager)),
      printed: () => lines.splice(0).join("\n"),
    };
    expectReport(await checkSolution("dice", solution));
  });

  it("both logs and returns its text", async () => {
    const lines = [];
    const play = (each) => lines[lines.push(wheel.play(each)) - 1];
    const printed = () => lines.splice(0).join("\n");
    expectReport(await checkSolution("wheel", { create: wheel.create, play, printed }));
  });

  it("is a frozen object of closures", async () => {
    const create = (prizes) => {
      const inner = new GameWheel(prizes);
      const methods = ["getSlice", "spinWheel", "scramble", "sort", "toString"].map((name) => [
        name,
        inner[name].bind(inner),
      ]);
      return Object.freeze(Object.fromEntries(methods));
    };
    expectReport(await checkSolution("wheel", { ...wheel, create }));
  });

  it("has slices with fields, and reads its position after a spin", async () => {
    const create = (prizes) => {
      const inner = new GameWheel(prizes);
      return {
        position: 0,
        get slices() {
          return inner.slices.map(({ color, prizeAmount }) => ({ color, prizeAmount }));
        },
        spinWheel() {
          inner.spinWheel();
          this.position = inner.position;
        },
        scramble: () => inner.scramble(),
        sort: () => inner.sort(),
        toString: () => `${inner}`,
      };
    };
    const play = (each) => {
      expect(each).not.toHaveProperty("currentPos");
      const spin = () => {
        each.spinWheel();
        return each.slices[each.position];
      };
      return Game.format(Game.resolve([spin(), spin(), spin()]));
    };
    expectReport(await checkSolution("wheel", { create, play }));
  });

  it("keeps each row of its grid as a string, in an object with no prototype", async () => {
    const create = (...args) => {
      const inner = mole.create(...args);
      const game = Object.create(null, { moleGrid: { get: () => inner.toJSON().grid } });
      for (const name of ["score", "molesLeft", "attemptsLeft"]) {
        Object.defineProperty(game, name, { get: () => inner[name] });
      }
      for (const name of ["place", "whack", "printGrid", "printGridToUser"]) {
        game[name] = inner[name].bind(inner);
      }
      return game;
    };
    expectReport(await checkSolution("mole", { create }));
  });

  it("takes its prizes through a rest parameter", async () => {
    expectReport(await checkSolution("wheel", { create: (...args) => new GameWheel(...args) }));
  });

  it("has methods with default parameters, and a getter that throws", async () => {
    class Loose extends WhackAMole {
      place(x = 0, y = 0) {
        return super.place(x, y);
      }
      get broken() {
        throw new Error("not yet");
      }
    }
    expectReport(await checkSolution("mole", { create: (...args) => new Loose(...args) }));
  });
});

describe("fails a solution that", () => {
  const moleWith = (changes) => ({
    create: (...args) => Object.assign(mole.create(...args), changes),
  });

  it("throws, whatever it throws", async () => {
    const play = () => Promise.reject("oops");
    const skipped = "wording tier roll outcome payout fair";
    expectReport(await checkSolution("dice", { play }), {
      failed: "runs",
      skipped,
      says: ['actual: "oops"'],
    });
  });

  it("cannot place, and skips what its read-only grid then hides", async () => {
    expectReport(await checkSolution("mole", moleWith({ place: () => true })), {
      failed: "place",
      skipped: "whack print-grid print-user",
    });
  });

  it("loses a slice that getSlice should give", async () => {
    const create = (prizes) => {
      const inner = new GameWheel(prizes);
      return { getSlice: (index) => inner.getSlice(index + 1) };
    };
    const [first] = (await checkSolution("wheel", { create })).checks;
    expect(first.evidence).toMatchObject({ expected: "20 slices", actual: "19 slices" });
  });

  it("returns a number from place", async () => {
    const [, , place] = (
      await checkSolution(
        "mole",
        moleWith({
          place(x, y) {
            return Number(WhackAMole.prototype.place.call(this, x, y));
          },
        }),
      )
    ).checks;
    expect(place.evidence.actual).toBe("returns 1");
  });

  it("cannot whack", async () => {
    expectReport(await checkSolution("mole", moleWith({ whack(_x, _y) {} })), {
      failed: "whack",
      skipped: "print-grid print-user",
    });
  });

  it("gives away a mole that follows a W", async () => {
    const printGridToUser = function () {
      const rows = this.moleGrid.map((row) => row.join(" ").replaceAll("W M", "W W"));
      return rows.join("\n").replaceAll("M", "*");
    };
    const { WhackAMole: Faulty, printed } = load("mole", []);
    Object.assign(Faulty.prototype, { printGridToUser });
    expectReport(
      await checkSolution("mole", { create: (...args) => new Faulty(...args), printed }),
      { failed: "print-user" },
    );
  });

  it("has a print method that crashes inside whack", async () => {
    const { WhackAMole: Faulty, printed } = load("mole", [
      ["print(this, false);", "null.x;"],
      ["this.attemptsLeft--;", "this.printGridToUser(); this.attemptsLeft--;"],
    ]);
    expectReport(
      await checkSolution("mole", { create: (...args) => new Faulty(...args), printed }),
      { failed: "print-user" },
    );
  });
});

it.each([
  [["poker", {}], "invalid-argument", "game must be"],
  [["dice", { play: (wager) => new DiceGame().play(wager) }], "invalid-argument", "call format"],
  [["wheel", { ...wheel, play: Game.play }], "invalid-argument", "call format"],
  [["dice", undefined], "invalid-argument", "solution must be a plain object { play, printed }"],
  [["wheel", { play() {} }], "invalid-argument", "The solution's create must be a function"],
  [
    ["wheel", { ...wheel, printed: "" }],
    "invalid-argument",
    "The solution's printed must be a function",
  ],
  [["mole", { ...mole, play() {} }], "invalid-argument", "A key of solution must be"],
  [["mole", { create() {} }], "invalid-argument", "The result of create() must be an object"],
  [
    ["dice", { ...dice(), printed() {} }],
    "invalid-argument",
    "The result of printed() must be a string",
  ],
  [["dice", dice(), { input: "5" }], "invalid-option", "A key of options"],
])("rejects a wrong adapter (%#)", async (args, code, message) => {
  await expect(checkSolution(...args)).rejects.toMatchObject({
    name: "GameError",
    code,
    message: expect.stringContaining(message),
  });
});

describe("rules", () => {
  it.each([
    ["dice", { version: 2 }, "version must be 1"],
    ["dice", { wheel: {} }, "A key of rules"],
    ["wheel", { mole: { moles: 0 } }, "rules.moles must be"],
    ...[
      { mediumFrom: 1.005 },
      { highFrom: 60.001 },
      { mediumFrom: 0.01 },
      { highFrom: 100_001 },
    ].map((each) => ["dice", { dice: each }, "whole cents"]),
    ["dice", { dice: { multipliers: { small: 1e6 + 1 } } }, "at most 1,000,000"],
    ["mole", { mole: { gridDimension: 3, moles: 2 } }, "4 to 30 cells a side"],
    ["mole", { mole: { gridDimension: 31 } }, "4 to 30 cells a side"],
    ["mole", { mole: { moles: 51, attempts: 60 } }, "at most half the cells"],
    ["mole", { mole: { attempts: 10 } }, "more attempts than moles"],
    ["mole", { mole: { attempts: 1001 } }, "at most 1,000"],
    ["mole", { mole: { gridDimension: 12, moles: 2 } }, "collide so seldom"],
  ])("for %s cannot be %j", (game, rules, message) => {
    expect(refusal(() => checkTranscript(game, "", { rules }))).toMatch(
      new RegExp(`^invalid-rules: .*${message}`),
    );
  });

  it.each([
    [
      "dice",
      {
        dice: { mediumFrom: 0.02, highFrom: 100_000, multipliers: { big: 1e6 } },
        mole: { gridDimension: 99 },
      },
    ],
    [
      "mole",
      { mole: { gridDimension: 30, moles: 450, attempts: 1000 }, dice: { mediumFrom: 0.001 } },
    ],
    ["mole", { mole: { gridDimension: 11, moles: 2 } }],
  ])("for %s may be %j", (game, rules) => {
    expect(checkTranscript(game, "", { rules }).rules[game]).toMatchObject(rules[game]);
  });

  it("say of a transcript that it fits the usual numbers", () => {
    const text =
      "Enter your wager amount: 15\nMedium bet.\nYou rolled 3 and 4.\nYou lose.\nYou won $0.0";
    expect(checkTranscript("dice", text, { rules: { dice: { mediumFrom: 16 } } }).notes).toEqual([
      "In dice/tier, this fits the usual numbers, but this assignment has others.",
    ]);
  });
});

describe("the ways of JavaScript", () => {
  const editedMole = (...edits) => {
    const { WhackAMole: Edited, printed } = load("mole", edits);
    return { create: (...args) => new Edited(...args), printed };
  };
  const PRINT = /for \(const row of moleGrid\).*/g;
  const SHOWN =
    'moleGrid.map((row) => row.map((cell) => (cell == "M" && !showMoles ? "*" : cell)))';

  it("takes a returned list for lines, or for rows", async () => {
    const play = (wager) => dice().play(wager).split("\n");
    expectReport(await checkSolution("dice", { play }));
    const rows = editedMole([PRINT, `return ${SHOWN};`], ["{ print(this", "{ return print(this"]);
    expectReport(await checkSolution("mole", rows));
  });

  it.each([
    ["console.table", (console, grid) => console.table(grid)],
    ["console.log of each row", (console, grid) => grid.map((row) => console.log(row))],
    ["console.log of the grid", (console, grid) => console.log(grid)],
  ])("reads a grid that is printed by %s", async (_name, print) => {
    const stream = new PassThrough();
    const printed = () => `${stream.read() ?? ""}`;
    const show = (text) => {
      print(
        new Console(stream),
        text.split("\n").map((row) => row.split(" ")),
      );
    };
    class Logging extends WhackAMole {
      printGrid = () => show(super.printGrid());
      printGridToUser = () => show(super.printGridToUser());
    }
    expectReport(
      await checkSolution("mole", { create: (...args) => new Logging(...args), printed }),
    );
    show(WhackAMole.standard().printGrid());
    expectReport(checkTranscript("mole", printed()));
  });

  it("says that all rows are one array", async () => {
    const shared = editedMole([
      /Array\.from.*/g,
      'Array(gridDimension).fill(Array(gridDimension).fill("*"));',
    ]);
    expectReport(await checkSolution("mole", shared), {
      failed: "constructor",
      skipped: "place whack print-grid print-user",
      says: ["one array"],
    });
  });

  it("says that #private fields cannot be read", async () => {
    const hiding = editedMole(["score = 0;", "#score = 0;"], ["this.score", "this.#score"]);
    expectReport(await checkSolution("mole", hiding), {
      failed: "members",
      review: true,
      says: ["#private fields cannot be read from here", "actual: #score"],
    });
  });

  it.each(["this.score = undefined", 'this.score += "1"'])("fails whack for %s", async (code) => {
    expectReport(await checkSolution("mole", editedMole(["this.score++", code])), {
      failed: "whack",
      says: ["score is not a number"],
    });
  });

  it("gives nothing to a wheel whose methods do nothing", async () => {
    const create = () => ({ spinWheel() {}, scramble() {}, sort() {}, toString() {} });
    expect(await checkSolution("wheel", { create, play() {} })).toMatchObject({ score: 0 });
  });

  it("fails a Symbol as a cell or as a prize", async () => {
    const cell = editedMole(['= "M";', '= Symbol("M");']);
    expect(troubles(await checkSolution("mole", cell)).failed).toContain("place");
    const { create } = load("wheel", [["#prize = prize", "#prize = Symbol(prize)"]]);
    expect(troubles(await checkSolution("wheel", { create })).failed).toContain("to-string");
  });

  it("names the file and line of an error", async () => {
    const play = runInThisContext("() =>\n null.x", { filename: "student.js" });
    const [runs] = (await checkSolution("dice", { play })).checks;
    expect(runs.evidence.actual).toMatch(/^TypeError: .* \(at student\.js:2\)$/);
  });
});
