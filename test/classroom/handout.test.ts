import { describe, expect, it } from "vitest";
import { handout } from "../../src/classroom/assignment/handout";
import { CHECK_IDS, GAMES } from "../../src/grading/checks";
import { checkTranscript } from "../../src/grading/index";
import { readRules } from "../../src/grading/rules";
import { LANGUAGES } from "../../src/run/work";
import { told, troubles } from "../support/reports";
import { model } from "../support/submissions";

const handoutOf = (game, rules, more) => handout({ game, language: "java", rules, ...more });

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
    const samples = handoutOf(game, readRules(rules)).match(/(?<=```text\n).*?(?=```)/gs);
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
  expect(handoutOf("dice", rules)).toContain("| at least 75 | `High roller.` |");
  expect(handoutOf("dice", rules)).toContain("| 2, 12 | `Big Winner!` | 6 × the wager |");
  expect(handoutOf("dice", rules)).toContain("pays back $2.50.");
  expect(handoutOf("mole", rules)).toMatch(/\| 4 × 4 \| 2 \| 12 \|.*scores about 1.5 /s);
  expect(handoutOf("wheel", rules)).toContain("about 12% of games are doubled");
});

it("lists each check that counts, with its points", () => {
  const text = handoutOf("wheel", undefined, {
    rubric: { "wheel/sort": 2.5, "wheel/compiles": 0 },
  });
  expect(text).toContain("| `wheel/sort` | sort orders the prizes within each color | 2.5 |");
  expect(text).toContain("for 8.5 points in all");
  expect(text).not.toContain("wheel/compiles");
});

it("states none of the usual numbers under other rules", () => {
  const rules = readRules({
    dice: { mediumFrom: 22, highFrom: 77, multipliers: { big: 7, medium: 3, small: 2 } },
    mole: { gridDimension: 7, moles: 4, attempts: 18 },
  });
  expect(handoutOf("mole", rules)).not.toMatch(/\b(?:10|50)\b/);
  expect(handoutOf("dice", rules)).not.toMatch(/\b(?:15|60)\b|10 ×|5 ×/);
});

it.each(GAMES.flatMap((game) => LANGUAGES.map((language) => [game, language])))(
  "names only members that the %s model has in %s, and leaves no blank",
  (game, language) => {
    const text = handout({ game, language });
    const source = Object.values(model(game, language === "java" ? ".java" : ".ts")).join("\n");
    const names = text
      .match(/(?<=^\| `[^`(=:]*?)\w+(?=\(| =|:|`)/gm)
      .filter((name) => !CHECK_IDS.some((id) => id.endsWith(name)));
    expect(names.filter((name) => !source.includes(name))).toEqual([]);
    expect(text).not.toMatch(/undefined|NaN|\{\{/);
    // PowerShell 5.1 has no such operator.
    expect(text).not.toContain("&&");
  },
);

it("shows a sorted wheel", () => {
  const rows = [...handoutOf("wheel").matchAll(/^\| \d+ \| black \| \$(\d+) \| \$(\d+) \|$/gm)];
  expect(rows.map(([, , sorted]) => sorted).join()).toBe("4000,5000,10000,15000");
  expect(rows.map(([, scrambled]) => scrambled).join()).not.toBe("4000,5000,10000,15000");
});
