import { deepStrictEqual, notDeepStrictEqual } from "node:assert";
import { inspect } from "node:util";
import fc from "fast-check";
import cloneDeep from "lodash/cloneDeep";
import { describe, expect, it } from "vitest";
import { computed, ref } from "vue";
import {
  DiceGame,
  Game,
  GameWheel,
  JavaRandom,
  scriptedRng,
  WhackAMole,
  wheelOdds,
} from "../../src/games/index";
import { refusal, viaJson } from "../support/refusal";

const rng = (seed = 1) => new JavaRandom(seed);
const withMole = (x, y) => {
  const game = new WhackAMole(5, 3);
  game.place(x, y);
  return game;
};
const after = (object, change) => {
  change(object);
  return object;
};

describe("an object", () => {
  it.each([
    [new DiceGame(), new DiceGame({ rng: rng(), rules: { highFrom: 60 } })],
    [new GameWheel(), new GameWheel({ rng: rng() })],
    [withMole(0, 1), after(withMole(0, 1), (game) => game.moleGrid)],
    [rng(), rng()],
  ])("equals one with the same state, whatever its generator and caches (%#)", (one, other) => {
    expect(one).toStrictEqual(other);
    deepStrictEqual(one, other);
  });

  it.each([
    [new DiceGame(), new DiceGame({ wording: "rules" })],
    [new DiceGame(), new DiceGame({ rules: { multipliers: { big: 2 } } })],
    [new GameWheel(), new GameWheel({ position: 1 })],
    [new GameWheel(), new GameWheel({ spin: "starter" })],
    [new GameWheel(), after(new GameWheel(), (wheel) => wheel.sort())],
    [withMole(0, 1), withMole(1, 0)],
    [withMole(0, 1), after(withMole(0, 1), (game) => game.giveUp())],
    [new WhackAMole(5, 3), new WhackAMole(4, 3)],
    [rng(1), rng(2)],
  ])("differs from one with another state (%#)", (one, other) => {
    expect(one).not.toStrictEqual(other);
    notDeepStrictEqual(one, other);
  });

  it.each([
    [new DiceGame(), /^DiceGame \{.*mediumFrom: 15/s],
    [new GameWheel(), /^GameWheel \{.*color: 'black', prizeAmount: 4000/s],
    [withMole(0, 1), /^WhackAMole \{.*attemptsLeft: 5.*'\*', 'M', '\*'/s],
    [rng(), /^JavaRandom \{ .*\d/],
  ])("logs its state (%#)", (object, pattern) => {
    expect(inspect(object)).toMatch(pattern);
  });
});

describe("behind Vue's proxy", () => {
  function expectTracked(make, reads, changes) {
    const [plain, proxied] = [make(), ref(make())];
    const shown = reads.map((read) => computed(() => read(proxied.value)));
    for (const change of [() => {}, ...changes]) {
      expect(change(proxied.value)).toEqual(change(plain));
      expect(shown.map(({ value }) => value)).toEqual(reads.map((read) => read(plain)));
    }
  }
  const getters = (...names) => names.map((name) => (object) => object[name]);
  const methods = (...names) => names.map((name) => (object) => object[name]());

  it("every reading of a mole game follows the game", () => {
    expectTracked(
      () => new WhackAMole(5, 3, { rng: rng() }),
      [
        ...getters("score", "molesLeft", "attemptsLeft", "status", "isOver", "moleGrid"),
        ...methods("printGrid", "printGridToUser", "view", "toJSON", "clone"),
        (game) => game.visibleCell(0, 0),
      ],
      [
        (game) => game.place(0, 0),
        (game) => game.placeRandomly(2),
        (game) => game.whack(0, 0),
        (game) => game.whack(0, 0),
        (game) => game.giveUp(),
      ],
    );
  });

  it("so does every reading of a wheel, a dice game and a generator", () => {
    expectTracked(
      () => new GameWheel({ rng: rng() }),
      [...getters("slices", "position"), ...methods("toString", "toJSON")],
      [...methods("spinWheel", "scramble", "sort"), Game.play],
    );
    expectTracked(() => new DiceGame({ rng: rng() }), getters("prompt"), [(game) => game.play(5)]);
    expectTracked(rng, methods("toJSON"), methods("nextInt", "nextDouble"));
  });
});

describe("a clone", () => {
  const cell = fc.nat(2);
  const moleMoves = fc.array(fc.tuple(fc.constantFrom("place", "whack", "giveUp"), cell, cell));
  const wheelMoves = fc.array(fc.tuple(fc.constantFrom("spinWheel", "scramble", "sort")));
  const play = (game, moves) => moves.map(([method, ...args]) => game[method](...args));

  it.each([
    ["mole game", () => new WhackAMole(9, 3), moleMoves],
    ["wheel", () => new GameWheel({ rng: rng(), spin: "starter" }), wheelMoves],
    ["generator", rng, fc.array(fc.constant(["nextInt"]))],
  ])("of a %s equals it, and neither affects the other", (_name, make, moves) => {
    fc.assert(
      fc.property(moves, moves, fc.boolean(), (first, later, movesCopy) => {
        const original = after(make(), (game) => play(game, first));
        const copy = original.clone();
        expect(copy).toStrictEqual(original);
        const saved = original.toJSON();
        play(movesCopy ? copy : original, later);
        expect((movesCopy ? original : copy).toJSON()).toEqual(saved);
      }),
    );
  });

  it("of a clone, however far on, still draws", () => {
    let game = new WhackAMole(1, 1, { rng: scriptedRng([0]) });
    for (let copies = 0; copies < 20_000; copies++) game = game.clone();
    game.placeRandomly(1);
    expect(game.printGrid()).toBe("M");
  });

  it("draws from the original's generator, unless it is given one", () => {
    const wheel = new GameWheel({ rng: scriptedRng([0, 1]) });
    const [shared, own] = [wheel.clone(), wheel.clone({ rng: scriptedRng([4]) })];
    for (const each of [own, shared, wheel]) each.spinWheel();
    expect([own, shared, wheel].map(({ position }) => position)).toEqual([5, 1, 2]);

    const mole = new WhackAMole(1, 2, { rng: scriptedRng([3]) }).clone();
    const other = mole.clone({ rng: scriptedRng([0]) });
    for (const each of [other, mole]) each.placeRandomly(1);
    expect([other.printGrid(), mole.printGrid()]).toEqual(["M *\n* *", "* *\n* M"]);
    const unrolled = new WhackAMole(1, 2, { rng: scriptedRng([]) }).clone();
    expect(refusal(() => unrolled.placeRandomly(1))).toMatch(/^rng-exhausted/);
    expect(refusal(() => mole.clone({ seed: 1 }))).toMatch(/^invalid-option: A key of options/);
  });
});

it("a grid that was read before shows every later change", () => {
  for (const placed of [0, 1, 2, 3]) {
    const game = after(withMole(0, 0), (each) => each.place(0, 1) && each.moleGrid);
    for (let y = 0; y < placed; y++) game.place(1, y);
    game.whack(0, 0);
    expect(game.moleGrid[0]).toEqual(["W", "M", "*"]);
  }
});

describe("a subclass", () => {
  class LoggedWheel extends GameWheel {
    log = { landings: [], counts: new Map() };
    constructor(owner) {
      super({ rng: scriptedRng([0, 0]) });
      this.owner = owner;
    }
    spinWheel() {
      const slice = super.spinWheel();
      this.log.landings.push(slice);
      this.log.counts.set(slice.color, 1);
      return slice;
    }
    toJSON() {
      return { ...super.toJSON(), owner: this.owner };
    }
  }

  it("has a clone with its overrides, and with fields of its own", () => {
    const wheel = after(new LoggedWheel("Ann"), (each) => each.spinWheel());
    const copy = wheel.clone();
    expect(copy).toStrictEqual(wheel);
    copy.spinWheel();
    expect([wheel, copy].map(({ log }) => [log.landings.length, log.counts.size])).toEqual([
      [1, 1],
      [2, 2],
    ]);
  });

  it.each([WhackAMole, JavaRandom])("of %o has a clone of that subclass", (Class) => {
    class Own extends Class {
      toJSON = () => "mine";
    }
    expect(new Own(5, 3).clone()).toBeInstanceOf(Own);
  });

  it("has odds, whatever it saves", () => {
    expect(wheelOdds(new LoggedWheel("Ann")).doubled.fraction).toBe("421/3456");
  });
});

describe("a view", () => {
  it("is the same object until the game changes", () => {
    const game = withMole(0, 0);
    const changes = [
      () => game.place(1, 1),
      () => game.whack(2, 2),
      () => game.whack(0, 0),
      () => game.giveUp(),
    ];
    for (const change of changes) {
      const before = game.view();
      game.whack(9, 9);
      expect(game.view()).toBe(before);
      change();
      expect(game.view()).not.toBe(before);
    }
  });

  it("is the same wherever the moles are, while the game is on", () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer(), (...seeds) => {
        const [one, other] = seeds.map((seed) => {
          const game = new WhackAMole(9, 4, { rng: rng(seed) });
          game.place(0, 0);
          game.whack(3, 3);
          game.placeRandomly(5);
          game.whack(0, 0);
          return game.view();
        });
        expect(one).toStrictEqual(other);
      }),
    );
  });

  it("is frozen plain data, and shows the moles once the game is over", () => {
    const game = withMole(0, 1);
    const view = game.view();
    expect([view, view.grid, ...view.grid].every(Object.isFrozen)).toBe(true);
    expect(viaJson(view)).toStrictEqual({
      grid: Array(3).fill(["*", "*", "*"]),
      score: 0,
      molesLeft: 1,
      attemptsLeft: 5,
      status: "playing",
    });
    game.giveUp();
    expect(game.view().grid[0]).toEqual(["*", "M", "*"]);
  });
});

describe("Game, on a student's own wheel", () => {
  const slice = (color, prize) => ({ getColor: () => color, getPrizeAmount: () => prize });
  const wheelOf = (...slices) => ({ spinWheel: () => slices.shift() });

  it("reads slices by their getters or their fields", () => {
    const slices = [slice("blue", 1), slice("black", 2), { color: "blue", prizeAmount: 4 }];
    const result = Game.play(wheelOf(...slices));
    expect(result).toStrictEqual({
      spins: [
        { color: "blue", prizeAmount: 1 },
        { color: "black", prizeAmount: 2 },
        { color: "blue", prizeAmount: 4 },
      ],
      doubled: false,
      total: 7,
    });
    expect(Game.resolve(slices)).toStrictEqual(result);
  });

  it.each([
    [undefined, "The result of spinWheel() must be an object"],
    [{}, "color must be"],
    [slice("green", 1), "color must be"],
    [slice("red", "1"), "prizeAmount must be"],
  ])("refuses the slice %j", (bad, message) => {
    expect(refusal(() => Game.play(wheelOf(bad)))).toContain(`invalid-argument: ${message}`);
  });
});

it.each([
  ["a dice game", new DiceGame(), (game) => game.play(1)],
  ["a wheel", new GameWheel(), (game) => game.spinWheel()],
  ["a mole game", new WhackAMole(1, 2), (game) => game.placeRandomly(1)],
])("a deep copy of %s says to use clone()", (_name, game, use) => {
  expect(refusal(() => use(cloneDeep(game)))).toMatch(/^invalid-rng: .*clone\(\)/);
});

it.each([new JavaRandom(1), Math.random, { nextInt: () => 0 }])(
  "a generator in place of the options is named (%#)",
  (rng) => {
    const makers = [
      () => new DiceGame(rng),
      () => new GameWheel(rng),
      () => WhackAMole.standard(rng),
      () => new WhackAMole(1, 1, rng),
    ];
    for (const make of makers) expect(refusal(make)).toMatch(/^invalid-option: .*write \{ rng \}/);
  },
);
