import { expect } from "vitest";
import { explain } from "../../src/grading/report/explain";

/** The checks that did not pass, by status and without the game's prefix. */
export function troubles(report) {
  const found = {};
  for (const { id, status } of report.checks.filter((check) => check.status !== "passed")) {
    found[status] = `${found[status] ?? ""} ${id.split("/")[1]}`.trim();
  }
  return found;
}

/** All that a student is told, with runs of white space as one space. */
export const told = (report) =>
  [...report.checks.flatMap(explain), ...report.notes].join(" ").replace(/\s+/g, " ");

/** What holds for every report. */
export function expectDefensible(report) {
  for (const { title, status, message, evidence, blockedBy } of report.checks) {
    expect(title).toMatch(/\w+ \w+ \w+/);
    expect(message).toMatch(status === "passed" ? /^$/ : /^\S.+ .+\.$/);
    const [, failures = 0, cases = 1] = /went wrong in (\d+) of (\d+) \w/.exec(message) ?? [];
    expect(Number(failures)).toBeLessThan(Number(cases));
    if (status === "failed") {
      expect(evidence).toMatchObject({
        expected: expect.stringMatching(/./),
        actual: expect.any(String),
      });
    }
    if (status === "skipped") {
      expect(message).toContain(`until ${blockedBy} passes`);
      const cause = report.checks.find(({ id }) => id === blockedBy);
      expect(["failed", "skipped"]).toContain(cause?.status);
    }
  }
}

/** The report fails, skips and leaves undecided exactly these checks, and says each of these things. */
export function expectReport(report, { says = [], notes = 0, review = false, ...expected } = {}) {
  expect(troubles(report), told(report)).toEqual(expected);
  for (const phrase of says) expect(told(report)).toMatch(phrase);
  expect(report.notes).toHaveLength(notes);
  expect(report.needsReview).toBe(review || "undecided" in expected);
  expectDefensible(report);
  for (const { id, evidence } of report.checks.filter(({ status }) => status === "failed")) {
    expect(evidence).toMatchObject({
      input: expect.stringMatching(/./),
      actual: expect.stringMatching(/./),
    });
    if (!/compiles|members/.test(id) && evidence.actual !== "no main method") {
      expect(evidence.transcript, id).toMatch(/\[.+\]/);
    }
    expect(evidence.actual).not.toBe(evidence.expected);
    expect(`${evidence.input}; ${evidence.expected}`).not.toMatch(/undefined|NaN|^;|; ;/);
  }
}

/** The report fails this check or, without one, none. It passes all others, and asks for no review. */
export function expectLost(report, check = undefined) {
  expect(troubles(report), told(report)).toEqual({ failed: check });
  expect(report.needsReview, told(report)).toBe(false);
}
