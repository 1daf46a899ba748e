import { describe, expect, it } from "vitest";
import { checkTranscript, formatReports } from "../../src/grading/index";
import { withOverrides, withRubric } from "../../src/grading/report/regrade";
import saved from "../fixtures/reports-v1.json";
import { LISTING, RED_PLAY } from "../support/handout";
import { refusal } from "../support/refusal";

const [mixed] = saved;
const OFF = { "dice/compiles": 0, "dice/roll": 0, "dice/outcome": 0, "dice/payout": 0 };
const override = (changes, reports = saved, student = "17") =>
  withOverrides(reports, { version: 1, students: { [student]: changes } })[0];

describe("another rubric", () => {
  it("weighs a version-1 report anew", () => {
    expect(
      withRubric(mixed, { ...OFF, "dice/fair": 0.25, "dice/wording": 0, "dice/tier": 0 }),
    ).toMatchObject({
      score: 1.25,
      maxScore: 1.25,
      passed: true,
      needsReview: true,
      provenance: mixed.provenance,
    });
  });

  it("says which check it needs and lacks", () => {
    expect(refusal(() => withRubric(mixed, { ...OFF, "dice/roll": undefined }))).toBe(
      "invalid-rubric: The rubric needs dice/roll, which was not saved for Student É (17). Set it to 0, or grade again.",
    );
    const transcript = checkTranscript("wheel", RED_PLAY);
    expect(withRubric(transcript, { "wheel/sort": 2 }).maxScore).toBe(2);
    expect(refusal(() => withRubric(transcript, { "wheel/to-string": 1 }))).toContain(
      "needs wheel/to-string",
    );
  });

  it("cannot hide a failure that blocks a check that counts", () => {
    const report = checkTranscript("wheel", RED_PLAY.replace("820", ""));
    const ids = (rubric) =>
      withRubric(report, rubric).checks.map(({ id, maxPoints }) => `${id} ${maxPoints}`);
    expect(ids({ "wheel/play-wording": 0 })).toEqual([
      "wheel/play-total 1",
      "wheel/play-wording 0",
    ]);
    expect(ids({ "wheel/play-wording": 0, "wheel/play-total": 0 })).toEqual([]);
  });

  it("keeps an override's share", () => {
    const half = override({ "dice/wording": { points: 1.25 } });
    expect(withRubric(half, { ...OFF, "dice/wording": 4 }).checks[1].points).toBe(2);
    const report = override({ "dice/fair": { points: 0.5 } });
    expect(withRubric(report, { ...OFF, "dice/fair": 4 }).checks.at(-1)).toMatchObject({
      points: 2,
      override: { comment: "", original: { status: "undecided", points: 4 } },
    });
  });
});

describe("an override", () => {
  const CHANGES = {
    "dice/wording": { points: 2.5, comment: "Fine.\nWell done." },
    "dice/tier": { points: 1 },
    "dice/fair": { points: 1 },
  };

  it("moves the totals and the status, and keeps the grader's verdict", () => {
    const report = override(CHANGES, saved, "Student É");
    expect(report).toMatchObject({ score: 5.5, passed: true, needsReview: false });
    expect(override({ "dice/wording": { points: 0 } }, [report]).checks[1]).toMatchObject({
      status: "failed",
      evidence: mixed.checks[1].evidence,
      override: { original: { status: "failed", points: 0 } },
    });
    expect(formatReports([report], "text")).toContain(`  ok   dice/wording: Wording (2.5/2.5)
       Your teacher changed this; the grader had it as failed (0).
       Fine.
       Well done.
  ok   dice/tier: Tier (1/1)
       Your teacher changed this; the grader had it as skipped (0).
  ok `);
    expect(formatReports([report], "junit")).toMatch(/failures="0".*<system-out>Your teacher/s);
  });

  it("may be partial", () => {
    const report = override({
      "dice/wording": { points: 0.5, comment: "Close." },
      "dice/fair": { points: 0 },
    });
    expect(formatReports([report], "text")).toMatch(
      /failed, 1.5\/5.5\n.*part dice\/wording.*Close.\n +Mind the capital.*FAIL dice\/fair.*\n +Too few runs/s,
    );
    expect(JSON.parse(formatReports([report], "gradescope")).tests[1]).toMatchObject({
      score: 0.5,
      status: "failed",
    });
  });

  it.each([
    [
      () => override({}, saved, "18"),
      'The overrides name "18", but no student has that id or name.',
    ],
    [
      () => override({}, [mixed, { ...mixed, studentId: "18" }], "Student É"),
      "several students have that name",
    ],
    [() => override({ "dice/roll": { points: 1 } }), 'A check of "17" must be "dice/runs" or'],
    [() => override({ "dice/runs": { point: 1 } }), 'A key of dice/runs of "17"'],
    ...[-1, 1.5, "1"].map((points) => [
      () => override({ "dice/runs": { points } }),
      'The points for dice/runs of "17" must be a number from 0 to 1,',
    ]),
    [
      () => override({ "dice/runs": { points: 1, comment: 5 } }),
      'The comment on dice/runs of "17" must be a string',
    ],
    [() => override([]), 'The overrides of "17" must be an object'],
    [() => withOverrides(saved, { version: 2, students: {} }), "version must be 1"],
    [() => withOverrides(saved, { 17: {} }), "A key of The overrides"],
    [() => withOverrides(saved, {}), "students must be an object"],
  ])("is never ignored (%#)", (call, message) => {
    expect(refusal(call)).toMatch(/^invalid-argument/);
    expect(refusal(call)).toContain(message);
  });
});

it("takes back a report whose points are thirds", () => {
  const report = checkTranscript("wheel", LISTING, { rubric: { "wheel/to-string": 2 / 3 } });
  expect(formatReports([report], "text")).toContain("passed");
});
