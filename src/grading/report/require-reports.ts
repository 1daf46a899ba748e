import { refuse, requireInteger, requireObject, requireOneOf } from "../../games/validate";
import { GAMES } from "../checks";
import type { Check, Report } from "./report";
import { blockerOf, reasonsForReview } from "./review";

/** The type of each field, as `typeof` names it; "?" marks one that may be absent. */
type Shape = Readonly<Record<string, string>>;

const REPORT: Shape = {
  submission: "string",
  studentId: "string?",
  platform: "string?",
  late: "boolean?",
  feedbackFile: "string?",
  passed: "boolean",
  needsReview: "boolean",
  score: "number",
  maxScore: "number",
};
const DECISION: Shape = { points: "number", comment: "string" };
/** The objects that a report may have. */
const PARTS: Readonly<Record<string, Shape>> = {
  adjustment: DECISION,
  teacherScore: DECISION,
  rules: {},
  provenance: { graderVersion: "string", jdk: "string", node: "string?", sourceHash: "string" },
};
const CHECK: Shape = {
  id: "string",
  title: "string",
  points: "number",
  maxPoints: "number",
  message: "string",
  blockedBy: "string?",
};
const EVIDENCE: Shape = {
  input: "string?",
  expected: "string",
  actual: "string",
  line: "number?",
  column: "number?",
  transcript: "string?",
  sourceKind: "string?",
  sourceText: "string?",
};
const SOURCE: Shape = { file: "string", line: "number" };

/** Far past the end of any line that a report quotes. */
const MAX_COLUMN = 10_000;

/** Reports may come back from a file, so they are checked. Unknown fields are allowed. */
export function requireReports(reports: unknown): readonly Report[] {
  for (const [name, value] of items("reports", reports)) {
    requireOneOf(`${name}.version`, requireObject(name, value).version, [1]);
    const report = requireShape(name, value, REPORT);
    requireOneOf(`${name}.game`, report.game, GAMES);
    requireWithin(`${name}.score`, report.score, report.maxScore);
    for (const [key, shape] of Object.entries(PARTS)) {
      if (report[key] !== undefined) requireShape(`${name}.${key}`, report[key], shape);
    }
    requireTexts(`${name}.notes`, report.notes);
    for (const key of ["files", "doubts"]) requireTexts(`${name}.${key}`, report[key] ?? []);
    for (const [checkName, each] of items(`${name}.checks`, report.checks)) {
      const { status, evidence, override, points, maxPoints } = requireShape(
        checkName,
        each,
        CHECK,
      );
      requireOneOf(`${checkName}.status`, status, ["passed", "failed", "skipped", "undecided"]);
      requireWithin(`${checkName}.points`, points, maxPoints);
      if (override !== undefined) {
        const { original } = requireShape(`${checkName}.override`, override, { comment: "string" });
        requireShape(`${checkName}.override.original`, original, {
          status: "string",
          points: "number",
        });
      }
      if (evidence === undefined) continue;
      const { column = 1, source } = requireShape(`${checkName}.evidence`, evidence, EVIDENCE);
      if (source !== undefined) requireShape(`${checkName}.evidence.source`, source, SOURCE);
      requireInteger(`${checkName}.evidence.column`, column, 1, MAX_COLUMN);
    }
  }
  return (reports as Report[]).map(upToDate);
}

/**
 * Earlier releases named a skip's blocker only in its message. They also let two checks wait for
 * each other, which leaves the student nothing to fix, so such a report needs review.
 */
function upToDate(report: Report): Report {
  const named = report.checks.map((check) => {
    const blockedBy = /^This cannot be judged until (\S+) passes/.exec(check.message)?.[1];
    return blockedBy ? { ...check, blockedBy } : check;
  });
  const waiting = new Set(named.filter(blockerOf).map(({ id }) => id));
  const isStuck = (check: Check): boolean => waiting.has(blockerOf(check) ?? "");
  const forReview = ({ blockedBy: _, ...check }: Check): Check => ({
    ...check,
    message: "This could not be judged. Ask your teacher to look at it.",
    needsReview: true,
  });
  const checks = named.map((check) => (isStuck(check) ? forReview(check) : check));
  const needsReview = report.needsReview || reasonsForReview({ ...report, checks }).length > 0;
  return { ...report, needsReview, checks };
}

function requireWithin(name: string, points: unknown, most: unknown): void {
  // Points are rounded to twelve digits, which may put them just above a maximum such as 2/3.
  const isWithin =
    Number(points) >= 0 && Number(points) <= Number(most) * (1 + 1e-9) && Number.isFinite(most);
  if (!isWithin) refuse(name, `from 0 to its maximum of ${most}`, points);
}

function items(name: string, value: unknown): [string, unknown][] {
  if (!Array.isArray(value)) refuse(name, "an array", value);
  return Array.from(value, (item, index) => [`${name}[${index}]`, item]);
}

function requireTexts(name: string, value: unknown): void {
  for (const [itemName, item] of items(name, value)) {
    if (typeof item !== "string") refuse(itemName, "a string", item);
  }
}

function requireShape(name: string, value: unknown, shape: Shape): Record<string, unknown> {
  const object = requireObject(name, value);
  for (const [key, marked] of Object.entries(shape)) {
    const type = marked.replace("?", "");
    const isAbsent = type !== marked && object[key] === undefined;
    if (!isAbsent && typeof object[key] !== type) {
      refuse(`${name}.${key}`, `a ${type}`, object[key]);
    }
  }
  return object;
}
