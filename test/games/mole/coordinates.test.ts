import { expect, it } from "vitest";
import { isGiveUp, parseCoordinates } from "../../../src/games/index";
import { refusal } from "../../support/refusal";

it.each([
  "3 4",
  "3   4",
  "3,4",
  "3, 4",
  "3 , 4",
  "(3, 4)",
  " ( 3 4 ) ",
  "3;4",
  "3\n4",
  "(3,\r\n4)",
  "\ufeff+3\t04\r\n",
])("reads %j", (text) => {
  expect(parseCoordinates(text)).toEqual({ x: 3, y: 4 });
});

it("reads signs and longer numbers", () => {
  expect(parseCoordinates("-12, -0")).toEqual({ x: -12, y: 0 });
});

it.each(["3", "-1", "3,", "3 ;"])("waits for a second number after %j", (text) => {
  expect(refusal(() => parseCoordinates(text))).toMatch(/^incomplete-coordinates/);
});

it.each([
  "",
  "a b",
  "3 4 5",
  "1.5 2",
  "3,,4",
  "(3 4",
  "3(4 5)",
  "(3 4)5",
  "3-4",
  `${"9".repeat(16)} 1`,
  34,
])("refuses %j", (text) => {
  expect(refusal(() => parseCoordinates(text))).toBe(
    `invalid-coordinates: Coordinates must be two whole numbers such as 3 4, but got ${JSON.stringify(text)}.`,
  );
});

it("gives up on -1, -1 alone", () => {
  expect(["-1 -1", "-1 0", "0 -1", "1 1"].map(parseCoordinates).map(isGiveUp)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(refusal(() => isGiveUp(-1, -1))).toContain("coordinates must be an object");
  expect(refusal(() => isGiveUp({ y: 0 }))).toContain("x must be a whole number");
  expect(refusal(() => isGiveUp({ x: 0 }))).toContain("y must be a whole number");
});
