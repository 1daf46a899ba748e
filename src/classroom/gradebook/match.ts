import type { Report } from "../../grading/report/report";
import { groupBy } from "../../group";
import { CliError } from "../../system/cli-error";
import { platformOf } from "../download/layouts";
import type { Column, Sheet, Student } from "./sheet";
import { says } from "./words";

/** A student's report or, if there is none that is surely theirs, the reason. */
export type Matcher = (student: Student) => Report | string;

const NONE = "has no submission";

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

/** Accents, capitals and the order of the words may differ between a download and a worksheet. */
const wordsOf = (name: string): string =>
  `${asFolder(name)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/\p{L}+|\d+/gu)
    ?.sort()}`;

export function matcherFor(sheet: Sheet, grades: Column, reports: readonly Report[]): Matcher {
  for (const { feedbackFile } of reports) {
    const platform = feedbackFile ? platformOf(feedbackFile) : sheet.platform;
    if (platform === sheet.platform) continue;
    throw new CliError(
      `The results are from ${platform}, but the gradebook is from ${sheet.platform}.`,
    );
  }
  const known = reports.filter(({ studentId }) => studentId !== undefined);
  const byId = groupBy(known, ({ studentId }) => studentId);
  for (const [id, { length }] of byId)
    if (length > 1) throw new CliError(`Two reports have the id ${id}.`);
  const withId = ({ id }: Student): Report | undefined => byId.get(id)?.[0];
  if (sheet.platform === "Canvas") return (student) => withId(student) ?? NONE;

  // In Moodle the number of a folder may be a group's, so an equal number proves nothing by itself.
  const named = (student: Student): Report | undefined => {
    const report = withId(student);
    const [identifier = ""] = student.row;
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
      (says("group", title) ||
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
