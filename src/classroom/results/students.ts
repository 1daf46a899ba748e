import { describe } from "../../games/validate";
import { groupBy } from "../../grading/group";
import { type Named, nameOf } from "../../grading/report/explain";
import type { Report } from "../../grading/report/report";
import { isSlipOf, lettersOf } from "../../grading/text/distance";
import { CliError } from "../../os/cli-error";

/** The same for two reports on one student. */
export const studentOf = ({ studentId, submission }: Named): string =>
  studentId === undefined ? `name ${submission.normalize()}` : `id ${studentId}`;

export const byStudent = (reports: readonly Report[]): Map<string, Report> =>
  new Map(reports.map((report) => [studentOf(report), report]));

/** A name without its accents, capitals and punctuation, and with its words in a fixed order. */
export function wordsOf(name: string): string {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
  return (
    plain
      .match(/\p{L}+|\d+/gu)
      ?.sort()
      .join() ?? name
  );
}

/** Finds the report that a teacher means. `source` starts an error, as in "--student names". */
export type StudentFinder = (student: string, source: string) => Report;

/** Whether two names differ by a typo. With other numbers, as "Team 1" and "Team 2", they are two. */
function isCloseTo(name: string, other: string): boolean {
  const digits = (text: string): string => text.replace(/\D/g, "");
  const [a, b] = [lettersOf(wordsOf(name)), lettersOf(wordsOf(other))];
  return a !== "" && digits(name) === digits(other) && isSlipOf(a, b);
}

/** `namesakeOf` gives the participant who has the same number as a group, where that is known. */
export function studentFinder(
  reports: readonly Report[],
  namesakeOf: (report: Report) => string | undefined = () => undefined,
): StudentFinder {
  const entries = reports.flatMap((report) =>
    [...new Set([report.studentId ?? report.submission, report.submission])].map((key) => ({
      key: key.normalize().trim(),
      report,
    })),
  );
  const byKey = groupBy(entries, ({ key }) => key);
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });

  return (student, source) => {
    const refusal = (problem: string): CliError =>
      new CliError(`${source} ${describe(student)}, but ${problem}`);
    const wanted = student.normalize().trim();
    const [found, other] = byKey.get(wanted) ?? entries.filter(({ key }) => !compare(key, wanted));
    if (found === undefined) {
      const guess = [...byKey.keys()].find((key) => isCloseTo(wanted, key));
      throw refusal(
        `no student has that id or name.${guess ? ` Did you mean ${describe(guess)}?` : ""}`,
      );
    }
    const { report } = found;
    if (other) throw refusal(`that fits both ${nameOf(report)} and ${nameOf(other.report)}.`);
    const namesake = wanted === report.studentId && namesakeOf(report);
    if (namesake) {
      throw refusal(
        `that is the number of both the group ${report.submission} and the participant ${namesake}. For the group, write its name. One member's own mark is typed in Moodle.`,
      );
    }
    return report;
  };
}
