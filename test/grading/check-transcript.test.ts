import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkTranscript, formatReports } from "../../src/grading/index";
import { DICE_SAMPLES, LISTING, RED_PLAY } from "../support/handout";
import { refusal, viaJson } from "../support/refusal";
import { expectDefensible } from "../support/reports";

const WRONG_TOTAL = `${LISTING}\n${RED_PLAY.replace("820", "821")}`;

it("gives a versioned report of plain data", () => {
  const report = checkTranscript("wheel", WRONG_TOTAL, { submission: "out.txt", input: "5" });
  expect(viaJson(report)).toStrictEqual(report);
  expect(report).toEqual({
    version: 1,
    game: "wheel",
    submission: "out.txt",
    passed: false,
    needsReview: false,
    score: 2,
    maxScore: 3,
    checks: expect.any(Array),
    notes: ["The input was not used: only dice has a wager."],
  });
  expect(checkTranscript("dice", "", { input: "5" })).toMatchObject({
    submission: "transcript",
    notes: [],
  });
  expect(checkTranscript("mole", "").notes).toEqual([]);
});

it("cuts long evidence short", () => {
  const [{ evidence }] = checkTranscript("mole", `${"a".repeat(300)}\n`.repeat(99)).checks;
  expect(evidence.actual).toMatch(/^[a\n]{2000}…$/);
});

describe("a rubric", () => {
  const score = (rubric) => checkTranscript("wheel", WRONG_TOTAL, { rubric });

  it("sets the points, and may name other games' checks", () => {
    const rubric = {
      version: 1,
      "wheel/to-string": 0.1,
      "wheel/play-wording": 0.2,
      "wheel/play-total": 1e6,
      "dice/fair": 9,
    };
    expect(score(rubric)).toMatchObject({ score: 0.3, maxScore: 1_000_000.3 });
  });

  it("turns a check off with 0", () => {
    expect(score({ "wheel/play-total": 0 })).toMatchObject({
      passed: true,
      maxScore: 2,
      checks: { length: 2 },
    });
  });

  it.each([
    [[], "A rubric must be an object of check id to points, but got an array of 0."],
    [
      { "wheel/srot": 1 },
      'The rubric names the unknown check "wheel/srot". Did you mean "wheel/sort"?',
    ],
    [{ toString: 1 }, 'The rubric names the unknown check "toString"'],
    [{ version: 2 }, "A rubric's version must be 1, but got 2."],
    ...[-1, "2", Number.NaN, 1e7].map((points) => [
      { "wheel/sort": points },
      "The points for wheel/sort must be a number from 0 to 1000000",
    ]),
  ])("cannot be %j", (rubric, message) => {
    expect(refusal(() => score(rubric))).toContain(`invalid-rubric: ${message}`);
  });
});

it.each([
  [["poker", ""], 'invalid-argument: game must be "dice" or "wheel" or "mole"'],
  [["dice", 5], "invalid-argument: The transcript must be a string"],
  [
    ["dice", "", { wager: "5" }],
    'invalid-option: A key of options must be "input" or "rubric" or "rules" or "submission"',
  ],
  [["dice", "", { input: 5 }], "invalid-option: input must be a string"],
  [["dice", "", { submission: 5 }], "invalid-option: submission must be a string"],
  [
    ["dice", " ".repeat(10 * 2 ** 20 + 1)],
    "transcript-too-large: A transcript may have at most 10 MB",
  ],
])("names the bad argument (%#)", (args, message) => {
  expect(refusal(() => checkTranscript(...args))).toContain(message);
});

describe.each(["dice", "wheel", "mole"])("%s", (game) => {
  it.each(["7", " "])("reads only the first 600 characters of an endless line of %j", (unit) => {
    const line = `You won $${unit.repeat(10 * 2 ** 20 - 10)}x`;
    expect(checkTranscript(game, line)).toEqual(checkTranscript(game, line.slice(0, 600)));
  });

  it("gives a defensible verdict on any text", () => {
    const lines = [...DICE_SAMPLES.map(({ text }) => text), RED_PLAY, LISTING]
      .join("\n")
      .split("\n");
    const piece = fc.oneof(
      fc.constantFrom(...lines),
      fc.constantFrom(
        "Enter your wager amount:",
        "* M W\n* * *\n* * *",
        "***",
        "1e999",
        "-0",
        "9".repeat(330),
        "$",
        "red",
      ),
      fc.string({ unit: "binary" }),
    );
    const text = fc.array(fc.tuple(piece, fc.constantFrom("\n", "\n", " ", "")), { maxLength: 30 });
    fc.assert(
      fc.property(text, (parts) => {
        const report = checkTranscript(game, parts.flat().join(""));
        expectDefensible(report);
        expect(formatReports([report], "text")).toContain(report.checks[0].id);
      }),
      { numRuns: 300 },
    );
  });
});

describe("a text that is more or less than a game", () => {
  const ROUND =
    "Enter your wager amount: 50\nMedium bet.\nYou rolled 3 and 2.\nDraw.\nYou won $50.0";

  it.each([
    'Exception in thread "main" java.util.NoSuchElementException\n\tat DiceGame.main(DiceGame.java:50)',
    "TypeError: x is not a function\n    at main (/home/dice.js:3:1)",
  ])("fails for review on a crash: %j", (trace) => {
    const report = checkTranscript("dice", `${ROUND}\n${trace}`);
    expect(report).toMatchObject({ passed: false, needsReview: true });
    expect(report.checks[0]).toMatchObject({ id: "dice/runs", evidence: { line: 6 } });
  });

  it.each(["wheel", "mole"])("is recognized as dice when it is checked as %s", (game) => {
    expect(checkTranscript(game, ROUND).checks[0].message).toContain("looks like the dice game");
  });
});
