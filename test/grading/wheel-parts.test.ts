import { expect, it } from "vitest";
import { readWheelText, totalOf } from "../../src/grading/wheel/read";
import { PRIZE_LISTS } from "../../src/grading/wheel/scenarios";
import { slicesIn } from "../../src/grading/wheel/slices";
import { MIXED_PLAY } from "../support/handout";

it.each([
  [[{ id: 7, label: "x", color: "RED", prizeAmount: 5 }], [{ color: "red", prizeAmount: 5 }]],
  [[{ value: 5, hue: "Blue" }], [{ color: "blue", prizeAmount: 5 }]],
  [[{ hue: "blue", value: 5 }, { value: 5 }], undefined],
  [[{ hue: "blue" }], undefined],
  [null, undefined],
])("reads slices from fields of any name: %j", (state, slices) => {
  expect(slicesIn(state)).toEqual(slices);
});

it.each([
  ["Round 1\nYou take home 7000\nA ticket is $5", "You take home 7000"],
  ["You take home $1\nRound 1", "You take home $1"],
  ["Round 1", undefined],
])("finds the total among the lines %j", (lines, total) => {
  expect(totalOf(readWheelText(MIXED_PLAY.replace(/.*/, () => lines)))?.text).toBe(total);
});

it("sorts ten lists of prizes: distinct, falling, tied, and up to 1,000,000", () => {
  const kinds = PRIZE_LISTS.map((prizes) => new Set(prizes).size);
  expect(PRIZE_LISTS.map(({ length }) => length)).toEqual(Array(10).fill(20));
  expect(PRIZE_LISTS.flat().every((prize) => Number.isInteger(prize) && prize >= 0)).toBe(true);
  expect(Math.max(...PRIZE_LISTS.flat())).toBe(1_000_000);
  expect([kinds[0], Math.min(...kinds)]).toEqual([20, 3]);
  expect(PRIZE_LISTS).toContainEqual(PRIZE_LISTS[1].toSorted((a, b) => b - a));
});
