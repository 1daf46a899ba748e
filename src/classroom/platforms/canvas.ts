import { groupBy } from "../../grading/group";
import type { Report } from "../../grading/report/report";
import { lettersOf } from "../../grading/text/distance";
import { CliError } from "../../os/cli-error";
import type { Entry } from "../download/entry";
import { idIn, isNumber } from "../gradebook/numbers";
import type { Row } from "../gradebook/table";
import { keyOf, plain, wordsOf } from "../names";
import type { Column, Matches, Owner, Owners, Platform, Sheet, Student } from "./platform";

// From Canvas's source and documents. No live site was tried.

export const canvas: Platform = {
  ownersOf,
  isUnmarked: true,
  // A download writes "Núñez, Zoë" as one word.
  nameKey: (name) => plain(name).replace(/[^\p{L}\d]/gu, ""),
  gradebook: { description: "a Canvas export, from Grades: Export", sheetOf },
};

// The download

/** As in `anon_aB3xZ_9001_Game.java`. */
const ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
/** As in `_LATE_101_9001_Game.java` or `_101_text.html`: the user's id, and then the file's. */
const AFTER_NAME = /^_(LATE_|late_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
/** Ids have at least this many digits, except on a new site. */
const USUAL_DIGITS = 3;

/** Every way to read a name as an upload's. A group's name, or the file's own, may hold numbers too. */
function readingsOf({ path: whole, kind }: Entry): Owner[] {
  const read = (name: string, stem: string, match: RegExpExecArray | null): Owner[] => {
    if (match === null) return [];
    const [, late, studentId, file, original, page] = match;
    const upload = file && {
      upload: Number(file),
      feedbackFile: `${stem}_${studentId}_${file}_feedback.txt`,
    };
    return [
      { name, studentId, path: (original ?? page) as string, late: late !== undefined, ...upload },
    ];
  };
  if (kind === "folder" || whole.includes("/")) return [];
  if (ANONYMOUS.test(whole)) return read("anon", "anon", ANONYMOUS.exec(whole));
  const readings = [...whole.matchAll(/_/g)].flatMap(({ index }) => {
    const name = whole.slice(0, index);
    return /_late$/i.test(name) ? [] : read(name, name, AFTER_NAME.exec(whole.slice(index)));
  });
  const marked = readings.filter(({ late }) => late);
  return marked.length > 0 ? marked.slice(0, 1) : readings;
}

const shorterId = ({ studentId = "", upload }: Owner): number =>
  Math.min(USUAL_DIGITS, studentId.length, upload === undefined ? Infinity : `${upload}`.length);

/**
 * `team_1_201_9001_A.java` may be from user 201 of "team_1", or from user 1 of "team". Another file
 * of the same student tells which, and else the first reading whose numbers are as long as ids.
 */
function ownersOf(entries: readonly Entry[]): Owners {
  const readings = entries.map(readingsOf);
  const whose = ({ name, studentId }: Owner): string => `${name}/${studentId}`;
  const sure = new Set(readings.flatMap((each) => (each.length === 1 ? each.map(whose) : [])));
  return readings.map((each, index) => {
    const known = each.find((owner) => sure.has(whose(owner)));
    const [best, next] = each.toSorted((a, b) => shorterId(b) - shorterId(a));
    if (known || !best || !next) return known;
    if (shorterId(best) === USUAL_DIGITS || shorterId(best) > shorterId(next)) return best;
    const refusal = `${entries[index]?.path} may be from user ${best.studentId} or ${next.studentId}. Take the other numbers out of its name.`;
    return { ...best, refusal };
  });
}

// The gradebook

const NAMES = ["Student", "LastName", "FirstName"];
/** The student's columns, in the order that the import expects. */
const OWN = [
  ...NAMES,
  "ID",
  "SIS User ID",
  "SIS Login ID",
  "Integration ID",
  "Root Account",
  "Section",
];
/** An assignment's title ends with its id, as in "Lab 3 (552)". */
const ASSIGNMENT = /\(\d+\)\s*$/;
/** The import takes a column whose title holds such words for a total, and skips it. */
const TOTAL = /(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade|Status)/;

const columnsOf = (header: Row, titles: readonly string[]): number[] =>
  titles
    .map((title) => header.findIndex((cell) => keyOf(cell) === keyOf(title)))
    .filter((index) => index >= 0);

function sheetOf(rows: readonly Row[]): Sheet | undefined {
  const isHeader = (row: Row): boolean =>
    columnsOf(row, ["ID"]).length > 0 && columnsOf(row, NAMES).length > 0;
  const at = rows.findIndex(isHeader);
  const header = rows[at];
  if (header === undefined) return undefined;
  const [ids = 0] = columnsOf(header, ["ID"]);
  const names = columnsOf(header, NAMES);
  const logins = [...header.keys()].filter((index) =>
    /(?:\bid|login|mail|mail address)$/.test(keyOf(header[index])),
  );
  const all = rows.slice(at + 1).map((cells): Student => {
    const id = idIn(cells[ids]);
    const name = names.map((index) => cells[index]?.trim()).join(", ");
    const row = cells.map((cell, index) => (logins.includes(index) ? idIn(cell) : cell));
    const own = logins.map((index) => row[index] ?? "");
    return { id, name, label: `${name} (${id})`, logins: own, row };
  });
  const points = all.find(({ name = "" }) => /points\s+possible/i.test(name))?.row ?? [];
  const students = all.filter(({ id }) => id !== "");
  const posting = all[0]?.row.some((cell) => /posting/i.test(cell)) ? [all[0].row] : [];
  return {
    platform: "Canvas",
    head: [header, ...posting, points],
    students,
    columns: [...header.keys()].flatMap((index) => assignmentAt(index, header, points) ?? []),
    groupsThousands: true,
    // The import refuses tabs, and takes decimal commas only beside semicolons.
    notationFor: ({ decimalMark }) => ({ decimalMark, delimiter: decimalMark === "," ? ";" : "," }),
    match: (reports) => match(students, reports),
    cautionOn: (student, report) =>
      isForGroup(student, report)
        ? `handed in as ${report.submission}. If that is a group, Canvas gives the score to every member, over any mark.`
        : undefined,
  };
}

/** An import takes every cell for a change, an empty one too, so no other assignment is uploaded. */
function assignmentAt(index: number, header: Row, points: Row): Column | undefined {
  const [title = "", maximum = ""] = [header[index]?.trim(), points[index]?.trim()];
  if (!ASSIGNMENT.test(title) || !isNumber(maximum)) return undefined;
  const total = TOTAL.exec(title)?.[0];
  const refusal =
    total &&
    `Canvas does not import "${title}", since the title holds "${total}". Rename the assignment, and export it again.`;
  return { index, maximum, decimals: 2, uploaded: [...columnsOf(header, OWN), index], refusal };
}

/** A group's work has the group's name, and the id of the one member who handed it in. */
function isForGroup({ name = "" }: Student, { submission, platform }: Report): boolean {
  const isInName = (word: string): boolean =>
    lettersOf(plain(submission)).includes(lettersOf(word));
  return (
    platform !== undefined && submission !== "anon" && !wordsOf(name).split(",").some(isInName)
  );
}

function match(students: readonly Student[], reports: readonly Report[]): Matches {
  const ids = new Set<unknown>(students.map(({ id }) => id));
  if (reports.some(({ submission, studentId }) => submission === "anon" && !ids.has(studentId))) {
    throw new CliError(
      "The results are of anonymous work, which has no ids until its grades are posted. Post them in Canvas, and then download and grade the work again.",
    );
  }
  const byId = groupBy(reports, ({ studentId }) => studentId);
  const own = ({ id }: Student): Report[] => byId.get(id) ?? [];
  const hasGroups = students.some((each) => own(each).some((report) => isForGroup(each, report)));
  const otherwise = hasGroups ? "gets the score of their group, if they are in one" : undefined;
  return { reportOf: (student) => own(student)[0] ?? otherwise };
}
