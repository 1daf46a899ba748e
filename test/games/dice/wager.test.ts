import { expect, it } from "vitest";
import { parseWager } from "../../../src/games/index";
import { refusal } from "../../support/refusal";

it.each([
  ["50", 50],
  ["+5", 5],
  [".5", 0.5],
  [".25", 0.25],
  ["5.", 5],
  ["1e3", 1000],
  ["1E-10", 1e-10],
  ["007", 7],
  ["-0", 0],
  ["$50", 50],
  ["$ 50", 50],
  ["-$27", -27],
  ["$-27", -27],
  ["1,000.50", 1000.5],
  ["123,456,789", 123456789],
  ["\ufeff 50.00 \r\n", 50],
  ["-1e308", -1e308],
])("reads %j as %d", (text, wager) => {
  expect(parseWager(text)).toBe(wager);
});

it.each(["3,5", "12,50", "0,500", "1.000,50", "1234,567", "-$3,5", ",5"])(
  "asks for a point in %j",
  (text) => {
    expect(refusal(() => parseWager(text))).toBe(
      `ambiguous-wager: The wager must be written with a decimal point, as in 3.5, but got "${text}".`,
    );
  },
);

it.each([
  "",
  "fifty",
  "NaN",
  "Infinity",
  "0x10",
  ".",
  "$",
  "5 0",
  "5$",
  "--5",
  "1e",
  "1.2.3",
  "a3,5",
  "3,5a",
  "x".repeat(40),
])("refuses %j", (text) => {
  expect(refusal(() => parseWager(text))).toBe(
    `invalid-wager: The wager must be a number such as 50 or 3.5, but got "${text}".`,
  );
});

it("refuses a wager whose winnings would overflow", () => {
  expect(refusal(() => parseWager("1e308"))).toMatch(/^invalid-wager: .*overflow, but got "1e308"/);
});

it("quotes only the start of an endless line", () => {
  expect(refusal(() => parseWager(`${"1".repeat(1e6)}x`))).toMatch(/but got "1{40}…"\.$/);
});

it("refuses what is not text", () => {
  expect(refusal(() => parseWager(50))).toBe(
    "invalid-wager: The typed wager must be a string, but got 50.",
  );
});
