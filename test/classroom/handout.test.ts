import { describe, expect, it } from "vitest";
import { handout } from "../../src/classroom/handout";
import { checkTranscript } from "../../src/grading/index";
import { readRules } from "../../src/grading/rules";
import { told, troubles } from "../support/reports";

describe.each([
  {},
  {
    dice: { mediumFrom: 0.02, highFrom: 7.5, multipliers: { big: 2.5 } },
    mole: { gridDimension: 4, moles: 1, attempts: 2 },
  },
  { mole: { gridDimension: 30, moles: 90, attempts: 91 } },
])("under the rules %j", (rules) => {
  it.each([
    ["dice", 5],
    ["wheel", 3],
    ["mole", 1],
  ])("every sample run of %s passes", (game, count) => {
    const samples = handout(game, readRules(rules)).match(/(?<=```text\n).*?(?=```)/gs);
    expect(samples).toHaveLength(count);
    for (const sample of samples) {
      const report = checkTranscript(game, sample, { rules });
      expect(troubles(report), told(report)).toEqual({});
    }
  });
});

it("states the numbers in force, and their odds", () => {
  const rules = readRules({
    dice: { highFrom: 75, multipliers: { big: 6 } },
    mole: { gridDimension: 4, moles: 2, attempts: 12 },
  });
  expect(handout("dice", rules)).toContain("| at least 75 | `High roller.` |");
  expect(handout("dice", rules)).toContain(
    "| 2, 12 | `Big Winner!` | 6 × the wager | 1/18 (5.556%) |",
  );
  expect(handout("dice", rules)).toContain("pays back 5/2 (about 2.50): 250%.");
  expect(handout("mole", rules)).toMatch(
    /\| 4 × 4 \| 2 \| 12 \|.*11\/20 \(55%\), and scores 3\/2/s,
  );
  expect(handout("wheel", rules)).toContain("| 1 | red | $10 | 1/16 (6.25%) |");
});
