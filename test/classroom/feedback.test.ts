import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openFeedback } from "../../src/classroom/feedback";
import { feedbackOn } from "../../src/classroom/feedback-text";
import reports from "../fixtures/reports-v1.json";
import { folder } from "../support/cli";
import { judgeModel } from "../support/programs";

it("gives every student a file of their own, inside the folder", () => {
  const root = folder();
  const names = ["../up", "Ann", "ann", "学生 二", "???", "CON", "é".repeat(300)];
  const write = openFeedback(
    root,
    names.map((name) => ({ submission: name })),
  );
  for (const index of names.keys()) write({ report: reports[1] }, index);
  expect(readdirSync(root).sort()).toEqual(
    ["up", "Ann", "ann-2", "学生_二", "submission", "CON_", "é".repeat(50)]
      .map((stem) => `${stem}.txt`)
      .sort(),
  );
});

it("leaves the teacher's own folders out of a file's name and text", () => {
  const root = folder();
  const students = ["ann", "bo"].map((name) => ({ submission: `/home/me/${name}/Dice.java` }));
  openFeedback(root, students)({ report: { ...reports[1], ...students[0] } }, 0);
  expect(readFileSync(join(root, "ann_Dice_java.txt"), "utf8")).toContain("\nDice, Dice.java\n");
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
