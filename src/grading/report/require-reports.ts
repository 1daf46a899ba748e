import { refuse, requireInteger, requireObject, requireOneOf } from "../../games/validate";
import { GAMES } from "../checks";
import type { Report } from "./report";
import { upgraded } from "./upgrade";

/** The type of each field, as `typeof` names it; "?" marks one that may be absent. */
type Shape = Readonly<Record<string, string>>;

const REPORT: Shape = {
  submission: "string",
  studentId: "string?",
  platform: "string?",
  upload: "number?",
  late: "boolean?",
  feedbackFile: "string?",
  passed: "boolean",
  needsReview: "boolean",
  score: "number",
  maxScore: "number",
};
const POINTS: Shape = { points: "number", comment: "string" };
const DECISION: Shape = {
  target: "string",
  points: "number?",
  outOf: "number?",
  comment: "string",
  date: "string?",
};
/** The objects that a report may have. */
const PARTS: Readonly<Record<string, Shape>> = {
  adjustment: POINTS,
  teacherScore: POINTS,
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
  for (const [name, report] of items("reports", reports)) {
    const { handIns, decisions = [] } = requireReport(name, report);
    if (handIns === undefined) continue;
    const count = items(`${name}.handIns`, handIns).map((each) => requireReport(...each)).length;
    if (count === 0) refuse(`${name}.handIns`, "an array of 1 or more", handIns);
    for (const each of items(`${name}.decisions`, decisions)) requireDecision(...each, count);
  }
  return (reports as Report[]).map(upgraded);
}

function requireReport(name: string, value: unknown): Record<string, unknown> {
  requireOneOf(`${name}.version`, requireObject(name, value).version, [1]);
  const report = requireShape(name, value, REPORT);
  requireOneOf(`${name}.game`, report.game, GAMES);
  requireWithin(`${name}.score`, report.score, report.maxScore);
  for (const [key, shape] of Object.entries(PARTS)) {
    if (report[key] !== undefined) requireShape(`${name}.${key}`, report[key], shape);
  }
  requireTexts(`${name}.notes`, report.notes);
  for (const key of ["files", "doubts"]) requireTexts(`${name}.${key}`, report[key] ?? []);
  for (const each of items(`${name}.checks`, report.checks)) requireCheck(...each);
  for (const each of items(`${name}.uncounted`, report.uncounted ?? [])) requireCheck(...each);
  return report;
}

function requireCheck(name: string, value: unknown): void {
  const { status, evidence, override, points, maxPoints } = requireShape(name, value, CHECK);
  requireOneOf(`${name}.status`, status, ["passed", "failed", "skipped", "undecided"]);
  requireWithin(`${name}.points`, points, maxPoints);
  if (override !== undefined) {
    const { original } = requireShape(`${name}.override`, override, { comment: "string" });
    requireShape(`${name}.override.original`, original, { status: "string", points: "number" });
  }
  if (evidence === undefined) return;
  const { column = 1, source } = requireShape(`${name}.evidence`, evidence, EVIDENCE);
  if (source !== undefined) requireShape(`${name}.evidence.source`, source, SOURCE);
  requireInteger(`${name}.evidence.column`, column, 1, MAX_COLUMN);
}

function requireDecision(name: string, value: unknown, handIns: number): void {
  const { after, handIn = after } = requireShape(name, value, DECISION);
  requireInteger(`${name}.after`, after, 1, handIns);
  requireInteger(`${name}.handIn`, handIn, 1, handIns);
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
