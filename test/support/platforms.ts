// Small models of a course on Canvas and on Moodle: what an export shows, and what an import does.
import { parse } from "csv-parse/sync";

const csv = (rows) =>
  rows.map((row) => `${row.map((cell) => `"${`${cell}`.replaceAll('"', '""')}"`)}\n`).join("");
const cell = (mark) => mark?.toFixed(2) ?? "";
const markIn = (text) => (text === "" ? undefined : Number(text));

const rounded = (mark, decimals) =>
  Number(`${Math.round(`${mark.toFixed(2)}e${decimals}`)}e-${decimals}`);
const [MODIFIED, COMMENTS] = ["Last modified (grade)", "Feedback comments"];

export const MAXIMUM = 20;
export const HANDED_IN = "Submitted for grading";

/** A student is `{ id, name, group, mark, quiz, comment, status, isLocked, isTouched }`. */
export const PLATFORMS = {
  canvas: {
    fileOf: ({ id, name }, upload) => `${name}_${id}_${upload}_dice.js`,
    flags: "--column Lab",
    canFill: () => true,
    takes: () => true,
    shown: ({ mark }) => mark && rounded(mark, 2),
    export: (students) =>
      csv([
        ["Student", "ID", "Section", "Quiz (1)", "Lab (2)", "Current Score"],
        ["    Points Possible", "", "", "5.00", cell(MAXIMUM), "(read only)"],
        ...students.map((each) => [each.name, each.id, "A", cell(each.quiz), cell(each.mark), ""]),
      ]),
    /** Every cell of an assignment is a change, an empty one too. */
    import(students, text) {
      for (const row of parse(text, { columns: true }).filter(({ ID }) => ID)) {
        if (!("Student" in row && "Section" in row)) throw new Error("Canvas needs these columns.");
        const student = students.find(({ id }) => `${id}` === row.ID);
        if ("Quiz (1)" in row) student.quiz = markIn(row["Quiz (1)"]);
        if ("Lab (2)" in row) student.mark = markIn(row["Lab (2)"]);
      }
    },
  },

  // As Moodle 4.5.6 behaves. `settings` are those that a worksheet does not show.
  moodle: {
    fileOf: ({ id, name }) => `${name}_${id}_assignsubmission_file/dice.js`,
    flags: "",
    canFill: ({ isLocked, status }) => !isLocked && status === HANDED_IN,
    /** A row that was touched after the export is skipped in silence, and so is a 0 beside a comment. */
    takes: ({ isTouched, comment, mark }, given) =>
      !isTouched && !(given < 0.005 && comment !== "" && mark === undefined),
    /** A reopened attempt has no grade, though the gradebook keeps the mark. */
    shown: ({ status, mark }, { decimals }) =>
      status === "Reopened" || mark === undefined ? undefined : rounded(mark, decimals),
    export(students, settings) {
      const group = (text) => (students[0].group ? [text] : []);
      const grade = (mark) => mark?.toFixed(settings.decimals) ?? "";
      return csv([
        [
          ...["Identifier", "Full name", "Status", ...group("Group"), "Grade", "Maximum grade"],
          ...["Grade can be changed", "Last modified (submission)", MODIFIED, COMMENTS],
        ],
        ...students.map((each) => [
          ...[
            `Participant ${each.id}`,
            each.name,
            `${each.status} -  - `,
            ...group(each.group?.name),
          ],
          ...[grade(this.shown(each, settings)), grade(MAXIMUM), each.isLocked ? "No" : "Yes"],
          ...["Monday, 5 October 2026, 9:10 AM", "-", each.comment.replace(/<.*?>/g, "")],
        ]),
      ]);
    },
    import(students, text, { reopens }) {
      for (const row of parse(text, { columns: true })) {
        if (!("Grade" in row && MODIFIED in row)) throw new Error("Moodle needs these columns.");
        const student = students.find(({ id }) => row.Identifier === `Participant ${id}`);
        if (student.isLocked || !this.takes(student, Number(row.Grade))) continue;
        student.mark = Number(row.Grade);
        if (reopens) student.status = "Reopened";
        if (!row[COMMENTS]) continue;
        student.comment = row[COMMENTS];
        if (reopens) student.mark = undefined;
      }
    },
  },
};
