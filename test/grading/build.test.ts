import { expect, it } from "vitest";
import { GameWheel } from "../../src/games/index";
import { gradeSubject, readSettings } from "../../src/grading/grade";
import { wheelSubject } from "../../src/grading/javascript/subjects";
import { allAfter } from "../support/checks";
import { expectReport } from "../support/reports";

const error = (line, source = `int x${line}`) => ({
  path: "A.java",
  line,
  message: "';' expected",
  source,
});

function grade(game, build, subject = { parts: { build: true, core: false, driver: false } }) {
  const whole = { ...subject, build: { files: ["A.java", "B.java"], errors: [], ...build } };
  return gradeSubject(game, whole, readSettings(game, {}, "test"), ["An earlier note."]);
}

it.each([
  [
    { errors: [error(4), error(4), error(5, ""), error(6), error(7)], missing: "a main method" },
    "Fix the compiler error in A.java, line 4.",
    "no compiler errors",
    "A.java:4: ';' expected\n    int x4\nA.java:5: ';' expected\nA.java:6: ';' expected\n    int x6\nand 1 more error",
  ],
  [
    { missing: "a main method" },
    expect.stringContaining("did not find a main method in: A.java, B.java."),
    "a main method",
    "not found",
  ],
])(
  "fails what cannot be built, and skips the rest (%#)",
  async (build, message, expected, actual) => {
    const report = await grade("dice", build);
    expectReport(report, {
      failed: "compiles",
      skipped: allAfter("dice/compiles"),
      notes: 1,
      review: actual === "not found",
      says: [/(until dice\/compiles passes.*){7}/],
    });
    expect(report.checks[0]).toMatchObject({
      message,
      evidence: { input: "A.java, B.java", expected, actual },
    });
  },
);

it.each([
  [{ files: [] }, "(no files)", "not run"],
  [{ errors: [error(4, "")] }, "A.java, B.java", "A.java:4: ';' expected"],
])("asks for review where the grader may be at fault (%#)", async (build, input, actual) => {
  const { needsReview, checks } = await grade("mole", {
    obstacle: "The JDK is too old.",
    ...build,
  });
  expect(needsReview).toBe(true);
  expect(checks[0]).toMatchObject({
    message: "The JDK is too old. This may not be your fault, so ask your teacher to look at it.",
    evidence: { input, expected: "code that the grader can run", actual },
  });
});

it("still judges the wheel when only Game is broken", async () => {
  const subject = wheelSubject({ create: (prizes) => new GameWheel(prizes) });
  const parts = { build: true, core: true, driver: false };
  expectReport(await grade("wheel", { errors: [error(1)] }, { ...subject, parts }), {
    failed: "compiles",
    skipped: allAfter("wheel/sort"),
    notes: 1,
  });
});

it("passes a clean build, and asks for review of a skip that no failure explains", async () => {
  const { checks } = await grade("dice", {});
  expect(checks[0].status).toBe("passed");
  expect(checks[1]).toMatchObject({
    status: "skipped",
    needsReview: true,
    message: "The grader could not try this. Ask your teacher to look at it.",
  });
});
