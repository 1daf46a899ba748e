import { describe, isPlainObject, refuse, requireKeys, requireOneOf } from "../../games/validate";
import { nameOf } from "../../grading/report/explain";
import type { Check, Report } from "../../grading/report/report";
import { MAX_POINTS } from "../../grading/report/rubric";
import { revised, totalsOf, withDoubts } from "../../grading/report/score";
import { CliError } from "../../os/cli-error";
import type { StudentFinder } from "./students";

/** One entry of a teacher's overrides. */
export interface Change {
  /** An id or a name. */
  readonly student: string;
  /** A check's id, "score" or "adjustment". */
  readonly target: string;
  readonly points: unknown;
  readonly comment: string;
}

const entriesOf = (name: string, value: unknown): [string, unknown][] =>
  isPlainObject(value) ? Object.entries(value) : refuse(name, "an object", value);

const labelOf = ({ student, target }: Pick<Change, "student" | "target">): string =>
  `${target.includes("/") ? target : `the ${target}`} of ${describe(student)}`;

/** Reads `{ version, students: { student: { target: { points, comment } } } }`. */
export function readOverrides(json: unknown): Change[] {
  requireKeys("the overrides", json, ["version", "students"], "invalid-argument");
  const { version = 1, students } = json as Record<string, unknown>;
  requireOneOf("The overrides' version", version, [1]);
  return entriesOf("students", students).flatMap(([student, changes]) =>
    entriesOf(`The overrides of ${describe(student)}`, changes).map(([target, change]) => {
      const label = labelOf({ student, target });
      requireKeys(label, change, ["points", "comment"], "invalid-argument");
      const { points, comment = "" } = change as Record<string, unknown>;
      if (typeof comment !== "string") refuse(`The comment on ${label}`, "a string", comment);
      return { student, target, points, comment };
    }),
  );
}

/**
 * Applies overrides, and says what each did to whom. One replaces any that was saved in a report,
 * so none counts twice. `savedAs` gives a report as it was before any new rubric.
 */
export function withOverrides(
  reports: readonly Report[],
  changes: readonly Change[],
  find: StudentFinder,
  savedAs: (report: Report) => Report,
): { reports: Report[]; applied: { report: Report; line: string }[] } {
  const own = new Map<Report, Change[]>();
  for (const change of changes) {
    const report = find(change.student, "The overrides name");
    const earlier = own.get(report) ?? [];
    // A student may have two entries, one by id and one by name.
    if (earlier.some(({ target }) => target === change.target)) {
      throw new CliError(`The overrides change ${change.target} of ${nameOf(report)} twice.`);
    }
    own.set(report, [...earlier, change]);
  }

  const applied: { report: Report; line: string }[] = [];
  const changed = reports.map((before) => {
    const changes = own.get(before) ?? [];
    const report = changes.reduce((each, one) => withChange(each, one, savedAs(before)), before);
    for (const { target } of changes) {
      applied.push({
        report,
        line: `Override for ${nameOf(report)}: ${effectOn(report, target)}.`,
      });
    }
    return report;
  });
  return { reports: changed, applied };
}

function withChange(report: Report, change: Change, saved: Report): Report {
  const { student, target, comment } = change;
  const ids = report.checks.map(({ id }) => id);
  requireOneOf(`A check of ${describe(student)}`, target, [...ids, "score", "adjustment"]);
  if (target === "adjustment") {
    const points = change.points === undefined ? 0 : pointsWithin(change, -MAX_POINTS, MAX_POINTS);
    return revised(report, { adjustment: { points, comment } });
  }
  const points = pointsOutOf(change, maximumOf(report, target), maximumOf(saved, target));
  if (target === "score") return revised(report, { teacherScore: { points, comment } });

  const checks = report.checks.map((check) =>
    check.id === target ? overridden(check, points, comment) : check,
  );
  const stale = `The override of ${target} may be meant for work that was since replaced.`;
  return withDoubts(revised(report, { checks }), report.resubmitted ? [stale] : []);
}

function maximumOf({ checks, maxScore }: Report, target: string): number {
  return checks.find(({ id }) => id === target)?.maxPoints ?? maxScore;
}

function pointsOutOf(change: Change, maximum: number, savedMaximum: number): number {
  if (change.points === "full") return maximum;
  const points = pointsWithin(change, 0, maximum, ', or "full"');
  if (savedMaximum === maximum || points === 0 || points > savedMaximum) return points;
  throw new CliError(
    `The override for ${labelOf(change)} may mean ${points} of ${savedMaximum}, as saved, or ${points} of ${maximum}, by --rubric. For all the points, write "full". For a part, first save the results under the new rubric, with report --rubric and --save.`,
  );
}

function pointsWithin(change: Change, least: number, most: number, orElse = ""): number {
  const { points } = change;
  if (typeof points === "number" && points >= least && points <= most) return points;
  return refuse(
    `The points for ${labelOf(change)}`,
    `a number from ${least} to ${most}${orElse}`,
    points,
  );
}

function overridden(check: Check, points: number, comment: string): Check {
  const original = check.override?.original ?? { status: check.status, points: check.points };
  const status = points === check.maxPoints ? "passed" : "failed";
  return { ...check, status, points, override: { comment, original } };
}

function effectOn(report: Report, target: string): string {
  const { checks, score, maxScore, adjustment, teacherScore } = report;
  if (target === "score")
    return `the score goes from ${totalsOf({ checks }).score} to ${score} of ${maxScore}`;
  if (teacherScore) return `${target} changes no points, since "score" is the whole score`;
  const check = checks.find(({ id }) => id === target);
  if (!check) return adjustment?.points ? `an adjustment of ${adjustment.points}` : "a comment";
  return `${target} goes from ${check.override?.original.points} to ${check.points} of ${check.maxPoints}`;
}
