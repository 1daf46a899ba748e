import { expect } from "vitest";
import { explain } from "../../src/grading/formats/explain";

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
  for (const { status, message, evidence } of report.checks) {
    if (status !== "passed") expect(message).toMatch(/^\S.+ .+\.$/);
    if (status === "failed") {
      expect(evidence).toMatchObject({
        expected: expect.stringMatching(/./),
        actual: expect.any(String),
      });
    }
    if (status === "skipped") {
      const cause = report.checks.find(({ id }) => message.includes(`until ${id} passes`));
      expect(["failed", "skipped"]).toContain(cause?.status);
    }
  }
}
