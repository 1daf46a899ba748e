import type { Gradebook } from "../classroom/gradebook/gradebook";
import { readJson } from "../classroom/read-json";
import { readResults, readSaved } from "../classroom/results/file";
import { changeIn, hasChanged } from "../classroom/results/history-text";
import { merge, type Results } from "../classroom/results/merge";
import { type Change, readOverrides, withOverrides } from "../classroom/results/overrides";
import {
  byStudent,
  finderIn,
  type StudentFinder,
  studentFinder,
  studentOf,
} from "../classroom/results/students";
import { withRubric } from "../classroom/results/terms";
import { groupBy } from "../grading/group";
import type { Report } from "../grading/index";
import { isSameFile } from "../os/write";
import { type ReportFlags, readRubric } from "./options";

export interface GatherFlags extends Pick<ReportFlags, "save" | "rubric"> {
  readonly overrides?: readonly string[];
  readonly student?: readonly string[];
}

interface Gathered {
  /** The whole class. */
  readonly all: readonly Report[];
  /** Those whom `--student` names. */
  readonly named: readonly Report[] | undefined;
  /** What the later files and the overrides did to those who were asked for. */
  readonly changes: readonly string[];
}

/** Reads all that `report` is given, and adds it up. */
export async function gather(
  paths: readonly string[],
  flags: GatherFlags,
  gradebook: Gradebook | undefined,
): Promise<Gathered> {
  const { save } = flags;
  const inputs = await Promise.all([...new Set(paths)].map(readResults));
  const isSaveAnInput = save === undefined || paths.some((path) => isSameFile(path, save));
  const target = isSaveAnInput ? [] : [await readSaved(save)];
  const rubric = flags.rubric === undefined ? undefined : await readRubric(flags.rubric);
  const weighed = (file: Results): Results =>
    rubric ? { ...file, reports: file.reports.map((each) => withRubric(each, rubric)) } : file;
  const [weighedTarget, weighedInputs] = [target.map(weighed), inputs.map(weighed)];
  const { reports } = [...weighedTarget, weighedInputs.reduce(merge)].reduce(merge);

  // Most calls name nobody, and need no index of names.
  let finder: StudentFinder | undefined;
  const find: StudentFinder = (student, source) => {
    finder ??= gradebook ? finderIn(gradebook, reports) : studentFinder(reports);
    return finder(student, source);
  };
  const overrides: Change[][] = [];
  for (const path of new Set(flags.overrides))
    overrides.push(await readJson(path, "Overrides", readOverrides));
  const overridesOf = groupBy(overrides.flat(), ({ student }) =>
    find(student, "The overrides name"),
  );

  const asSaved = firstReports([...target, ...inputs]);
  const asWeighed = firstReports([...weighedTarget, ...weighedInputs]);
  const asked = new Set(flags.student?.map((each) => find(each, "--student names")) ?? reports);
  const changes: string[] = [];
  const decided = new Map<Report, Report>();
  for (const report of reports) {
    const first = asSaved.get(studentOf(report)) as Report;
    const now = withOverrides(report, overridesOf.get(report) ?? [], first);
    const before = asWeighed.get(studentOf(report)) as Report;
    if (asked.has(report) && hasChanged(before, now)) changes.push(changeIn(before, now));
    decided.set(report, now);
  }
  const named = flags.student && [...asked].map((report) => decided.get(report) as Report);
  return { all: [...decided.values()], named, changes };
}

/** Reversed, so that a student's first report is the one that stays. */
const firstReports = (files: readonly Results[]): Map<string, Report> =>
  byStudent(files.flatMap((file) => file.reports).reverse());
