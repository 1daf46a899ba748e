import { groupBy } from "../../grading/group";
import { nameOf } from "../../grading/report/explain";
import type { Report } from "../../grading/report/report";
import { revised, totalsOf, withDoubts } from "../../grading/report/score";
import { CliError } from "../../os/cli-error";
import { platformOf, uploadOf } from "./platform";
import { studentOf, wordsOf } from "./students";

/** The reports in one file. */
export interface Results {
  readonly path: string;
  readonly reports: readonly Report[];
}

/** A report, and the file that it is from. */
interface Entry {
  readonly path: string;
  readonly report: Report;
}

const cannotMerge = (path: string, reason: string): CliError =>
  new CliError(`Cannot merge ${path}: ${reason}.`);

const scoreOf = ({ path, report }: Entry): string =>
  `${report.score}/${report.maxScore} from ${path}`;

/** Joins several files. For each student the last one counts, unless that calls for review. */
export function merge(files: readonly Results[]): { reports: Report[]; replacements: string[] } {
  const entries = files.flatMap(({ path, reports }) => reports.map((report) => ({ path, report })));
  if (files.length === 1) return { reports: entries.map(({ report }) => report), replacements: [] };
  requireOnePlatform(entries);
  const later = entries.slice(files[0]?.reports.length);
  for (const entry of later) requireSameTerms(entries[0] as Entry, entry);

  const histories = [...groupBy(entries, ({ report }) => studentOf(report)).values()];
  for (const history of histories) requireOneStudent(history);
  return { reports: histories.map(latestOf), replacements: histories.flatMap(replacementIn) };
}

function requireOnePlatform(entries: readonly Entry[]): void {
  const [first, ...rest] = entries.filter(({ report }) => platformOf(report));
  const other = first && rest.find(({ report }) => platformOf(report) !== platformOf(first.report));
  if (!other) return;
  throw cannotMerge(
    other.path,
    `it is from ${platformOf(other.report)}, but ${first.path} is from ${platformOf(first.report)}`,
  );
}

/** What must be the same for two scores to be comparable. */
function termsOf({ game, rules, checks }: Report): Record<string, string> {
  const points = checks.filter(({ maxPoints }) => maxPoints > 0);
  return {
    "for another game": game,
    "by other rules": JSON.stringify(rules ?? {}),
    "with other points; give one --rubric for all": points
      .map(({ id, maxPoints }) => `${id} ${maxPoints}`)
      .join(),
  };
}

function requireSameTerms(first: Entry, { path, report }: Entry): void {
  const terms = termsOf(first.report);
  for (const [difference, value] of Object.entries(termsOf(report))) {
    if (value !== terms[difference]) throw cannotMerge(path, `it was graded ${difference}`);
  }
}

function requireOneStudent(history: readonly Entry[]): void {
  for (const [index, { path, report }] of history.slice(1).entries()) {
    const before = history[index] as Entry;
    if (path === before.path) {
      throw cannotMerge(path, `several submissions are called ${nameOf(report)}`);
    }
    if (wordsOf(report.submission) !== wordsOf(before.report.submission)) {
      throw cannotMerge(
        path,
        `there the id ${report.studentId} is ${report.submission}, but in ${before.path} it is ${before.report.submission}`,
      );
    }
  }
}

const isSameWork = (a: Report, b: Report): boolean =>
  a.provenance?.sourceHash === b.provenance?.sourceHash && uploadOf(a) === uploadOf(b);

/** A student's last report. An adjustment is the student's, so it outlasts the work. */
function latestOf(history: readonly Entry[]): Report {
  const last = history.at(-1) as Entry;
  const earlier = history.slice(0, -1);
  if (earlier.length === 0) return last.report;
  const { adjustment } = history.findLast(({ report }) => report.adjustment)?.report ?? {};
  const resubmitted = earlier.some(
    ({ report }) => report.resubmitted || !isSameWork(report, last.report),
  );
  const report = revised(last.report, {
    ...(adjustment && { adjustment }),
    ...(resubmitted && { resubmitted }),
  });
  return withDoubts(
    report,
    earlier.flatMap((old) => doubtsOnReplacing(old, last)),
  );
}

function doubtsOnReplacing(old: Entry, last: Entry): readonly string[] {
  const earned = ({ report: { checks } }: Entry): number => totalsOf({ checks }).score;
  const hasOverrides = ({ report }: Entry): boolean =>
    report.teacherScore !== undefined || report.checks.some((check) => check.override);
  const both = `${scoreOf(last)} replaces ${scoreOf(old)}`;

  if (earned(last) < earned(old)) return [`The score is lower: ${both}.`];
  const isOlder = (uploadOf(last.report) ?? Infinity) < (uploadOf(old.report) ?? 0);
  if (isOlder && earned(last) > earned(old)) return [`The upload is older: ${both}.`];
  if (hasOverrides(old) && !hasOverrides(last)) return [`Your overrides are dropped: ${both}.`];
  // An earlier merge may have doubted this score already.
  return old.report.resubmitted ? (old.report.doubts ?? []) : [];
}

function replacementIn(history: readonly Entry[]): string[] {
  const [old, last] = history.slice(-2) as [Entry, Entry?];
  if (!last || (isSameWork(old.report, last.report) && old.report.score === last.report.score)) {
    return [];
  }
  return [`${nameOf(last.report)}: ${scoreOf(last)} replaces ${scoreOf(old)}.`];
}
