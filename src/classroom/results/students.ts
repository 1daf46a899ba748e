import { describe } from "../../games/validate";
import { groupBy, indexBy } from "../../grading/group";
import { type Named, nameOf } from "../../grading/report/explain";
import type { Report } from "../../grading/report/report";
import { isSlipOf, lettersOf } from "../../grading/text/distance";
import { CliError } from "../../os/cli-error";
import { matchRows } from "../gradebook/match";
import { plain, wordsOf } from "../names";
import { type Layout, PLATFORMS } from "../platforms/index";
import type { Sheet } from "../platforms/platform";

/** The same for two reports on one student. */
export const studentOf = ({ studentId, submission }: Named): string =>
  studentId === undefined ? `name ${submission.normalize()}` : `id ${studentId}`;

export const byStudent = (reports: readonly Report[]): Map<string, Report> =>
  new Map(reports.map((report) => [studentOf(report), report]));

/** Finds the report that a teacher means. `source` starts an error, as in "--student names". */
export type StudentFinder = (student: string, source: string) => Report;

/** Whether two names differ by a typo. With other numbers, as "Team 1" and "Team 2", they are two. */
function isCloseTo(name: string, other: string): boolean {
  const digits = (text: string): string => text.replace(/\D/g, "");
  const [a, b] = [lettersOf(wordsOf(name)), lettersOf(wordsOf(other))];
  return a !== "" && digits(name) === digits(other) && isSlipOf(a, b);
}

/** What a gradebook adds to a report. */
interface Rows {
  /** The names of the rows that it fills. */
  namesOf(report: Report): readonly string[];
  /** The participant who has the same number as this group. */
  namesakeOf(report: Report): string | undefined;
}

const NO_ROWS: Rows = { namesOf: () => [], namesakeOf: () => undefined };

/** A student is found by id or name as they are, else without accents and capitals, else as a download spells it. */
export function studentFinder(reports: readonly Report[], rows = NO_ROWS): StudentFinder {
  const platform = reports.find((report) => report.platform)?.platform;
  const spelled = PLATFORMS[platform as Layout]?.nameKey ?? wordsOf;
  const keysOf = (report: Report): string[] => [report.studentId ?? "", report.submission];
  const namesOf = (report: Report): string[] => {
    const names = rows.namesOf(report);
    // One member's name must not stand for a group.
    return [report.submission, ...(names.length === 1 ? names : [])];
  };
  const searchBy = (textsOf: (report: Report) => string[], toKey: (text: string) => string) => {
    const byKey = indexBy(reports, (report) => textsOf(report).filter(Boolean).map(toKey));
    return (text: string): Report[] | undefined => byKey.get(toKey(text));
  };
  const ways = [
    searchBy(keysOf, (text) => text.normalize()),
    searchBy(keysOf, plain),
    searchBy(namesOf, spelled),
  ];

  return (student, source) => {
    const refusal = (problem: string): CliError =>
      new CliError(`${source} ${describe(student)}, but ${problem}`);
    const wanted = student.trim();
    const [report, other] = ways.map((way) => way(wanted)).find(Boolean) ?? [];
    if (report === undefined) {
      const guess = reports.flatMap(keysOf).find((key) => isCloseTo(wanted, key));
      throw refusal(
        `no student has that id or name.${guess ? ` Did you mean ${describe(guess)}?` : ""}`,
      );
    }
    if (other) throw refusal(`that fits both ${nameOf(report)} and ${nameOf(other)}.`);
    const namesake = wanted === report.studentId && rows.namesakeOf(report);
    if (namesake) {
      throw refusal(
        `that is the number of both the group ${report.submission} and the participant ${namesake}. For the group, write its name. One member's own mark is typed in the gradebook.`,
      );
    }
    return report;
  };
}

/** Also finds a student as this gradebook spells them. */
export function finderIn(sheet: Sheet, reports: readonly Report[]): StudentFinder {
  const { reportOf, namesakeOf } = matchRows(sheet, reports);
  const rows = groupBy(sheet.students, reportOf);
  return studentFinder(reports, {
    namesOf: (report) => (rows.get(report) ?? []).map(({ name = "" }) => name),
    namesakeOf: (report) => namesakeOf?.(report)?.label,
  });
}
