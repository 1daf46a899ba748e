// Small models of a course on Canvas and on Moodle: what an export shows, and what an import does.
import { parse } from "csv-parse/sync";

const csv = (rows) =>
  rows.map((row) => `${row.map((cell) => `"${`${cell}`.replaceAll('"', '""')}"`)}\n`).join("");
const cell = (mark) => mark?.toFixed(2) ?? "";
const markIn = (text) => (text === "" ? undefined : Number(text));

export const MAXIMUM = 20;

/** A student is `{ id, name, group, mark, quiz, comment, isLocked }`. */
export const PLATFORMS = {
  canvas: {
    fileOf: ({ id, name }, upload) => `${name}_${id}_${upload}_dice.js`,
    flags: "--column Lab",
    canFill: () => true,
    takes: () => true,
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

  moodle: {
    fileOf: ({ id, name }) => `${name}_${id}_assignsubmission_file/dice.js`,
    flags: "",
    canFill: ({ isLocked }) => !isLocked,
    takes: (mark) => mark >= 0.005,
    export(students) {
      const group = (text) => (students[0].group ? [text] : []);
      return csv([
        [
          "Identifier",
          "Full name",
          ...group("Group"),
          "Grade",
          "Maximum",
          "Changeable",
          "Comments",
        ],
        ...students.map((each) => [
          `Participant ${each.id}`,
          each.name,
          ...group(each.group?.name),
          cell(each.mark),
          cell(MAXIMUM),
          each.isLocked ? "No" : "Yes",
          each.comment.replace(/<.*?>/g, "").replaceAll("\n", "   "),
        ]),
      ]);
    },
    /** It goes by the rows, and saves their comments too. It drops a 0, as Moodle 5.3 does. */
    import(students, text) {
      for (const row of parse(text, { columns: true })) {
        const student = students.find(({ id }) => row.Identifier === `Participant ${id}`);
        if (student.isLocked) continue;
        student.mark = markIn(row.Grade) || student.mark;
        student.comment = row.Comments;
      }
    },
  },
};
