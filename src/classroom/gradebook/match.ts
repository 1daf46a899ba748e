import type { Report } from "../../grading/report/report";
import { groupBy } from "../../group";
import { CliError } from "../../system/cli-error";
import type { Column, Sheet, Student } from "./sheet";

/** A student's report or, if there is none that is surely theirs, the reason. */
export type Matcher = (student: Student) => Report | string;

const NONE = "has no submission";

/** Moodle leaves these characters out of a folder's name, and turns underscores into spaces. */
const asFolder = (name: string): string =>
  name
    .normalize()
    .replace(/[&<>"`|':\\/*?]/g, "")
    .replace(/[\s_]+/g, " ")
    .trim();

/** Accents, capitals and the order of the words may differ between a download and a worksheet. */
const wordsOf = (name: string): string =>
  `${asFolder(name)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/\p{L}+|\d+/gu)
    ?.sort()}`;

export function matcherFor(sheet: Sheet, grades: Column, reports: readonly Report[]): Matcher {
  const known = reports.filter(({ studentId }) => studentId !== undefined);
  const byId = groupBy(known, ({ studentId }) => studentId);
  for (const [id, { length }] of byId)
    if (length > 1) throw new CliError(`Two reports have the id ${id}.`);
  const withId = ({ id }: Student): Report | undefined => byId.get(id)?.[0];
  if (sheet.platform === "Canvas") return (student) => withId(student) ?? NONE;

  // In Moodle the number of a folder may be a group's, so an equal number proves nothing by itself.
  const named = (student: Student): Report | undefined => {
    const [report, identifier = ""] = [withId(student), student.row[0]];
    const names = [student.name ?? identifier, identifier, identifier.replace(/\d+\s*$/, "")];
    return report && names.map(wordsOf).includes(wordsOf(report.submission)) ? report : undefined;
  };
  const personal = new Set(sheet.students.map(named));
  const byName = groupBy(
    known.filter((report) => !personal.has(report)),
    ({ submission }) => asFolder(submission),
  );
  const groups = sheet.header.findIndex(
    (title, index) =>
      index > 1 &&
      index < grades.index &&
      (/^gr(?:ou|u|oe)p\p{L}{0,2}$/iu.test(title.trim()) ||
        sheet.students.some(({ row }) => byName.has(asFolder(row[index] ?? "")))),
  );

  if (groups < 0) {
    return (student) => {
      const report = withId(student);
      if (report === undefined) return NONE;
      const doubt = `was left: the work with that number is from ${report.submission}`;
      return student.name === undefined ? report : (named(student) ?? doubt);
    };
  }
  const spellings = groupBy(
    new Set(sheet.students.map(({ row }) => row[groups]?.trim() ?? "")),
    asFolder,
  );
  return (student) => {
    const group = asFolder(student.row[groups] ?? "");
    const [report, other] = byName.get(group) ?? [];
    const isShared = other !== undefined || spellings.get(group)?.length !== 1;
    if (report && isShared) return `was left: several groups are called ${group} in the download`;
    return report ?? named(student) ?? NONE;
  };
}
