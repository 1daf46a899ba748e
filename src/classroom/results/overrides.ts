import { describe, isPlainObject, refuse, requireKeys, requireOneOf } from "../../games/validate";
import { groupBy } from "../../grading/group";
import { nameOf } from "../../grading/report/explain";
import type { Report } from "../../grading/report/report";
import { CliError } from "../../os/cli-error";
import { type Request, requireTarget, withDecision, worthIn } from "./decide";
import { historyOf, inForce } from "./history";

/** One entry of a file of overrides. Its target is a check's id, "score" or "adjustment". */
export interface Change extends Request {
  /** An id or a name. */
  readonly student: string;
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

/** Adds one student's overrides as decisions. `saved` is their report before any new rubric. */
export function withOverrides(report: Report, changes: readonly Change[], saved: Report): Report {
  // A student may have two entries: by id and by name, or in two files.
  for (const [target, { length }] of groupBy(changes, ({ target }) => target)) {
    requireTarget(report, target, "score", "adjustment");
    if (length > 1)
      throw new CliError(`The overrides change ${target} of ${nameOf(report)} twice.`);
  }
  const isWorkKnown = !report.resubmitted;
  // Beside a whole score, an adjustment is only a comment.
  const hasScore = changes.some(({ target }) => target === "score");
  const isComment = ({ target, points }: Change): boolean =>
    target === "adjustment" && (hasScore || points === undefined);
  return changes
    .map((change) => (isComment(change) ? { ...change, points: 0 } : change))
    .filter((change) => !(isWorkKnown && isSaved(change, report)))
    .map((change) => requireOneMeaning(change, report, saved))
    .reduce((each, change) => withDecision(each, change, isWorkKnown), report);
}

/** A file may be named again, also after a new rubric, without its points counting anew. */
function isSaved({ target, points, comment }: Change, report: Report): boolean {
  const last = inForce(historyOf(report).decisions).findLast((each) => each.target === target);
  return last?.comment === comment && last.points === (points === "full" ? last.outOf : points);
}

function requireOneMeaning(change: Change, report: Report, saved: Report): Change {
  const { target, points } = change;
  const [before, now] = [worthIn(saved, target), worthIn(report, target)];
  const fitsBoth = typeof points === "number" && points > 0 && points <= before;
  if (before === now || !fitsBoth || target === "adjustment") return change;
  throw new CliError(
    `The override for ${labelOf(change)} may mean ${points} of ${before}, as saved, or ${points} of ${now}, by --rubric. To keep its share, first run this with --save and without --rubric.`,
  );
}
