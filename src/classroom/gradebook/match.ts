import { win32 } from "node:path";
import { groupBy, indexBy } from "../../grading/group";
import type { Report } from "../../grading/report/report";
import { CliError } from "../../os/cli-error";
import { keyOf, wordsOf } from "../names";
import type { Match, Matches, Sheet, Student } from "../platforms/platform";

export const isFolder = ({ studentId, platform }: Report): boolean =>
  studentId === undefined && platform === undefined;

/** Finds whose row is whose. */
export function matchRows(sheet: Sheet, reports: readonly Report[]): Matches {
  const other = reports.find(({ platform }) => platform && platform !== keyOf(sheet.platform));
  if (other) {
    throw new CliError(
      `The results are from ${other.platform}, but the gradebook is from ${sheet.platform}.`,
    );
  }
  for (const [id, { length }] of groupBy(reports, ({ studentId }) => studentId)) {
    if (id !== undefined && length > 1) throw new CliError(`Two reports have the id ${id}.`);
  }

  const download = sheet.match(reports.filter((report) => !isFolder(report)));
  const folders = matchFolders(sheet.students, reports.filter(isFolder));
  const reportOf = (student: Student): Match => {
    const found = [...(folders.get(student) ?? []), download.reportOf(student)];
    const [report, other] = found.filter((match) => typeof match === "object");
    return other ? "was left: more than one submission fits this row" : (report ?? found[0]);
  };
  return { ...download, reportOf };
}

/** Gives each folder to the rows that it fits best: by id or login, by full name, or as ASSIGNMENT-LOGIN. */
function matchFolders(
  students: readonly Student[],
  reports: readonly Report[],
): Map<Student, Match[]> {
  if (reports.length === 0) return new Map();
  const finder = (keysOf: (student: Student) => string[]): ((key: string) => Student[]) => {
    const byKey = indexBy(students, keysOf);
    return (key) => (key === "" ? [] : (byKey.get(key) ?? []));
  };
  const withId = finder(({ id, logins }) => [id, ...logins].map(keyOf));
  const withName = finder(({ name = "" }) => [wordsOf(name)]);
  // The end of "team-1" is no login.
  const withLogin = finder(({ logins }) =>
    logins.map((login) => keyOf(login.split("@")[0]).replace(/^\d{1,3}$/, "")),
  );

  // Windows's rules read a Unix path too.
  const names = reports.map(({ submission }) => win32.basename(submission).replace(/\.zip$/i, ""));
  const assignments = assignmentsIn(names.map(keyOf));
  const matches = new Map<Student, Match[]>();
  for (const [index, name] of names.entries()) {
    const key = keyOf(name);
    const logins = assignments.flatMap((start) =>
      key.startsWith(start) ? key.slice(start.length) : [],
    );
    const ways = [withId(key), withName(wordsOf(name)), logins.flatMap(withLogin)];
    const fitting = new Set(ways.find(({ length }) => length > 0));
    const match =
      fitting.size > 1 ? `was left: the folder ${name} fits more than one row` : reports[index];
    for (const student of fitting) matches.set(student, [...(matches.get(student) ?? []), match]);
  }
  return matches;
}

/** The starts, such as "lab-3-", that most of these names share, and the empty one. */
function assignmentsIn(names: readonly string[]): string[] {
  const starts = names.flatMap((name) =>
    [...name.matchAll(/-/g)].map(({ index }) => name.slice(0, index + 1)),
  );
  const shared = [...groupBy(starts, (start) => start)].filter(
    ([, { length }]) => length > names.length / 2,
  );
  return ["", ...shared.map(([start]) => start)];
}
