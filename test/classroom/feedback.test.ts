import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { openFeedback } from "../../src/classroom/feedback";
import reports from "../fixtures/reports-v1.json";
import { folder } from "../support/cli";

it("gives every student a file of their own, inside the folder", () => {
  const root = folder();
  const names = ["../up", "Ann", "ann", "学生 二", "???", "CON", "é".repeat(300)];
  const write = openFeedback(
    root,
    names.map((name) => ({ submission: name })),
  );
  for (const index of names.keys()) write(reports[1], index);
  expect(readdirSync(root).sort()).toEqual(
    ["up", "Ann", "ann-2", "学生_二", "submission", "CON_", "é".repeat(50)]
      .map((stem) => `${stem}.txt`)
      .sort(),
  );
});
