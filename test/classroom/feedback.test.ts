import { expect, it } from "vitest";
import { feedbackFiles } from "../../src/classroom/feedback";
import { feedbackOn } from "../../src/classroom/feedback-text";
import reports from "../fixtures/reports-v1.json";
import { judgeModel } from "../support/programs";

const filesFor = (names, more = {}, isForUpload = false) =>
  feedbackFiles(
    names.map((submission) => ({ report: { ...reports[1], submission, ...more } })),
    isForUpload,
  );

it("gives every student a file of their own, inside the folder", () => {
  const names = ["../up", "Ann", "ann", "学生 二", "???", "CON", "Falcon", "é".repeat(300)];
  expect(Object.keys(filesFor(names))).toEqual(
    ["up", "Ann", "ann-2", "学生_二", "submission", "CON_", "Falcon", "é".repeat(50)].map(
      (stem) => `${stem}.txt`,
    ),
  );
});

it("rounds a score with endless decimals", () => {
  expect(feedbackOn({ ...reports[1], score: 22 / 3, maxScore: 20 })).toMatch(/^Score: 7.333 of 20/);
});

it("takes the platform's name for a file only in a bulk upload", () => {
  const more = { studentId: "7", feedbackFile: "a/b_7_feedback.txt" };
  expect(Object.keys(filesFor(["Ann"], more))).toEqual(["Ann_7.txt"]);
  expect(Object.keys(filesFor(["Ann"], more, true))).toEqual(["a b_7_feedback.txt"]);
});

it.each([
  [["/home/me/ann/Dice.java", "/home/me/bo/Dice.java"], "ann_Dice_java.txt", "Dice.java"],
  [["suspected/ann/", "fine/bo/"], "ann.txt", "ann"],
  [["C:\\suspected\\ann"], "ann.txt", "ann"],
])("leaves the teacher's own folders in %j out of a file's name and text", (paths, file, name) => {
  expect(filesFor(paths)[file]).toContain(`\nDice, ${name}\n`);
});

it("gives the score, then what to fix and what waits for it, and then what works", async () => {
  const report = await judgeModel("mole", [["this.attemptsLeft--;", ""]], { rules: { moles: 9 } });
  const provenance = { graderVersion: "1", jdk: "17.0.1", sourceHash: "sha256:abc" };
  const text = feedbackOn({ ...report, submission: "Ann", provenance });
  expect(text).toMatch(
    /^Score: 9 of 12\nWhack-a-mole, Ann\n\nWhat to fix\n {2}- whack updates.*for 1 more point:\n +The game allows 50.*mole\/main-setup.*What works\n {2}- The fields/s,
  );
  expect(text).not.toMatch(/failed|sha256|JDK|\{/);
});
