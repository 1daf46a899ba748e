import { setTimeout } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { submissionsAt } from "../../src/classroom/download/submission";
import { gradeAll } from "../../src/classroom/grade-all";
import { Graders } from "../../src/classroom/graders";
import { gradeUnbuilt, readSettings } from "../../src/grading/grade";
import { folder } from "../support/cli";

/** Grades a class of three, in which reading or running the second throws `error`. */
function gradeClass(step, error) {
  const submissions = [{ "a.pdf": "" }, { "dice.js": "" }, { "c.pdf": "" }].flatMap((files) =>
    submissionsAt(folder(files)),
  );
  vi.spyOn(Graders.prototype, "grade").mockRejectedValue(error);
  if (step === "reading") {
    const [entry] = submissions[1].entries();
    submissions[1].entries = () => [{ ...entry, open: () => Promise.reject(error) }];
  }
  const settings = readSettings("dice", {}, "");
  return gradeAll({ ...settings, game: "dice", submissions, jobs: 1 });
}

it.each(["reading", "running"])(
  "gives a row for review where %s throws, and goes on",
  async (step) => {
    const { reports, stoppedBy } = await gradeClass(step, new RangeError("too deep"));
    expect(stoppedBy).toBeUndefined();
    expect(reports).toMatchObject([{}, { needsReview: true }, {}]);
    expect(reports[1].checks[0].message).toContain("too deep");
  },
);

it.each([
  ["reading", "EMFILE"],
  ["running", "ENOSPC"],
])("stops, and gives no grade, where %s meets the machine's %s", async (step, code) => {
  const error = Object.assign(new Error(code), { code });
  const { reports, stoppedBy } = await gradeClass(step, error);
  expect(stoppedBy).toBe(error);
  expect(reports.map(({ checks }) => checks[0].message.includes("not a grade"))).toEqual([
    false,
    true,
    true,
  ]);
});

it("holds only the hand-in that throws outside a promise, and grades those beside it", async () => {
  const submissions = ["a", "b", "c"].flatMap((name) => submissionsAt(folder({ "dice.js": name })));
  vi.spyOn(Graders.prototype, "grade").mockImplementation(async (game, { sources }, settings) => {
    if (sources[0].text === "b") {
      for (const listener of process.listeners("uncaughtException").slice(others))
        listener(new TypeError("no fd"));
    }
    await setTimeout(20);
    return { report: await gradeUnbuilt(game, { files: [], errors: [] }, settings), runtime: {} };
  });
  const others = process.listenerCount("uncaughtException");
  const { reports, stoppedBy } = await gradeAll({
    ...readSettings("dice", {}, ""),
    game: "dice",
    submissions,
    jobs: 3,
  });
  expect([stoppedBy, ...reports.map(({ ungraded }) => ungraded)]).toEqual([
    undefined,
    undefined,
    true,
    undefined,
  ]);
  expect(reports[1].checks[0].message).toContain("no fd");
});
