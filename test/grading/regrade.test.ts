import { describe, expect, it } from "vitest";
import { feedbackOn } from "../../src/classroom/feedback-text";
import { checkTranscript, formatReports } from "../../src/grading/index";
import { merge } from "../../src/grading/report/merge";
import { loweredPasses, withOverrides, withRubric } from "../../src/grading/report/regrade";
import saved from "../fixtures/reports-v1.json";
import { LISTING, RED_PLAY } from "../support/handout";
import { parseCsv, parseXml } from "../support/parsers";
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

  it("is named if it lowers a check that passed", () => {
    const report = override({
      "dice/runs": { points: 0.5 },
      "dice/wording": { points: 1 },
      "dice/fair": { points: 0 },
    });
    expect(loweredPasses(report)).toEqual([
      "Student É (17) passed dice/runs, but an override lowers it from 1 to 0.5.",
    ]);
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
    [
      () => override({ adjustment: { points: "-2" } }),
      'The points for the adjustment of "17" must be a number',
    ],
    [() => override({ adjustment: -2 }), 'the adjustment of "17" must be a plain object'],
    [() => override([]), 'The overrides of "17" must be an object'],
    [() => withOverrides(saved, { version: 2, students: {} }), "version must be 1"],
    [() => withOverrides(saved, { 17: {} }), "A key of The overrides"],
    [() => withOverrides(saved, {}), "students must be an object"],
  ])("is never ignored (%#)", (call, message) => {
    expect(refusal(call)).toMatch(/^invalid-argument/);
    expect(refusal(call)).toContain(message);
  });
});

describe("an adjustment", () => {
  const adjustment = { points: -0.5, comment: "=Late, <b>twice</b>." };
  const late = override({ adjustment });

  it("counts once, and outlasts a rubric and other overrides", () => {
    expect(late).toMatchObject({ score: 1.5, adjustment });
    expect(override({ adjustment }, [late])).toEqual(late);
    expect(override({ "dice/tier": { points: 1 } }, [late]).score).toBe(2.5);
    expect(withRubric(late, { ...OFF, "dice/runs": 4 }).score).toBe(4.5);
  });

  it.each([
    [-1.5, 0.5, "0/5.5 earned, needs review for 0.5 more"],
    [-9, 0, "0/5.5, needs review"],
    [9, 5.5, "5.5/5.5, needs review"],
  ])("of %d leaves %d, within the bounds", (points, score, headline) => {
    const report = override({ adjustment: { points } });
    expect(report.score).toBe(score);
    expect(formatReports([report], "text")).toContain(`failed, ${headline}\n`);
  });

  it("shows as text in every format, and apart from what to fix", () => {
    const told = `Your teacher took off 0.5 points.\n${adjustment.comment}`;
    const indented = told.replace("\n", "\n  ");
    expect(formatReports([late], "text")).toContain(indented);
    expect(feedbackOn(late)).toContain(`From your teacher\n  ${indented}\n\nWhat to fix`);
    expect(parseXml(formatReports([late], "junit")).at(-1).text).toContain(told);
    expect(JSON.parse(formatReports([late], "gradescope"))).toMatchObject({
      score: 1.5,
      output: expect.stringContaining(told),
    });
    expect(parseCsv(formatReports([late, mixed], "csv"))).toMatchObject([
      { score: "1.5", adjustment: "-0.5", "adjustment comment": `'${adjustment.comment}` },
      { score: "2", adjustment: "" },
    ]);
  });

  it("is checked when it comes back from a file", () => {
    const damaged = { ...late, adjustment: { points: -1 } };
    expect(refusal(() => formatReports([damaged], "text"))).toContain("adjustment.comment must be");
  });
});

describe("later results", () => {
  const of = (studentId, more) => ({ ...mixed, studentId, ...more });

  it("replace a student's own, also with a lower score, and add new students", () => {
    const first = [of("1"), override({ adjustment: { points: 1 } }), of(undefined)];
    const later = [
      of("3"),
      of("17", { score: 1, submission: "Student F" }),
      of(undefined, { score: 5 }),
    ];
    expect(merge(first, later, "b.json")).toEqual({
      reports: [first[0], later[1], later[2], later[0]],
      replacements: [
        "Student É (17): 3/5.5, with its overrides, is replaced by 1/5.5 from b.json, where the name is Student F (17).",
        "Student É: 2/5.5 is replaced by 5/5.5 from b.json.",
      ],
    });
  });

  it.each([
    ["another game", [mixed], of("2", { game: "mole" })],
    ["other rules", [mixed], of("17", { rules: { dice: { highFrom: 70 } } })],
    ["other points", [mixed], withRubric(of("2"), OFF)],
    ["several submissions are called", [of(undefined), of(undefined)], of(undefined)],
  ])("are refused: %s", (message, first, later) => {
    expect(refusal(() => merge(first, [later], "b.json"))).toMatch(
      new RegExp(`b.json.*${message}`),
    );
  });
});

it("takes back a report whose points are thirds", () => {
  const report = checkTranscript("wheel", LISTING, { rubric: { "wheel/to-string": 2 / 3 } });
  expect(formatReports([report], "text")).toContain("passed");
});
