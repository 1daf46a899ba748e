import { readFileSync } from "node:fs";
import { beforeEach, expect, it, vi } from "vitest";
import { handout } from "../../src/classroom/assignment/handout";
import { withRubric } from "../../src/classroom/results/terms";
import { checkTranscript } from "../../src/grading";
import { failed } from "../../src/grading/engine/verdict";
import { judgeModel } from "../support/programs";

const judge = vi.hoisted(() => vi.fn());

vi.mock("../../src/grading/dice/checks", async (original) => ({
  DICE_CHECKS: [
    ...(await original()).DICE_CHECKS,
    { id: "dice/thanks", title: "It thanks the player", judge, judgeText: judge },
  ],
}));

beforeEach(() => {
  judge.mockReset().mockReturnValue(failed({}, "Thank the player.", "thanks", "nothing"));
});

const ROUND = "Enter your wager amount: 20\nMedium bet.\nYou rolled 3 and 2.\nDraw.\nYou won $20.0";
const NAMED = { "dice/thanks": 2 };
const [SAVED] = JSON.parse(readFileSync("test/fixtures/results-v1.json"));

it("a new check is not run, and changes no score, until a rubric names it", async () => {
  expect(await judgeModel("dice", [])).toMatchObject({ passed: true, score: 7, maxScore: 7 });
  expect(checkTranscript("dice", ROUND).passed).toBe(true);
  expect(judge).not.toHaveBeenCalled();
  expect(handout({ game: "dice", language: "java" })).not.toContain("dice/thanks");
});

it("a new check counts once a rubric names it", async () => {
  const rubric = NAMED;
  expect(await judgeModel("dice", [], { rubric })).toMatchObject({ score: 7, maxScore: 9 });
  expect(checkTranscript("dice", ROUND, { rubric }).passed).toBe(false);
  expect(handout({ game: "dice", language: "java", rubric })).toContain("dice/thanks");
});

it("results that were saved before a new check take an old rubric, and refuse one that needs it", () => {
  expect(withRubric(SAVED, { "dice/compiles": 3 }).maxScore).toBe(10);
  expect(() => withRubric(SAVED, NAMED)).toThrow("dice/thanks, which was not saved");
});
