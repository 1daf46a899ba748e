import { win32 } from "node:path";
import { groupBy } from "../../grading/group";
import type { Report } from "../../grading/report/report";
import { CliError } from "../../os/cli-error";
import { wordsOf } from "../results/students";
import type { Gradebook } from "./gradebook";
import type { Student } from "./sheet";
import { says } from "./words";

/** A student's report, the reason why it is not surely theirs, or nothing if there is none. */
type Match = Report | string | undefined;

export interface Matches {
  reportOf(student: Student): Match;
  /** For a Moodle group's report, the participant who has the same number as the group. */
  namesakeOf(report: Report): Student | undefined;
}

/**
 * Moodle leaves these characters out of a folder's name, and turns underscores into spaces. It escapes
 * a group's name first, so "Ann & Bob" is the folder "Ann amp; Bob".
 */
const asFolder = (name: string): string =>
  name
    .normalize()
    .replace(/(?:amp|lt|gt|quot|#0?39);/g, "")
    .replace(/[&<>"`|':\\/*?]/g, "")
    .replace(/[\s_]+/g, " ")
    .trim();

/** Finds whose row is whose. */
export function matchRows(gradebook: Gradebook, reports: readonly Report[]): Matches {
  requireSamePlatform(gradebook, reports);
  const withId = reports.filter(({ studentId }) => studentId !== undefined);
  const byId = groupBy(withId, ({ studentId }) => studentId);
  for (const [id, { length }] of byId) {
    if (length > 1) throw new CliError(`Two reports have the id ${id}.`);
  }
  const numbered = ({ id }: Student): Report | undefined => byId.get(id)?.[0];
  const download =
    gradebook.platform === "Canvas"
      ? { reportOf: numbered, namesakeOf: () => undefined }
      : matchMoodle(gradebook, withId, numbered);

  const folders = matchFolders(
    gradebook,
    reports.filter((report) => report.studentId === undefined && !report.platform),
  );
  const reportOf = (student: Student): Match => {
    const [match, other] = [download.reportOf(student), ...(folders.get(student) ?? [])].filter(
      Boolean,
    );
    return other ? "more than one submission fits this row" : match;
  };
  return { ...download, reportOf };
}

function requireSamePlatform({ platform, students }: Gradebook, reports: readonly Report[]): void {
  const other = reports.find(
    (each) => each.platform && each.platform !== platform.toLowerCase(),
  )?.platform;
  if (other) {
    throw new CliError(`The results are from ${other}, but the gradebook is from ${platform}.`);
  }
  const ids = new Set<unknown>(students.map(({ id }) => id));
  if (reports.some(({ submission, studentId }) => submission === "anon" && !ids.has(studentId))) {
    throw new CliError(
      "The results are of anonymous work, which has no ids until its grades are posted. Post them in Canvas, and then download and grade the work again.",
    );
  }
}

/** Gives each folder to the rows that have its name as an id, a login, an e-mail address or a full name. */
function matchFolders(gradebook: Gradebook, reports: readonly Report[]): Map<Student, Match[]> {
  const asId = (text = ""): string => `id ${text.trim().normalize().toLowerCase()}`;
  const asName = (text: string): string => `name ${wordsOf(text)}`;
  const keys = (reports.length === 0 ? [] : gradebook.students).flatMap((student) =>
    [
      asId(student.id),
      ...gradebook.identifying.map((index) => asId(student.row[index])),
      ...(student.name ? [asName(student.name)] : []),
    ].map((key) => ({ key, student })),
  );
  const byKey = groupBy(keys, ({ key }) => key);

  const matches = new Map<Student, Match[]>();
  for (const report of reports) {
    // Windows's rules read a Unix path too.
    const folder = win32.basename(report.submission).replace(/\.zip$/i, "");
    const fitting = [asId(folder), asName(folder)].flatMap((key) => byKey.get(key) ?? []);
    const students = new Set(fitting.map(({ student }) => student));
    const match = students.size > 1 ? `the folder ${folder} fits more than one row` : report;
    for (const student of students) matches.set(student, [...(matches.get(student) ?? []), match]);
  }
  return matches;
}

/** In Moodle the number of a folder may be a group's, so an equal number proves nothing by itself. */
function matchMoodle(
  { header, students, column }: Gradebook,
  reports: readonly Report[],
  numbered: (student: Student) => Report | undefined,
): Matches {
  const named = (student: Student): Report | undefined => {
    const report = numbered(student);
    const [identifier = ""] = student.row;
    const names = [student.name ?? identifier, identifier, identifier.replace(/\d+\s*$/, "")];
    const isNamed = (name: string): boolean =>
      wordsOf(asFolder(name)) === wordsOf(asFolder(report?.submission ?? ""));
    return report && names.some(isNamed) ? report : undefined;
  };
  const personal = new Set(students.map(named));
  const byName = groupBy(
    reports.filter((report) => !personal.has(report)),
    ({ submission }) => asFolder(submission),
  );
  const groups = header.findIndex(
    (title, index) =>
      index > 1 &&
      index < column.index &&
      (says("group", title) || students.some(({ row }) => byName.has(asFolder(row[index] ?? "")))),
  );

  if (groups < 0) {
    const reportOf = (student: Student): Match => {
      const report = numbered(student);
      if (report === undefined || student.name === undefined) return report;
      return named(student) ?? `the work with that number is from ${report.submission}`;
    };
    return { reportOf, namesakeOf: () => undefined };
  }
  const spellings = groupBy(
    new Set(students.map(({ row }) => row[groups]?.trim() ?? "")),
    asFolder,
  );
  const participants = new Map<unknown, Student>(students.map((student) => [student.id, student]));
  return {
    reportOf(student) {
      const group = asFolder(student.row[groups] ?? "");
      const [report, other] = byName.get(group) ?? [];
      const isShared = other !== undefined || spellings.get(group)?.length !== 1;
      if (report && isShared) return `several groups are called ${group} in the download`;
      return report ?? named(student);
    },
    namesakeOf: (report) => (personal.has(report) ? undefined : participants.get(report.studentId)),
  };
}
