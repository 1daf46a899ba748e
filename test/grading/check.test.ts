import { describe, expect, it } from "vitest";
import { CHECKS } from "../../src/grading/checks";
import { badEnding } from "../../src/grading/engine/bad-ending";
import { judgeLines } from "../../src/grading/engine/check";
import { brokeLimit, hasBroken, hasEnded } from "../../src/grading/engine/step";
import { tally } from "../../src/grading/engine/tally";
import { failed, PASSED, undecided, unlessCausedBy, worst } from "../../src/grading/engine/verdict";
import { HANDOUT } from "../../src/grading/rules";

const FAILURE = failed({}, "Fix it.", "this", "that");
const judge = (judges) =>
  judgeLines(
    Object.entries(judges).map(([id, judgeText]) => ({ id, title: id, judgeText })),
    { lines: [], rules: HANDOUT },
  );

it("runs a scenario once, however many checks ask for it", () => {
  let runs = 0;
  const scenario = () => void runs++;
  judge({ a: ({ once }) => once(scenario), b: ({ once }) => once(scenario) });
  expect(runs).toBe(1);
});

describe("blame", () => {
  const blamed = (causes) =>
    judge(
      Object.fromEntries(
        Object.entries(causes).map(([id, own]) => [
          id,
          () => (own ? unlessCausedBy(own, FAILURE) : PASSED),
        ]),
      ),
    ).map(({ status, blockedBy }) => blockedBy ?? status);

  it("goes to the failure at the root", () => {
    expect(blamed({ a: ["b"], b: ["d", "c"], c: [], d: null })).toEqual([
      "c",
      "c",
      "failed",
      "passed",
    ]);
  });

  it("stays where the cause passed or is absent", () => {
    expect(blamed({ a: ["b", "z"], b: null })).toEqual(["failed", "passed"]);
  });

  it("stays with failures that explain only each other", () => {
    expect(blamed({ a: ["b"], b: ["a"], c: ["a"] })).toEqual(["failed", "failed", "a"]);
    expect(blamed({ a: ["b"], b: ["a", "c"], c: [] })).toEqual(["c", "c", "failed"]);
  });
});

it("takes a failure before a doubt, and a doubt before a pass", () => {
  const doubt = undecided("Perhaps.");
  expect(worst([PASSED, doubt, FAILURE, { ...FAILURE }])).toBe(FAILURE);
  expect(worst([undefined, PASSED, doubt])).toBe(doubt);
});

it("says how often a failure came up, among the cases that were judged", () => {
  expect(tally([FAILURE, undefined, PASSED], "runs").message).toBe(
    "Fix it. It went wrong in 1 of 2 runs.",
  );
  expect(tally([FAILURE, undefined, FAILURE], "runs").message).toBe("Fix it.");
});

it.each([
  ["returned", "ended", "returned"],
  ["exited", "ended", "exited"],
  ["waiting", "", "it waits for input"],
  ["missing", "broken", "missing"],
  ["threw", "broken", "threw"],
  ["unsupported", "broken", "unsupported"],
  ["timeout", "broken costly", "timeout"],
  ["stray-thread", "broken costly", "stray thread"],
  ["output-limit", "broken costly", "output limit"],
  ["memory-limit", "broken costly", "memory limit"],
  ["out-of-time", "broken costly", "out of time"],
  ["died", "broken costly", "died"],
])("knows a run that ends as %s, and has advice for it", (ending, kind, actual) => {
  const run = { input: "5", output: "", ending, detail: "" };
  const kinds = [hasEnded(run) && "ended", hasBroken(run) && "broken", brokeLimit(run) && "costly"];
  expect(kinds.filter(Boolean).join(" ")).toBe(kind);
  expect(badEnding(run)).toMatchObject({
    message: expect.stringMatching(/^[A-Z].{20,}\.$/),
    evidence: { input: "5", expected: "a normal end", actual },
  });
});

it("gives every check a title of its own, with the numbers in force", () => {
  const rules = { gridDimension: 6, moles: 4, attempts: 30 };
  const titleOf = ({ title }) => title.call?.(null, rules) ?? title;
  for (const checks of Object.values(CHECKS)) {
    const titles = checks.map(titleOf);
    expect(new Set(titles.filter((title) => /\w+ \S+ \w+/.test(title))).size).toBe(checks.length);
  }
  const titles = CHECKS.mole.map(titleOf).join("\n");
  expect(titles).toMatch(/6 × 6 with 4 moles.*30 attempts/s);
  expect(titles).not.toMatch(/\b(10|50)\b/);
});
