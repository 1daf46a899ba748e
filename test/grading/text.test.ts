import { describe, expect, it } from "vitest";
import { editDistance, isSlipOf } from "../../src/grading/text/distance";
import { quote, readLines } from "../../src/grading/text/lines";
import { allDifferences, judgeText } from "../../src/grading/text/mismatch";
import { numberPattern } from "../../src/grading/text/numbers";
import { readPasted } from "../../src/grading/text/pasted";

const texts = (lines) => lines.map(({ text }) => text);

it.each([
  ["kitten", "sitting", 3],
  ["", "abc", 3],
  ["abc", "", 3],
  ["flaw", "lawn", 2],
  ["abcd", "d", 3],
])("counts the edits from %j to %j", (from, to, edits) => {
  expect(editDistance(from, to)).toBe(edits);
});

it.each([
  ["xmallbet", true],
  ["smallbex", true],
  ["xxallbet", true],
  ["smallbxx", true],
  ["smalbt", true],
  ["smxxxbet", false],
  ["xmallbex", false],
])("allows one slip in four letters, but not at both ends: %s", (letters, isSlip) => {
  expect(isSlipOf(letters, "smallbet")).toBe(isSlip);
});

describe("a program's output", () => {
  it("keeps its line numbers, whatever ends a line", () => {
    expect(readLines("a\r\r\nb\n\n c \rd").map(({ line, text }) => line + text)).toEqual([
      "1a",
      "2b",
      "4c",
      "5d",
    ]);
  });

  it.each([
    "me@lab:~$ ",
    " a.b-2@lab-7.school.example ~ % ",
    "C:\\Users\\me> java Game",
    " PS D:\\work> ",
    '"C:\\jdk\\java.exe" Game',
  ])("loses the shell's prompt %j", (prompt) => {
    expect(texts(readLines(`You win!${prompt}`))).toEqual(["You win!"]);
  });

  it("keeps an address, which is no prompt", () => {
    expect(texts(readLines("By me@school.example"))).toEqual(["By me@school.example"]);
  });

  it("is cut at 600 characters a line, and quoted to 12 lines", () => {
    expect(texts(readLines("a".repeat(601)))).toEqual(["a".repeat(600)]);
    expect(quote(readLines("a\n".repeat(12)))).toBe(`${"a\n".repeat(11)}a`);
    expect(quote(readLines("a\n".repeat(13)))).toBe(`${"a\n".repeat(12)}…`);
  });
});

describe("a pasted text", () => {
  it.each([
    "2025-02-03 ",
    "10:11 ",
    "[java] ",
    "app | ",
    "web: ",
    ">>> ",
    "# ",
    "2025-02-03 10:11:12 [java] ",
  ])("loses the margin %j, also on blank lines", (margin) => {
    expect(texts(readPasted(["A", "", "B"].map((line) => margin + line).join("\n")))).toEqual([
      "A",
      "B",
    ]);
  });

  it("keeps what only half of its lines start with, and a fourth margin", () => {
    expect(texts(readPasted("> A\nB"))).toEqual(["> A", "B"]);
    expect(texts(readPasted("> > > > A"))).toEqual(["> A"]);
  });

  it.each([
    ["<====--> 75% EXECUTING", []],
    ["Draw. [###  ] 50% [2s]", ["Draw."]],
    ["You won $1.5E10Done", ["You won $1.5E10"]],
    ["You won $1,499.85[INFO]", ["You won $1,499.85"]],
  ])("loses what a tool adds to %j", (text, lines) => {
    expect(texts(readPasted(text))).toEqual(lines);
  });
});

describe("the differences of wording", () => {
  const others = (pairs) =>
    allDifferences(
      pairs.map(([expected, text]) => judgeText(expected, { text, line: 1 })),
    ).message.match(/(?<=Also change ")[^"]*/g) ?? [];

  it("are told once for each statement, whatever its numbers and colors", () => {
    const lines = ["5 red", "-12 Blue", "1,499.85 black", "1.5E7 red", "5 green"];
    expect(others(lines.map((line) => [`Won ${line}`, `won ${line}`]))).toEqual(["won 5 green"]);
  });

  it("are nine at most", () => {
    expect(others([..."abcdefghijk"].map((letter) => [letter, "?"]))).toHaveLength(8);
  });
});

it.each([
  [7, "Seven tries", "17 or 70 or seventy"],
  [20, "twenty tries", "twentyfold"],
  [47, "forty seven, Forty-Seven", "forty"],
  [100, "a hundred", "1000"],
  [120, "120 tries", "a hundred or twenty"],
])("finds %d in %j, but not in %j", (number, yes, no) => {
  expect([yes, no].map((text) => numberPattern(number).test(text))).toEqual([true, false]);
});
