import { describe, expect, it } from "vitest";
import { feedbackOn } from "../../src/classroom/feedback-text";
import { handBack } from "../../src/classroom/hand-back";
import { readOverrides } from "../../src/classroom/results/overrides";
import { withRubric } from "../../src/classroom/results/reweigh";
import { checkTranscript, formatReports } from "../../src/grading/index";
import saved from "../fixtures/reports-v1.json";
import { LISTING, RED_PLAY } from "../support/handout";
import { parseCsv, parseXml } from "../support/parsers";
import { refusal } from "../support/refusal";

const [mixed] = saved;
const OFF = { "dice/compiles": 0, "dice/roll": 0, "dice/outcome": 0, "dice/payout": 0 };
const withOverrides = (reports, json, more) =>
  handBack({ results: [{ path: "a.json", reports }], overrides: readOverrides(json), ...more });
const override = (changes, reports = saved, student = "17", more = {}) =>
  withOverrides(reports, { version: 1, students: { [student]: changes } }, more).reports[0];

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
  const COMMENT = { adjustment: { comment: "Hi" } };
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

  it("is named with the student that it reached, whatever the capitals and accents", () => {
    const students = {
      "student e": { "dice/runs": { points: 0.5 }, adjustment: { comment: "Hi" } },
    };
    expect(withOverrides(saved, { students }).changes).toEqual([
      "Override for Student É (17): dice/runs goes from 1 to 0.5 of 1.",
      "Override for Student É (17): a comment.",
    ]);
  });

  it('must be "full" where a new rubric leaves its meaning open', () => {
    const rubric = { ...OFF, "dice/tier": 5 };
    const tier = (points) =>
      override({ "dice/tier": { points } }, [mixed], "17", { rubric }).checks[2].points;
    expect(["full", 0, 3].map(tier)).toEqual([5, 0, 3]);
    expect(() => tier(1)).toThrow(/1 of 1, as saved, or 1 of 5.*"full"/);
  });

  it("of a check that others waited for holds the score, until the whole score is given", () => {
    const report = checkTranscript("wheel", RED_PLAY.replace("820", ""), { submission: "17" });
    const changes = { "wheel/play-wording": { points: "full" } };
    expect(report.needsReview).toBe(false);
    const held = override(changes, [report]);
    expect(formatReports([held], "text")).toMatch(/Needs review: wheel.play-wording is overridden/);
    expect(override({ score: { points: 1.5 } }, [held])).toMatchObject({
      score: 1.5,
      needsReview: false,
    });
  });

  it("of the whole score takes the place of an adjustment, and of the grader's doubts", () => {
    const score = { points: 4, comment: "Works by hand." };
    const report = override({ score, adjustment: { points: -2 } });
    expect(feedbackOn(report)).toMatch(/^Score: 4 of 5.5\n.*Works by hand.*Mind the capital/s);
    expect(feedbackOn(report)).not.toMatch(/took off|review|Too few runs/);
    expect(feedbackOn(override({ score: { points: "full" } }))).not.toContain("What to fix");
    expect(withRubric(report, { ...OFF, "dice/wording": 8 }).score).toBe(8);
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
      () => override(COMMENT, saved, "18"),
      'The overrides name "18", but no student has that id or name. Did you mean "17"?',
    ],
    [
      () => override(COMMENT, [mixed, { ...mixed, studentId: "18" }], "Student É"),
      "fits both Student É (17) and Student É (18)",
    ],
    [() => override({ "dice/roll": { points: 1 } }), 'A check of "17" must be "dice/runs" or'],
    [() => override({ "dice/runs": { point: 1 } }), 'A key of dice/runs of "17"'],
    ...[-1, 1.5, "1"].map((points) => [
      () => override({ "dice/runs": { points } }),
      'The points for dice/runs of "17" must be a number from 0 to 1, or "full",',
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
    [() => override({ score: { points: 6 } }), "a number from 0 to 5.5"],
    [() => override([]), 'The overrides of "17" must be an object'],
    [() => withOverrides(saved, { version: 2, students: {} }), "version must be 1"],
    [() => withOverrides(saved, { 17: {} }), "A key of the overrides"],
    [() => withOverrides(saved, {}), "students must be an object"],
  ])("is never ignored (%#)", (call, message) => {
    expect(call).toThrow(message);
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
      { adjustment: "-0.5", "adjustment comment": `'${adjustment.comment}` },
      { adjustment: "" },
    ]);
  });

  it("is checked when it comes back from a file", () => {
    const damaged = { ...late, adjustment: { points: -1 } };
    expect(refusal(() => formatReports([damaged], "text"))).toContain("adjustment.comment must be");
  });
});

describe("later results", () => {
  /** Work that earns these points of 4. */
  const work = (points, more) => ({
    ...saved[1],
    submission: "Ann",
    studentId: "1",
    score: points,
    maxScore: 4,
    checks: [{ ...saved[1].checks[0], points, maxPoints: 4 }],
    provenance: { ...mixed.provenance, sourceHash: `${points}` },
    ...more,
  });
  const merged = (files, students = {}) =>
    handBack({
      results: files.map((each, index) => ({ path: `${index}.json`, reports: [each].flat() })),
      overrides: readOverrides({ students }),
    });
  const upload = (number) => ({ feedbackFile: `ann_1_${number}_feedback.txt` });
  const DISPUTE = { "dice/compiles": { points: 2.5 } };

  it("replace a student's own, keep an adjustment, and add new students", () => {
    const adjusted = work(2, { adjustment: { points: -1, comment: "" }, score: 1 });
    const { reports, changes } = merged([adjusted, [work(1, { studentId: "2" }), work(3)]]);
    expect(reports).toMatchObject([{ score: 2, needsReview: false }, { studentId: "2" }]);
    expect(changes).toEqual(["Ann (1): 3/4 from 1.json replaces 1/4 from 0.json."]);
  });

  it.each([
    ["lower: 2/4 from 1.json replaces 3/4 from 0.json", [work(3), work(2)]],
    ["lower: 2/4 from 2.json replaces 3/4 from 0.json", [work(3), work(1), work(2)]],
    ["lower", [merged([work(3), work(2)]).reports, work(2)]],
    ["upload is older", [work(1, upload(9)), work(3, upload(8))]],
    ["overrides are dropped", [override(DISPUTE, [work(2)], "1"), work(3)]],
    ["since replaced", [work(2), work(3)], { 1: DISPUTE }],
    ["since replaced", [merged([work(2), work(3)]).reports], { 1: DISPUTE }],
  ])("are held: %s", (reason, files, students = {}) => {
    expect(merged(files, students).reports).toMatchObject([
      { needsReview: true, doubts: [expect.stringContaining(reason)] },
    ]);
    expect(merged(files, { 1: { score: { points: 4 } } }).reports[0].needsReview).toBe(false);
  });

  it("on the same work keep an override", () => {
    expect(merged([work(2), work(2)], { 1: DISPUTE }).reports).toMatchObject([
      { score: 2.5, needsReview: false },
    ]);
  });

  it.each([
    ["another game", work(1), work(1, { game: "mole" })],
    ["other rules", work(1), work(1, { rules: { dice: { highFrom: 70 } } })],
    ["other points", work(1), mixed],
    ["several submissions are called", work(1), [work(1), work(2)]],
    ["the id 1 is Blue, but in 0.json it is Ann", work(1), work(1, { submission: "Blue" })],
    ["from Moodle, but 0.json is from Canvas", work(1, upload(9)), work(1, { platform: "moodle" })],
  ])("are refused: %s", (message, first, later) => {
    expect(() => merged([first, later])).toThrow(new RegExp(`merge 1.json.*${message}`));
  });
});

it("takes back a report whose points are thirds", () => {
  const report = checkTranscript("wheel", LISTING, { rubric: { "wheel/to-string": 2 / 3 } });
  expect(formatReports([report], "text")).toContain("passed");
});
