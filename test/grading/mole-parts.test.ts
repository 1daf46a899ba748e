import { describe, expect, it } from "vitest";
import { boardIn, expectedAfter, showsHit } from "../../src/grading/mole/board";
import { findMembers, judgeMembers } from "../../src/grading/mole/members";
import { clearTarget, gamesToSample, losing, winning } from "../../src/grading/mole/moves";
import { MOLE_RULES } from "../../src/index";

describe("a game's fields", () => {
  const cast = { moleGrid: { name: "cells" }, score: { name: "points" } };

  it.each([
    ["strings", ["*mw", "*MW"], ["*MW", "*MW"]],
    ["character codes", [[42, 77, 119]], ["*MW"]],
    ["0, 1 and 2", [[0, 1, 2]], ["\0MW"]],
    ["padded strings and gaps", [[" M ", "", null, "x"], null], ["M\0\0x", ""]],
    ["no list", 5, []],
  ])("may hold a grid of %s", (_name, cells, grid) => {
    expect(boardIn([{ cells }], cast).grid).toEqual(grid);
  });

  it("give only the counters that are numbers", () => {
    expect([3, "3"].map((points) => boardIn([{ points }], cast).score)).toEqual([3, undefined]);
    expect(boardIn(undefined, cast)).toStrictEqual({ grid: [] });
  });

  it("change as the rules say, as far as they are known", () => {
    expect(expectedAfter({ grid: ["*M", "M*"], score: 4 }, "whack", [0, 1])).toEqual({
      grid: ["*W", "M*"],
      score: 5,
    });
  });

  it.each([
    [{ grid: ["W*"] }, [0, 0], true],
    [{ score: 3 }, [0, 0], true],
    [{ molesLeft: 1 }, [0, 0], true],
    [{}, [0, 0], false],
    [{}, [0, 1], false],
    [{ grid: [] }, [0, 1], false],
  ])("show a hit by any one sign: %j at %j", (changes, cell, isHit) => {
    const before = { grid: ["M*"], score: 2, molesLeft: 2 };
    expect(showsHit(before, { ...before, ...changes }, cell)).toBe(isHit);
  });
});

describe("a member", () => {
  const field = (name, shape = "number") => ({ kind: "field", name, shape, declaration: name });
  const method = (name, shape) => ({ kind: "method", name, shape, declaration: name });
  const constructorOf = (shape) => ({ kind: "constructor", name: "WhackAMole", shape });
  const memberMap = (...members) =>
    Object.fromEntries(
      Object.entries(findMembers(members)).map(([role, { name }]) => [role, name]),
    );

  it.each(["gridDim", "size", "maxTries", "row", "rows", "columns", "x", "Y", "startAt"])(
    "called %s is a helper",
    (name) => {
      expect(memberMap(field(name))).toEqual({});
    },
  );

  it.each(["throws", "rowsHit", "moleCol", "tally", "xp", "n", "misses"])(
    "called %s may be a counter",
    (name) => {
      expect(Object.values(memberMap(field(name)))).toEqual([name]);
    },
  );

  it.each([
    [
      [method("showBoard", 0), method("reprint", 0), method("printMainMenu", 0)],
      { printGrid: "showBoard" },
    ],
    [[method("whack", 1), method("place", "other")], {}],
    [[{ kind: "method", name: "wack", shape: 1 }], {}],
    [[field("score", "grid of numbers"), field("board", "other")], {}],
    [[field("board", "grid of numbers")], { moleGrid: "board" }],
    [[field("a", "grid of numbers"), field("b", "grid")], { moleGrid: "b" }],
    [[method("place", 2), { ...method("place", 2), declaration: "another" }], { place: "place" }],
    [[{ ...constructorOf(2), name: "Game" }], { WhackAMole: "Game" }],
    [[constructorOf(0), constructorOf(3)], {}],
    [[constructorOf(1)], { WhackAMole: "WhackAMole" }],
    [
      [field("attemptsRemaining"), field("moles"), field("pts")],
      { attemptsLeft: "attemptsRemaining", molesLeft: "moles", score: "pts" },
    ],
  ])("takes the nearest role that fits its kind and shape (%#)", (members, cast) => {
    expect(memberMap(...members)).toEqual(cast);
  });

  it("is asked for as its language declares it", () => {
    const asked = (language) =>
      judgeMembers([], { language }).evidence.expected.split("\n").slice(3, 6);
    expect(asked("Java")).toEqual([
      "char[][] moleGrid",
      "WhackAMole(int numAttempts, int gridDimension)",
      "boolean place(int x, int y)",
    ]);
    expect(asked("JavaScript")).toEqual([
      "moleGrid",
      "WhackAMole(numAttempts, gridDimension)",
      "place(x, y)",
    ]);
  });
});

describe("the grader's plans", () => {
  const gridWith = (...moles) =>
    [0, 1, 2, 3, 4, 5].map((x) =>
      [0, 1, 2, 3, 4, 5]
        .map((y) => (moles.some((mole) => `${mole}` === `${[x, y]}`) ? "M" : "*"))
        .join(""),
    );

  // The fewest games whose chance of hiding the fault is under 10^-7, and never under 16.
  it.each([
    [MOLE_RULES, { starts: 35, wins: 16 }],
    [
      { gridDimension: 30, moles: 10 },
      { starts: 322, wins: 48 },
    ],
    [
      { gridDimension: 4, moles: 1 },
      { starts: 16, wins: 57 },
    ],
  ])("have enough games for %j", (rules, games) => {
    expect(gamesToSample(rules)).toEqual(games);
  });

  it.each([[[4, 1]], [[0, 3]], [[2, 5]], [[3, 0]], [[5, 2]]])(
    "do not aim at 1, 4 if another numbering would hit %j",
    (other) => {
      expect(clearTarget(gridWith([1, 4], other))).toBeUndefined();
    },
  );

  it.each([[[2, 3]], [[3, 2]], [[5, 0]]])("aim at 1, 4 beside %j", (other) => {
    expect(clearTarget(gridWith([1, 4], other))).toEqual([1, 4]);
  });

  it("win with up to two misses, and an attempt to spare", () => {
    const moves = (attempts) => winning(gridWith([0, 0], [1, 1]), { attempts }).join(" ");
    expect([3, 4, 9].map(moves)).toEqual(["0,0 1,1", "1,2 0,0 1,1", "1,2 1,3 0,0 1,1"]);
  });

  it("lose on inner cells first, and never whack the last mole", () => {
    expect(losing(["M***", "*MM*", "*M**", "****"], { attempts: 4 }, 3).slice(0, 2)).toEqual([
      [1, 1],
      [1, 2],
    ]);
    expect(losing(["M***", "*MM*", "*M**", "****"], { attempts: 3 }, 3)).not.toContainEqual([2, 1]);
    expect(losing(["M**", "***", "***"], { attempts: 10 }, 0).join(" ")).toBe(
      "1,1 0,1 0,2 1,0 1,2 2,0 2,1 2,2 1,1 0,1",
    );
    expect(losing(["***M", "*MM*", "*M**", "****"], { attempts: 2 }, 0).join(" ")).toBe("2,2 0,0");
    expect(losing(["MM", "MM"], { attempts: 1 }, 0)).toEqual([[1, 1]]);
  });
});
