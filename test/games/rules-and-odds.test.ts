import { describe, expect, it } from "vitest";
import {
  DICE_RULES,
  DiceGame,
  diceOdds,
  Game,
  GameWheel,
  JavaRandom,
  MOLE_RULES,
  moleOdds,
  STARTER_PRIZES,
  scriptedRng,
  WhackAMole,
  wheelOdds,
} from "../../src/games/index";
import { refusal } from "../support/refusal";

const upTo = (length) => [...Array(length).keys()];
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
/** What the odds must say of a total over some equally likely cases. */
function share(total, cases) {
  const [top, bottom] = [total, cases].map((each) => each / gcd(total, cases));
  return { fraction: bottom === 1 ? `${top}` : `${top}/${bottom}`, value: total / cases };
}
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

describe("rules", () => {
  it("are the handout's, frozen", () => {
    expect(DICE_RULES).toEqual({
      mediumFrom: 15,
      highFrom: 60,
      multipliers: { big: 15, medium: 10, small: 5 },
    });
    expect(MOLE_RULES).toEqual({ gridDimension: 10, moles: 10, attempts: 50 });
    expect([DICE_RULES, DICE_RULES.multipliers, MOLE_RULES].every(Object.isFrozen)).toBe(true);
  });

  it("change only the numbers given, and are copied", () => {
    const rules = { mediumFrom: 20, highFrom: undefined, multipliers: { big: 2.5, small: -0 } };
    const game = new DiceGame({ rules });
    rules.multipliers.big = 99;
    expect(game.resolve(19, [1, 1])).toMatchObject({ tier: "small", winnings: 47.5 });
    expect(game.resolve(60, [1, 2])).toMatchObject({ tier: "high", winnings: 600 });
    expect(game.resolve(20, [2, 2])).toMatchObject({ tier: "medium", winnings: 0 });

    const mole = WhackAMole.standard({ rules: { gridDimension: 2, moles: 4 } });
    expect([mole.printGrid(), mole.attemptsLeft]).toEqual(["M M\nM M", 50]);
  });

  it("leave a seeded game as it is, if they are the handout's", () => {
    const game = (rules) => WhackAMole.standard({ rng: new JavaRandom(3), rules });
    expect(game({ ...MOLE_RULES })).toStrictEqual(game());
  });

  it("decide which wager overflows", () => {
    const game = new DiceGame({ rules: { multipliers: { small: 1e300 } } });
    expect(refusal(() => game.play(1e10))).toMatch(/^invalid-wager/);
  });

  it.each([
    [{ mediumFrom: 0 }, "rules.mediumFrom must be above 0, but got 0."],
    [{ mediumFrom: 60 }, "rules.highFrom must be above mediumFrom (60), but got 60."],
    [{ highFrom: "70" }, 'rules.highFrom must be a finite number, but got "70".'],
    [{ multipliers: { big: -1 } }, "rules.multipliers.big must be 0 or more, but got -1."],
    [{ multipliers: { draw: 2 } }, 'A key of rules.multipliers must be "big" or'],
    [null, "rules must be a plain object"],
  ])("for dice cannot be %j", (rules, message) => {
    expect(refusal(() => new DiceGame({ rules }))).toContain(`invalid-rules: ${message}`);
    expect(refusal(() => diceOdds(rules))).toContain(message);
  });

  it.each([
    [
      { gridDimension: 3 },
      "On 9 cells, rules.moles must be a whole number from 1 to 9, but got 10.",
    ],
    [{ moles: "3" }, "rules.moles must be a finite number"],
    [{ moles: 0 }, "On 100 cells, rules.moles must be"],
    [{ gridDimension: 1001 }, "rules.gridDimension must be a whole number from 1 to 1000"],
    [{ attempts: 0 }, "rules.attempts must be a whole number of 1 or more"],
  ])("for moles cannot be %j", (rules, message) => {
    expect(refusal(() => WhackAMole.standard({ rules }))).toContain(`invalid-rules: ${message}`);
  });

  it("are the only other option of the standard game", () => {
    expect(refusal(() => WhackAMole.standard({ moles: 3 }))).toContain('options must be "rng" or');
  });
});

describe("odds agree with playing every draw", () => {
  it.each([undefined, { multipliers: { big: 200, medium: 0, small: 2.25 } }])(
    "dice, %j",
    (rules) => {
      const rounds = upTo(36).map((n) =>
        new DiceGame({ rules, rng: scriptedRng([n % 6, Math.floor(n / 6)]) }).play(100),
      );
      const outcomes = ["big", "medium", "small", "draw", "lose"].map((name) => [
        name,
        share(rounds.filter(({ outcome }) => outcome === name).length, 36),
      ]);
      expect(diceOdds(rules)).toEqual({
        outcomes: Object.fromEntries(outcomes),
        payback: share(
          sum(rounds, (round) => round.winnings),
          3600,
        ),
      });
    },
  );

  it.each([
    [48, {}],
    [50, { spin: "starter", prizes: STARTER_PRIZES, position: 7 }],
  ])("a wheel with %d lots", (lots, options) => {
    const games = upTo(lots ** 3).map((n) => {
      const draws = [1, lots, lots ** 2].map((unit) => Math.floor(n / unit) % lots);
      return Game.play(new GameWheel({ ...options, rng: scriptedRng(draws) }));
    });
    const chance = (test) => share(games.filter(test).length, games.length);
    expect(wheelOdds(new GameWheel({ ...options, rng: scriptedRng([]) }))).toEqual({
      landing: upTo(20).map((index) => chance(({ spins }) => spins[0].index === index)),
      doubled: chance(({ doubled }) => doubled),
      expectedTotal: share(
        sum(games, (game) => game.total),
        games.length,
      ),
    });
  });

  it.each([1, 2, 3, 9])("%d moles on 3 × 3, with any number of attempts", (moles) => {
    const layouts = upTo(512)
      .map((bits) => upTo(9).filter((cell) => (bits >> cell) & 1))
      .filter((cells) => cells.length === moles);
    for (const attempts of [1, 2, 5, 8, 9, 12]) {
      const games = layouts.map((cells) => {
        const game = new WhackAMole(attempts, 3);
        for (const cell of cells) game.place(Math.floor(cell / 3), cell % 3);
        for (const cell of upTo(9)) game.whack(Math.floor(cell / 3), cell % 3);
        return game;
      });
      expect(moleOdds({ gridDimension: 3, moles, attempts })).toEqual({
        win: share(games.filter(({ status }) => status === "won").length, games.length),
        expectedScore: share(
          sum(games, (game) => game.score),
          games.length,
        ),
      });
    }
  });
});

it("the handout's dice pay back 3 times the stake, and its moles are beaten once in 1,685", () => {
  expect(diceOdds().payback).toEqual({ fraction: "3", value: 3 });
  expect(Math.round(1 / moleOdds().win.value)).toBe(1685);
  expect(wheelOdds()).toEqual(wheelOdds(new GameWheel()));
});

it("mole odds reach 100 × 100, where a fraction's parts are too large for a number", () => {
  const { win } = moleOdds({ gridDimension: 100, moles: 500, attempts: 9500 });
  const chance = upTo(500).reduce((all, n) => (all * (9500 - n)) / (10_000 - n), 1);
  expect(win.fraction.length).toBeGreaterThan(700);
  expect(win.value / chance).toBeCloseTo(1, 10);
  expect(refusal(() => moleOdds({ gridDimension: 101 }))).toMatch(
    /^invalid-rules: For odds.* to 100,/,
  );
});

it.each([null, {}])("wheel odds refuse %j", (wheel) => {
  expect(refusal(() => wheelOdds(wheel))).toContain("invalid-argument: wheel must be a GameWheel");
});
