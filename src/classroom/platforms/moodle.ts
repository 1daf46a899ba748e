import { groupBy } from "../../grading/group";
import type { Report } from "../../grading/report/report";
import type { Entry } from "../download/entry";
import { isEmpty, isNumber } from "../gradebook/numbers";
import type { Row } from "../gradebook/table";
import { keyOf, wordsOf } from "../names";
import type { Column, Match, Matches, Owner, Platform, Sheet, Student } from "./platform";

// As seen on Moodle 4.5.6 in English. Other versions and languages are known from its source.

export const moodle: Platform = {
  ownersOf: (entries) => entries.map(ownerOf),
  nameKey,
  gradebook: {
    description:
      "a Moodle grading worksheet, from the assignment's submissions: Download grading worksheet. Moodle's Grades: Export cannot be filled",
    sheetOf,
  },
};

// The download

/** As in `Ann Lee_101_assignsubmission_file/Game.java`, or with `_` in place of the slash. */
const FILE_NAME = /^([^/]+?)(?:_(\d+))?_assignsubmission_[a-z]+_?\/?(.*)$/s;

function ownerOf(entry: Entry): Owner | undefined {
  const [, name, studentId, path = ""] = FILE_NAME.exec(entry.path) ?? [];
  if (name === undefined) return undefined;
  if (studentId === undefined) {
    const warning = `${name} may hold the work of several students who are in no group.`;
    return { name, path, warning };
  }
  // In a group assignment the number is the group's, and Moodle gives the file to each member.
  const feedbackFile = `${name.replaceAll("_", " ")}_${studentId}_assignsubmission_file_feedback.txt`;
  return { name, studentId, path, feedbackFile };
}

/**
 * A folder's name lacks these characters, and has spaces for underscores. A group's name is escaped
 * first, so "Ann & Bob" is the folder "Ann amp; Bob".
 */
const asFolder = (name = ""): string =>
  name
    .normalize()
    .replace(/(?:amp|lt|gt|quot|#0?39);/g, "")
    .replace(/[&<>"`|':\\/*?]/g, "")
    .replace(/[\s_]+/g, " ")
    .trim();

function nameKey(name: string): string {
  return wordsOf(asFolder(name));
}

// The worksheet. It is in the teacher's language, so it is known by its shape.

/** The commoner languages. In another, the import itself ignores a change to a locked row. */
const WORDS = {
  yes: "yes oui ja sí sì sim tak ano áno da igen kyllä evet да так ναι 是 はい 예 네 نعم כן",
  no: "no non nein nee nej nei não nie ne nem nu ei hayır нет не ні όχι 否 いいえ 아니오 아니요 لا לא",
  status: "status statut estado estatus estat stato stav stan stare staatus",
  group: "group groups groupe gruppe gruppo grupo grupa grupp grup groep",
  scale: "scale",
};

const says = (meaning: keyof typeof WORDS, cell = ""): boolean =>
  WORDS[meaning].split(" ").includes(keyOf(cell));

/** How a status starts if the work is handed in. */
const HANDED_IN = /^(?:submitted|zur bewertung abgegeben|remis pour|enviado para)/;
const NOT_HANDED_IN = /^(?:draft \(|reopened|no submission)/;
/** A word and the student's number, as in "Participant 101" or "Teilnehmer/in101". */
const PARTICIPANT = /^\s*[^\s\d,;][^\d,;]*(\d+)\s*$/;
/** What parts the steps of a scale, as in "Pass\nFail". An export turns a line end into three spaces. */
const BETWEEN_STEPS = /\r?\n| {3}/;
const DATE = /^(?:-|(?=.*\p{Nd}{4}).{8,80})$/u;

/** A column of the worksheet, with its students' cells. */
interface Cells {
  readonly index: number;
  readonly title: string;
  readonly cells: readonly string[];
}

function sheetOf(rows: readonly Row[]): Sheet | undefined {
  const idOf = (row: Row): string | undefined => PARTICIPANT.exec(row[0] ?? "")?.[1];
  const own = rows.filter((row) => row.length > 2 && idOf(row));
  const header = rows
    .slice(0, rows.indexOf(own[0] as Row))
    .findLast((row) => row.filter(Boolean).length > 2);
  if (header === undefined || own.length === 0) return undefined;
  const table = header.map((title, index): Cells => {
    return { index, title, cells: own.map((row) => row[index]?.trim() ?? "") };
  });

  const grades = gradesIn(table);
  const about = table.slice(1, grades.find(({ isPoints }) => isPoints)?.index ?? 1);
  const isKnown = (cell: string): boolean =>
    HANDED_IN.test(keyOf(cell)) || NOT_HANDED_IN.test(keyOf(cell));
  const status = about.find(({ cells }) => cells.some(isKnown));
  const personal = about.filter((each) => each !== status && !says("status", each.title));
  // With blind marking, the status comes where the name would.
  const isBlind = personal[0]?.index !== 1;
  const logins = personal.filter(({ index, title }) => index > 1 && !says("group", title));
  const students = own.map((row): Student => {
    const [id = "", name] = [idOf(row), isBlind ? undefined : row[1]?.trim()];
    const label = name ? `${name} (${id})` : `${row[0]}`;
    return { id, name, label, logins: logins.map(({ index }) => row[index] ?? ""), row };
  });
  const scale = grades.find(({ isScale }) => isScale)?.maximum.split(BETWEEN_STEPS);

  return {
    platform: "Moodle",
    head: [header],
    students,
    columns: grades
      .filter(({ isPoints }) => isPoints)
      .map((grade) => columnOf(grade, table, isBlind, status)),
    groupsThousands: false,
    refusal:
      scale &&
      `This assignment is graded by the scale "${scale.join(", ")}", not by points. Set its grade type to Point, and download the worksheet again.`,
    warning: status
      ? undefined
      : "The worksheet's status cannot be read in this language, so drafts and reopened work get marks too. To leave those out, download it in English.",
    // Other delimiters are a spreadsheet's, and so is their decimal comma. Every language reads a point.
    notationFor: (exported) =>
      exported.delimiter === "," ? exported : { delimiter: ",", decimalMark: "." },
    match: (reports) => match(students, about.slice(1), reports),
    cautionOn: (_student, _report, points) =>
      points === 0 ? "gets 0, which Moodle may skip. If it does, type it there." : undefined,
  };
}

interface Grade {
  readonly index: number;
  readonly maximum: string;
  /** The column that says whether the grade can be changed. */
  readonly changeable: number | undefined;
  readonly isPoints: boolean;
  readonly isScale: boolean;
}

/**
 * After the grade comes the same maximum or scale in every row, perhaps a workflow state, and then yes
 * or no for whether the grade can be changed. A department's number is the same in every row too, but
 * no yes or no follows it.
 */
function gradesIn(table: readonly Cells[]): Grade[] {
  const yesOrNo = table
    .filter(({ cells }) => cells.every((cell) => says("yes", cell) || says("no", cell)))
    .map(({ index }) => index);
  return table.flatMap(({ index, cells }) => {
    const [maximum = "", ...others] = new Set(table[index + 1]?.cells);
    const hasWorkflow = !yesOrNo.includes(index + 2) && !table[index + 2]?.cells.some(isNumber);
    const changeable = yesOrNo.find((each) => each === index + (hasWorkflow ? 3 : 2));
    if (others.length > 0 || (changeable === undefined && yesOrNo.length > 0)) return [];
    const isPoints = isNumber(maximum) && cells.some((cell) => isEmpty(cell) || isNumber(cell));
    const hasSteps = BETWEEN_STEPS.test(maximum) && !maximum.includes("<");
    const isScale =
      says("scale", table[index + 1]?.title) ||
      (hasSteps && cells.some((cell) => maximum.includes(cell)));
    return { index, maximum, changeable, isPoints, isScale };
  });
}

/**
 * The import needs the identifier, the grade and the grade's date, which is the last date. A comment
 * must stay out: its export has lost the markup, and saving it on a reopened attempt erases the mark.
 */
function columnOf(
  { index, maximum, changeable }: Grade,
  table: readonly Cells[],
  isBlind: boolean,
  status: Cells | undefined,
): Column {
  const dates = table
    .slice(index + 2)
    .filter(({ cells }) => cells.every((cell) => DATE.test(cell)));
  const date = dates.findLast(({ title }) => /[(（]/.test(title)) ?? dates.at(-1);
  // A spreadsheet drops a number's last zeros, so the longest tells the most.
  const decimals = [maximum, ...(table[index]?.cells ?? [])].reduce(
    (most, cell) => Math.max(most, /[.,](\d+)$/.exec(cell)?.[1]?.length ?? 0),
    0,
  );
  return {
    index,
    maximum,
    decimals,
    uploaded: [0, ...(isBlind ? [] : [1]), index, ...(date ? [date.index] : [])],
    obstacleTo({ row }) {
      // A reopened row shows no grade, though the gradebook has one, and a mark may use up an attempt.
      const state = status && row[status.index]?.split(" - ")[0]?.trim();
      if (state !== undefined && !HANDED_IN.test(keyOf(state))) return `the status is "${state}"`;
      const isLocked = changeable !== undefined && says("no", row[changeable]);
      return isLocked ? "the grade is locked" : undefined;
    },
  };
}

/** The number of a folder may be a group's, so an equal number proves nothing by itself. */
function match(
  students: readonly Student[],
  about: readonly Cells[],
  reports: readonly Report[],
): Matches {
  const byNumber = groupBy(reports, ({ studentId }) => studentId);
  const numbered = ({ id }: Student): Report | undefined => byNumber.get(id)?.[0];
  const named = (student: Student): Report | undefined => {
    const report = numbered(student);
    const [identifier = ""] = student.row;
    const names = [student.name ?? identifier, identifier, identifier.replace(/\d+\s*$/, "")];
    return report && names.map(nameKey).includes(nameKey(report.submission)) ? report : undefined;
  };
  const personal = new Set(students.map(named));
  const byName = groupBy(
    reports.filter((report) => !personal.has(report)),
    ({ submission }) => asFolder(submission),
  );
  const groups = about.find(
    ({ title, cells }) => says("group", title) || cells.some((cell) => byName.has(asFolder(cell))),
  );

  const ownReport = (student: Student): Match => {
    const report = numbered(student);
    if (report === undefined || student.name === undefined || named(student)) return report;
    const hint = /\P{ASCII}/u.test(report.submission)
      ? `. If the name is the same, the file's encoding has changed: download it again, or save it as "CSV UTF-8"`
      : "";
    return `was left: the work with that number is from ${report.submission}${hint}`;
  };
  if (groups === undefined) return { reportOf: ownReport };

  const spellings = groupBy(new Set(groups.cells), asFolder);
  const participants = groupBy(students, ({ id }): unknown => id);
  return {
    reportOf(student) {
      const group = asFolder(student.row[groups.index]);
      const [report, other] = byName.get(group) ?? [];
      if (report === undefined) return named(student);
      if (report.studentId === undefined) {
        return `was left: the folder ${group} holds the work of all who are in no group, so mark it by hand`;
      }
      const isShared = other !== undefined || spellings.get(group)?.length !== 1;
      return isShared ? `was left: several groups are called ${group} in the download` : report;
    },
    // Older versions give a group's feedback file to the participant who has the group's number.
    namesakeOf: (report) =>
      personal.has(report) ? undefined : participants.get(report.studentId)?.[0],
  };
}
