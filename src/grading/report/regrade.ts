import { GameError } from "../../errors";
import { groupBy } from "../../group";
import { describe, isPlainObject, refuse, requireKeys, requireOneOf } from "../../validate";
import { CHECKS } from "../checks";
import { nameOf } from "./explain";
import { type Adjustment, type Check, type Report, totalsOf, weigh } from "./report";
import { MAX_POINTS, type Rubric } from "./rubric";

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
  return { ...report, ...totalsOf(weigh(report.checks, rubric), report.adjustment) };
}

const entriesOf = (name: string, value: unknown): [string, unknown][] =>
  isPlainObject(value) ? Object.entries(value) : refuse(name, "an object", value);

/** Finds a student's report by id, or else by name. `source` starts the error, as in "--student names". */
export function studentFinder(
  reports: readonly Report[],
  source: string,
): (student: string) => Report {
  const plain = (text?: string): string | undefined => text?.normalize().trim();
  const byId = groupBy(reports, ({ studentId }) => plain(studentId));
  const byName = groupBy(reports, ({ submission }) => plain(submission));
  return (student) => {
    const [report, other] = byId.get(plain(student)) ?? byName.get(plain(student)) ?? [];
    if (report && !other) return report;
    const problem = other
      ? "several students have that name; use the id"
      : "no student has that id or name";
    throw new GameError("invalid-argument", `${source} ${describe(student)}, but ${problem}.`);
  };
}

/**
 * Applies a teacher's overrides: `{ version, students: { id or name: { check: { points, comment } } } }`,
 * where `adjustment` may stand for a check. Each replaces an earlier one, so none counts twice.
 */
export function withOverrides(reports: readonly Report[], overrides: unknown): Report[] {
  requireKeys("The overrides", overrides, ["version", "students"], "invalid-argument");
  const { version = 1, students } = overrides as Record<string, unknown>;
  requireOneOf("The overrides' version", version, [1]);

  const find = studentFinder(reports, "The overrides name");
  const entries = groupBy(entriesOf("students", students), ([student]) => find(student));
  return reports.map((report) => {
    const own = entries.get(report);
    return own ? withChanges(report, own) : report;
  });
}

/** A student may have two entries, one by id and one by name. */
function withChanges(report: Report, entries: readonly [string, unknown][]): Report {
  const checks = new Map(report.checks.map((check) => [check.id, check]));
  let { adjustment } = report;
  const done = new Set<string>();
  for (const [student, changes] of entries) {
    for (const [id, change] of entriesOf(`The overrides of ${describe(student)}`, changes)) {
      requireOneOf(`A check of ${describe(student)}`, id, [...checks.keys(), "adjustment"]);
      if (done.has(id)) {
        const message = `The overrides change ${id} of ${nameOf(report)} twice.`;
        throw new GameError("invalid-argument", message);
      }
      done.add(id);
      const name = `${id} of ${describe(student)}`;
      const check = checks.get(id);
      if (check) checks.set(id, overridden(check, readChange(name, change, 0, check.maxPoints)));
      else adjustment = readChange(`the ${name}`, change, -MAX_POINTS, MAX_POINTS);
    }
  }
  return { ...report, ...totalsOf([...checks.values()], adjustment) };
}

function readChange(name: string, change: unknown, least: number, most: number): Adjustment {
  requireKeys(name, change, ["points", "comment"], "invalid-argument");
  const { points, comment = "" } = change as Record<string, unknown>;
  if (!(typeof points === "number" && points >= least && points <= most)) {
    refuse(`The points for ${name}`, `a number from ${least} to ${most}`, points);
  }
  if (typeof comment !== "string") refuse(`The comment on ${name}`, "a string", comment);
  return { points, comment };
}

function overridden(check: Check, { points, comment }: Adjustment): Check {
  const original = check.override?.original ?? { status: check.status, points: check.points };
  const status = points === check.maxPoints ? "passed" : "failed";
  return { ...check, status, points, override: { comment, original } };
}

/** Names each override that lowers a check which passed. It may be meant for an earlier submission. */
export function loweredPasses(report: Report): string[] {
  return report.checks
    .filter(({ status, override }) => status === "failed" && override?.original.status === "passed")
    .map(
      ({ id, points, maxPoints }) =>
        `${nameOf(report)} passed ${id}, but an override lowers it from ${maxPoints} to ${points}.`,
    );
}
