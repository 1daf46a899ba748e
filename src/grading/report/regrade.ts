import { GameError } from "../../errors";
import { groupBy } from "../../group";
import { describe, isPlainObject, refuse, requireKeys, requireOneOf } from "../../validate";
import { CHECKS } from "../checks";
import { nameOf } from "./explain";
import { type Check, type Report, totalsOf, weigh } from "./report";
import type { Rubric } from "./rubric";

/** A stored report under another rubric. */
export function withRubric(report: Report, rubric: Rubric): Report {
  // A report on source files started with every check. One on a transcript never had them all.
  const worth = (id: string): number => rubric[id] ?? (report.provenance ? 1 : 0);
  const absent = CHECKS[report.game]
    .filter(({ id, judgeText }) => worth(id) > 0 && (report.provenance || judgeText))
    .find(({ id }) => !report.checks.some((check) => check.id === id));
  if (absent) {
    throw new GameError(
      "invalid-rubric",
      `The rubric needs ${absent.id}, which was not saved for ${nameOf(report)}. Set it to 0, or grade again.`,
    );
  }
  return { ...report, ...totalsOf(weigh(report.checks, rubric)) };
}

const entriesOf = (name: string, value: unknown): [string, unknown][] =>
  isPlainObject(value) ? Object.entries(value) : refuse(name, "an object", value);

/** Applies a teacher's overrides: `{ version, students: { id or name: { check: { points, comment } } } }`. */
export function withOverrides(reports: readonly Report[], overrides: unknown): Report[] {
  requireKeys("The overrides", overrides, ["version", "students"], "invalid-argument");
  const { version = 1, students } = overrides as Record<string, unknown>;
  requireOneOf("The overrides' version", version, [1]);

  const indexesBy = (key: "studentId" | "submission"): Map<string | undefined, number[]> =>
    groupBy(reports.keys(), (index) => reports[index]?.[key]?.normalize().trim());
  const [byId, byName] = [indexesBy("studentId"), indexesBy("submission")];
  const result = [...reports];
  const done = new Set<string>();
  for (const [student, changes] of entriesOf("students", students)) {
    const key = student.normalize().trim();
    const [index, ...others] = byId.get(key) ?? byName.get(key) ?? [];
    if (index === undefined || others.length > 0) {
      const problem =
        index === undefined
          ? "no student has that id or name"
          : "several students have that name; use the id";
      throw new GameError(
        "invalid-argument",
        `The overrides name ${describe(student)}, but ${problem}.`,
      );
    }
    const report = result[index] as Report;
    const checks = [...report.checks];
    for (const [id, change] of entriesOf(`The overrides of ${describe(student)}`, changes)) {
      const ids = checks.map((check) => check.id);
      const at = ids.indexOf(requireOneOf(`A check of ${describe(student)}`, id, ids));
      if (done.has(`${index} ${id}`)) {
        throw new GameError(
          "invalid-argument",
          `The overrides change ${id} of ${nameOf(report)} twice.`,
        );
      }
      done.add(`${index} ${id}`);
      checks[at] = overridden(checks[at] as Check, change, `${id} of ${describe(student)}`);
    }
    result[index] = { ...report, ...totalsOf(checks) };
  }
  return result;
}

function overridden(check: Check, change: unknown, name: string): Check {
  requireKeys(name, change, ["points", "comment"], "invalid-argument");
  const { points, comment = "" } = change as Record<string, unknown>;
  if (!(typeof points === "number" && points >= 0 && points <= check.maxPoints)) {
    refuse(`The points for ${name}`, `a number from 0 to ${check.maxPoints}`, points);
  }
  if (typeof comment !== "string") refuse(`The comment on ${name}`, "a string", comment);
  const original = check.override?.original ?? { status: check.status, points: check.points };
  const status = points === check.maxPoints ? "passed" : "failed";
  return { ...check, status, points, override: { comment, original } };
}
