import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../grading/group";
import { type Named, nameOf } from "../../grading/report/explain";
import type { Report } from "../../grading/report/report";
import { CliError } from "../../os/cli-error";
import { wordsOf } from "../names";
import { type History, historyOf, isSameWork, isUnread, reportOf } from "./history";
import { byStudent, studentOf } from "./students";
import { differenceIn, termsOf } from "./terms";

/** Reports, and where they are from. */
export interface Results<T = Report> {
  readonly path: string;
  readonly reports: readonly T[];
}

type Student = Named & { readonly platform?: string | undefined };

const DIFFERENCES = {
  game: "for another game",
  rules: "by other rules",
  rubric: "with other points; give one --rubric for all",
};

const cannotAdd = (earlier: Results, later: Results<Student>, reason: string): CliError =>
  new CliError(`Cannot add ${later.path} to ${earlier.path}: ${reason}.`);

/** Adds later results to earlier ones. Every student, hand-in and decision of both stays. */
export function merge(earlier: Results, later: Results): Results {
  const [first] = earlier.reports;
  if (first === undefined) return later;
  requireSameClass(earlier, later);
  const terms = termsOf(first);
  const students = byStudent(earlier.reports);
  const newcomers: Report[] = [];
  const updated = new Map<Report, Report>();
  for (const report of later.reports) {
    const difference = differenceIn(terms, termsOf(report));
    if (difference) throw cannotAdd(earlier, later, `it was graded ${DIFFERENCES[difference]}`);
    const known = students.get(studentOf(report));
    if (known) updated.set(known, reportOf(joined(historyOf(known), historyOf(report))));
    else newcomers.push(report);
  }
  const reports = [...earlier.reports.map((each) => updated.get(each) ?? each), ...newcomers];
  return { path: earlier.path, reports };
}

/** Refuses students who could be taken for others. */
export function requireSameClass(earlier: Results, later: Results<Student>): void {
  const everyone = [...earlier.reports, ...later.reports];
  const [platform, other] = new Set(everyone.flatMap((each) => each.platform ?? []));
  if (other) throw cannotAdd(earlier, later, `that would mix work from ${platform} and ${other}`);

  const known = groupBy(earlier.reports, studentOf);
  for (const [key, [student, twin]] of groupBy(later.reports, studentOf)) {
    const [before, twinBefore] = known.get(key) ?? [];
    const namesake = twin ?? twinBefore;
    if (namesake) {
      throw cannotAdd(earlier, later, `several submissions are called ${nameOf(namesake)}`);
    }
    if (before && student && wordsOf(before.submission) !== wordsOf(student.submission)) {
      const names = `${before.submission} and ${student.submission}`;
      throw cannotAdd(earlier, later, `the id ${before.studentId} would be both ${names}`);
    }
  }
}

/** Whether this only stands in for a student whom an interrupted grading did not reach. */
const isPlaceholder = ({ handIns, decisions }: History): boolean =>
  handIns.every(isUnread) && decisions.length === 0;

function joined(earlier: History, later: History): History {
  if (isPlaceholder(later)) return earlier;
  if (isPlaceholder(earlier)) return later;

  const handIns = [...earlier.handIns];
  // With no number on the upload, work that comes again may have been handed in again.
  const isUndated = later.handIns.length === 1 && later.handIns[0]?.upload === undefined;
  let next = isUndated ? handIns.length - 1 : 0;
  const numbers = later.handIns.map((work) => {
    while (next < handIns.length && !isSameWork(handIns[next] as Report, work)) next++;
    handIns[next] = betterOf(handIns[next] ?? work, work);
    return ++next;
  });

  const renumbered = (number: number): number => numbers[number - 1] as number;
  const added = later.decisions
    .map((decision) => ({
      ...decision,
      ...(decision.handIn && { handIn: renumbered(decision.handIn) }),
      after: renumbered(decision.after),
    }))
    .filter((decision) => !earlier.decisions.some((each) => isDeepStrictEqual(each, decision)));
  return { handIns, decisions: [...earlier.decisions, ...added] };
}

const byNumbers = new Intl.Collator("en", { numeric: true });

/** Of two reports on one work the later counts, unless it is no grade or an older grader's. */
function betterOf(earlier: Report, later: Report): Report {
  if (earlier.ungraded) return later;
  const version = ({ provenance }: Report): string => provenance?.graderVersion ?? "";
  return later.ungraded || byNumbers.compare(version(later), version(earlier)) < 0
    ? earlier
    : later;
}
