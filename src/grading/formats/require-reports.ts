import { refuse, requireObject, requireOneOf } from "../../validate";
import type { Report } from "../report";

/** The type of each field, as `typeof` names it; "?" marks one that may be absent. */
type Shape = Readonly<Record<string, string>>;

const REPORT: Shape = {
  game: "string",
  submission: "string",
  studentId: "string?",
  passed: "boolean",
  needsReview: "boolean",
  score: "number",
  maxScore: "number",
};
const CHECK: Shape = {
  id: "string",
  title: "string",
  points: "number",
  maxPoints: "number",
  message: "string",
};
const EVIDENCE: Shape = {
  input: "string?",
  expected: "string",
  actual: "string",
  line: "number?",
  column: "number?",
};

/** Reports may come back from a file, so they are checked. Fields of later releases are let be. */
export function requireReports(reports: unknown): readonly Report[] {
  for (const [name, value] of items("reports", reports)) {
    requireOneOf(`${name}.version`, requireObject(name, value).version, [1]);
    const report = requireShape(name, value, REPORT);
    items(`${name}.notes`, report.notes);
    for (const [checkName, each] of items(`${name}.checks`, report.checks)) {
      const { status, evidence } = requireShape(checkName, each, CHECK);
      requireOneOf(`${checkName}.status`, status, ["passed", "failed", "skipped", "undecided"]);
      if (evidence !== undefined) requireShape(`${checkName}.evidence`, evidence, EVIDENCE);
    }
  }
  return reports as Report[];
}

function items(name: string, value: unknown): [string, unknown][] {
  if (!Array.isArray(value)) refuse(name, "an array", value);
  return Array.from(value, (item, index) => [`${name}[${index}]`, item]);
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
