import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readGradebook } from "../../src/classroom/gradebook/gradebook";
import { handBack } from "../../src/classroom/hand-back";
import { finderIn, studentFinder } from "../../src/classroom/results/students";
import saved from "../fixtures/reports-v1.json";
import { parseCsv } from "../support/parsers";
import { teachersFolder } from "../support/term";

const report = (studentId, score, more) => ({
  ...saved[1],
  submission: "A",
  platform: undefined,
  studentId,
  score,
  maxScore: 3,
  ...more,
});
function fill(text, reports, { student, ...options } = {}) {
  const gradebook = readGradebook(text, options.column);
  const find = finderIn(gradebook, reports);
  return handBack(
    reports,
    { ...options, gradebook },
    student?.map((each) => find(each, "")),
  ).filled;
}
/** The marks in the file to upload, by the number in each row. */
const marksOf = ({ upload = "" }, column = "Grade") =>
  Object.fromEntries(
    parseCsv(upload)
      .map((row) => [row.ID ?? row.Identifier.match(/\d+/)[0], row[column]])
      .filter(([id]) => id),
  );
const lines = (...rows) => `${rows.join("\r\n")}\r\n`;

describe("Canvas", () => {
  const CANVAS = lines(
    "Student,ID,Section,Quiz (7),Lab 3 (8),Current Score",
    ",,,,Manual Posting,",
    '"    Points Possible",,,5.00,"1,500.00",(read only)',
    '"A, B",1,=x,4.00,,80',
    "C,2,x,,EX,",
    "D,3,x,,7.00,",
    "E,4,x,,,",
  );
  const reports = [
    report("1", 2),
    report("2", 3),
    report("4", 3, { needsReview: true }),
    report("9", 1),
  ];

  it.each(["Lab 3 (8)", " lab 3", "LAB"])(
    "gives only the changed rows, with the student's columns and %j, and names the others",
    (column) => {
      expect(fill(CANVAS, reports, { column })).toMatchObject({
        upload: lines(
          "Student,ID,Section,Lab 3 (8)",
          ",,,Manual Posting",
          'Points Possible,,,"1,500.00"',
          '"A, B",1,=x,1000.00',
        ),
        warnings: [
          "C (2) keeps EX, which is no number; the score is 1500.00.",
          "D (3) has no submission.",
          "A (9) has no row in the gradebook.",
        ],
        summary: '1 filled, 1 kept, 1 held, 2 unmatched, in the column "Lab 3 (8)"',
      });
    },
  );

  it("gives a score that needs review only when asked to", () => {
    const filled = fill(CANVAS, reports, { column: "Quiz", includeUnreviewed: true });
    expect(marksOf(filled, "Quiz (7)")).toEqual({ 2: "5.00", 4: "5.00" });
  });

  it("keeps semicolons and decimal commas, and finds a lone column", () => {
    const text = "Student;ID;Lab (8)\nPoints Possible;;10,00\nA, B;1;";
    expect(fill(text, reports).upload).toBe(`${text}6,67\n`);
  });

  it("gets no stray spaces", () => {
    const text = 'ID , Student, Lab (8) \r\n, Points Possible, 3\r\n1, "A, B", ';
    expect(fill(text, reports).upload).toBe(
      lines("Student,ID,Lab (8)", "Points Possible,,3", '"A, B",1,2.00'),
    );
  });

  it("gets commas in place of tabs, and its ids back from a spreadsheet", () => {
    const text = "Student\tID\tLab (8)\r\nPoints Possible\t\t10\r\nA\t1.0\t";
    expect(fill(text, reports).upload).toBe(
      lines("Student,ID,Lab (8)", "Points Possible,,10", "A,1,6.67"),
    );
  });

  it.each([
    lines("Section,Notes,Student,ID,Quiz (7),Lab (8)", ",,Points Possible,,5,3", "x,shy,A,1,4,"),
    lines("Student,Quiz (7),ID,Lab (8),Section", "Points Possible,5,,3,", "A,4,1,,x"),
  ])("finds the student's columns wherever they were moved (%#)", (text) => {
    expect(fill(text, reports, { column: "Lab" }).upload).toBe(
      lines("Student,ID,Section,Lab (8)", "Points Possible,,,3", "A,1,x,2.00"),
    );
  });

  it("takes a whole title before a part of a longer one", () => {
    const text = lines("Student,ID,Lab 10 (7),Lab 1 (8)", "Points Possible,,5,3", "A,1,,");
    expect(fill(text, reports, { column: "lab 1" }).summary).toContain("Lab 1 (8)");
  });

  it("says that a group's score goes to its other members", () => {
    const text = lines("Student,ID,Lab (8)", "Points Possible,,3", '"Núñez, Zoë",1,', "Bo,2,");
    const from = (submission) => fill(text, [report("1", 3, { submission, platform: "canvas" })]);
    expect(from("team7").warnings).toEqual([
      expect.stringMatching(/handed in as team7.*every member, over any mark/),
      "Bo (2) gets the score of their group, if they are in one.",
    ]);
    expect(from("núñezzoë").warnings).toEqual(["Bo (2) has no submission."]);
  });

  it("names the cause where the work is anonymous", () => {
    const anonymous = report("aB3xZ", 3, { submission: "anon" });
    expect(() => fill(CANVAS, [anonymous], { column: "Quiz" })).toThrow("grades are posted");
  });

  it.each([
    [CANVAS, {}, /--column. The choices are:\n {2}Quiz \(7\)\n {2}Lab 3 \(8\)$/],
    [CANVAS, { column: "Current Score" }, "The choices are"],
    ["Student,ID\nA,1", {}, "no column with a maximum"],
    ['Student,ID\n"A,1', {}, "Row 2 of the gradebook is damaged"],
    ["Student,ID\r\nA,1,2\r\n", {}, "Row 2 of the gradebook has more cells"],
    [CANVAS.replace("Lab 3", "Lab Final Grade"), { column: "Lab" }, "Rename the assignment"],
    ["name,score\nA,1", {}, /Canvas export.*Download grading worksheet.*cannot be filled/s],
  ])("refuses what it cannot fill (%#)", (text, options, message) => {
    expect(() => fill(text, reports, options)).toThrow(message);
  });

  it("says why no row may fit, and only if none does", () => {
    const last = (...ids) =>
      fill(
        CANVAS,
        ids.map((id) => report(id, 1)),
        { column: "Quiz" },
      ).warnings.at(-1);
    expect(last("8", "9")).toContain("same course");
    expect(last("2", "9")).toBe("A (9) has no row in the gradebook.");
  });

  it("refuses two reports for one student", () => {
    expect(() => fill(CANVAS, [reports[0], reports[0]], { column: "Quiz" })).toThrow("Two reports");
  });
});

describe("Moodle", () => {
  const HEADER =
    'Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Online text","Last modified (grade)","Feedback comments"';
  const SENT = "Submitted for grading -  - ";
  const MONDAY = '"Monday, 5 October 2026, 9:10 AM"';
  const row = (id, status, grade = "", maximum = "30.00") =>
    `Participant ${id},A,a@x.edu,${status},${grade},${maximum},Yes,${MONDAY},"In 2026, I",-,"Until 2027, use List"`;

  it("is sent the identifier, the name, the grade and its date, and no comment", () => {
    expect(fill(lines(HEADER, row(1, SENT)), [report("1", 2)])).toMatchObject({
      upload: lines("Identifier,Full name,Grade,Last modified (grade)", "Participant 1,A,20.00,-"),
      warnings: [],
    });
  });

  it.each(["Reopened", "Draft (not submitted)", "No submission"])(
    "is sent no mark for a row that says %s, whatever the flags",
    (status) => {
      const text = lines(HEADER, row(1, `${status} -  - `));
      expect(fill(text, [report("1", 2)], { student: ["1"], replaceMarks: true })).toMatchObject({
        upload: undefined,
        warnings: [`A (1) was left, as the status is "${status}"; the score is 20.00.`],
      });
    },
  );

  it.each([
    ["26", "30", 2.625, "already there"],
    ["23", "30", 2.25, "already there"],
    ["22", "30", 2.25, "kept"],
    ["26.3", "30.0", 2.625, "already there"],
    ["26.00", "30.00", 2.625, "kept"],
  ])("shows %s of %s, which for a score of %d is %s", (grade, maximum, score, outcome) => {
    const text = lines(HEADER, row(1, SENT, grade, maximum));
    expect(fill(text, [report("1", score)]).summary).toContain(`1 ${outcome}`);
  });

  it("names a 0, which may be skipped", () => {
    const text = lines(HEADER, row(1, SENT));
    expect(fill(text, [report("1", 0)]).warnings[0]).toMatch(/^A .1. gets 0.*type it/);
  });

  const german = (sent, open) =>
    lines(
      "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert,Feedback als Kommentar",
      `Teilnehmer/in12,A,${sent},,"20,00",-,alt`,
      `Teilnehmer/in13,A,${open},,"20,00",-,`,
    );
  const both = [report("12", 1), report("13", 1)];

  it("is read in another language", () => {
    expect(fill(german("Zur Bewertung abgegeben", "Erneut geöffnet"), both)).toMatchObject({
      upload: lines(
        "ID,Vollständiger Name,Bewertung,Zuletzt geändert",
        'Teilnehmer/in12,A,"6,67",-',
      ),
      warnings: [expect.stringContaining('A (13) was left, as the status is "Erneut geöffnet"')],
    });
  });

  it("says once that it cannot read the status", () => {
    expect(fill(german("Skilað", "Drög"), both).warnings).toEqual([
      expect.stringContaining("status cannot be read"),
    ]);
  });

  it("is sent commas and decimal points if a spreadsheet saved it with semicolons", () => {
    const text = lines(
      "Identifier;Full name;Status;Grade;Maximum",
      `Participant 1;A;${SENT};;30,00`,
    );
    expect(fill(text, [report("1", 2.25)]).upload).toContain("Participant 1,A,22.50");
  });
});

const [P, Q] = [
  report("101", 3, { submission: "Student P" }),
  report("102", 1.5, { submission: "Student Q" }),
];
const canvas = (p, q, maximum = "10.00") =>
  lines(
    "Student,ID,Dice (8)",
    `"    Points Possible",,${maximum}`,
    `"P, S",101,${p}`,
    `"Q, S",102,${q}`,
  );
const moodle = (...rows) =>
  lines(
    'Identifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed",Comments',
    ...rows,
  );

describe("a maximum", () => {
  it.each([
    ["10", "5.00"],
    ["10.000", "5.00"],
    ['"10,00000"', "5,00"],
    ["1000.5", "500.25"],
  ])("of %s in Moodle gives half as %s", (maximum, half) => {
    const sheet = moodle(`"Participant 102","Student Q",Submitted,,${maximum},Yes,`);
    expect(marksOf(fill(sheet, [Q]))).toEqual({ 102: half });
  });

  it('of "1.500,00" in Canvas gives half as 750,00', () => {
    expect(fill(canvas("", "", '"1.500,00"'), [Q]).upload).toContain("Q, S;102;750,00");
  });

  it.each([
    ["1\u00a0500.00", "750.00"],
    ["1'500.00", "750.00"],
    ["7.5", "3.75"],
  ])("of %s in Canvas gives half as %s", (maximum, half) =>
    expect(marksOf(fill(canvas("", "", maximum), [Q]), "Dice (8)")).toEqual({ 102: half }),
  );

  it.each(['"1,500"', "10.000", "1.2.3"])("of %s in Canvas is refused", (maximum) => {
    expect(() => fill(canvas("", "", maximum), [Q])).toThrow("two decimals");
  });
});

describe("a teacher's own entries", () => {
  it.each([{ replaceMarks: true }, { student: ["101", "102"] }])(
    "are replaced with %j, and named with the old and the new mark",
    (options) => {
      const filled = fill(canvas("10", "9.50"), [P, Q], options);
      expect(marksOf(filled, "Dice (8)")).toEqual({ 102: "5.00" });
      expect(filled).toMatchObject({
        warnings: ["Q, S (102) goes from 9.50 to 5.00."],
        summary: '0 filled, 1 replaced, 1 already there, in the column "Dice (8)"',
      });
    },
  );

  it.each([
    ["9.50", {}, "--replace-marks would replace"],
    ["9.50", { student: ["102"], keepMarks: true }, "--replace-marks would replace"],
    ["B+", { replaceMarks: true }, "no number"],
  ])("such as %s are kept and named with %j", (mark, options, reason) => {
    expect(fill(canvas("10", mark), [P, Q], options)).toMatchObject({
      upload: undefined,
      warnings: [expect.stringMatching(`^Q, S .* keeps .*${reason}.*the score is 5.00`)],
    });
  });

  it("are named if the score is held", () => {
    expect(fill(canvas("10", "9.50"), [P, { ...Q, needsReview: true }]).warnings).toEqual([
      "Q, S (102) is held, and keeps 9.50.",
    ]);
  });

  it("stay if locked", () => {
    const text = moodle('"Participant 101","Student P",Submitted,6.00,10.00,No,');
    expect(fill(text, [P], { replaceMarks: true })).toMatchObject({
      upload: undefined,
      warnings: [expect.stringContaining("(101) keeps 6.00, as the grade is locked")],
    });
  });
});

describe("Moodle's columns", () => {
  const sheet = (header, ...rows) =>
    lines(
      `Identifier,Full name,${header}`,
      `Participant 101,Student P,${rows[0]}`,
      `Participant 102,Student Q,${rows[1]}`,
    );

  it.each([
    ["Yes", "No"],
    ["Да", "Нет"],
  ])("may have a workflow state before the %s or %s", (yes, no) => {
    const rows = (mark) =>
      sheet(
        "Grade,Maximum,Workflow,Changeable,Comments",
        `${mark},10.00,Released,${yes},No`,
        `8.00,10.00,Released,${no},No`,
      );
    const filled = fill(rows(""), [P, Q], { replaceMarks: true });
    expect(marksOf(filled)).toEqual({ 101: "10.00" });
    expect(filled.warnings[0]).toContain("keeps 8.00, as the grade is locked");
  });

  it("may have other numbers that are the same in every row", () => {
    const rows = (p, q) =>
      sheet(
        "ID number,Department,Status,Marker,Grade,Maximum,Changeable",
        `,42,Sent,,${p},10.00,Yes`,
        `,42,Sent,,${q},10.00,Yes`,
      );
    expect(marksOf(fill(rows("1.00", "1.00"), [P, Q], { replaceMarks: true }))).toEqual({
      101: "10.00",
      102: "5.00",
    });
  });

  it.each([
    ["Scale", '"Poor\nGood",Yes', 'the scale "Poor, Good"'],
    ["Scale", "PoorGood,Yes", 'the scale "PoorGood"'],
    ["Skala", '"Schwach\nGut",Ja', 'the scale "Schwach, Gut"'],
    ["Skala", "6   5   4,Ja", 'the scale "6, 5, 4"'],
    ["Skala", "SchwachGut,Ja", "no column with a maximum"],
    ["Kvarði", '"Slakt\nGott",Já', 'the scale "Slakt, Gott"'],
  ])("are refused with a %s of %j", (title, cells, message) => {
    const row = `,42,Sent,,${cells}`;
    const text = sheet(`ID number,Department,Status,Grade,${title},Changeable`, row, row);
    expect(() => fill(text, [P, Q])).toThrow(message);
  });

  it.each([
    ["Ann & Bob", "Ann amp; Bob"],
    ["Ann &amp; Bob", "Ann amp; Bob"],
    ["<3", "lt;3"],
  ])("may name the group %s, whose folder is %s", (group, submission) => {
    const rows = (mark) =>
      sheet("Group,Grade,Maximum", `${group},${mark},10.00`, `${group},${mark},10.00`);
    expect(marksOf(fill(rows(""), [report("7", 3, { submission })]))).toEqual({
      101: "10.00",
      102: "10.00",
    });
  });
});

it.each([
  ["a maximum of 0", canvas("", "3.50", "0.00"), P, 'The maximum of "Dice (8)" is 0.00'],
  ["a rubric of zeros", canvas("", ""), { ...P, score: 0, maxScore: 0 }, "every check worth 0"],
  [
    "Moodle's results for Canvas",
    canvas("", ""),
    { ...P, platform: "moodle" },
    "from moodle, but the gradebook is from Canvas",
  ],
  [
    "Canvas's results for Moodle",
    moodle('"Participant 101","Student P",Submitted,,10.00,Yes,'),
    { ...P, platform: "canvas" },
    "from canvas, but the gradebook is from Moodle",
  ],
  [
    "Brightspace's results for Canvas",
    canvas("", ""),
    { ...P, platform: "brightspace" },
    "from brightspace, but the gradebook is from Canvas",
  ],
])("refuses %s", (_name, text, result, message) => {
  expect(() => fill(text, [result])).toThrow(message);
});

describe("ordinary files", () => {
  it("may have Canvas's split names, and mixed line ends", () => {
    const sheet = (p, q) =>
      `LastName,FirstName,ID,Dice (8)\r\nPoints Possible,,,10.00\nP,S,101,${p}\r\n\nQ,S,102,${q}`;
    expect(marksOf(fill(sheet("", ""), [P, Q]), "Dice (8)")).toEqual({ 101: "10.00", 102: "5.00" });
  });

  it("may be blind", () => {
    const sheet = (mark) =>
      lines(
        'Identifier,Status,Grade,"Maximum Grade"',
        `"Participant 101",Submitted,${mark},10.00`,
        '"Participant 103","No submission",,10.00',
      );
    const filled = fill(sheet(""), [P]);
    expect(marksOf(filled)).toEqual({ 101: "10.00" });
    expect(filled.warnings).toEqual(["Participant 103 has no submission."]);
  });
});

describe("in Moodle, an equal number is not enough", () => {
  it("where the names differ", () => {
    const text = moodle('"Participant 101","Student Q",Submitted,,10.00,Yes,');
    const filled = fill(
      text,
      [{ ...P, feedbackFile: "P_101_assignsubmission_file_feedback.txt" }],
      {},
    );
    expect(filled.upload).toBeUndefined();
    expect(filled.warnings[0]).toContain("the work with that number is from Student P");
  });

  it("where the name was saved in another encoding, which is named", () => {
    const text = moodle('"Participant 101","Zo‘",Submitted,,10.00,Yes,');
    expect(fill(text, [{ ...P, submission: "Zoë" }]).warnings[0]).toContain("CSV UTF-8");
  });

  it("where students in no group share a folder", () => {
    const text = lines(
      "Identifier,Full name,Group,Grade,Maximum",
      "Participant 1,Ann,Default group,,10",
    );
    const shared = report(undefined, 3, { submission: "Default group", platform: "moodle" });
    expect(fill(text, [shared])).toMatchObject({
      upload: undefined,
      warnings: expect.arrayContaining([
        expect.stringMatching(/^Ann .* in no group, so mark it by hand/),
      ]),
    });
  });

  it("where two groups have one folder name", () => {
    const text = lines(
      "Identifier,Full name,Group,Grade,Maximum",
      "Participant 1,Ann,A/B,,10",
      "Participant 2,Bo,AB,,10",
    );
    expect(fill(text, [report("1", 3, { submission: "AB" })]).upload).toBeUndefined();
  });

  const GROUPS = lines(
    "Identifier,Full name,Group,Grade,Maximum",
    "Participant 1,Ann,Red,,10",
    "Participant 2,Bo,Blue,,10",
  );
  const blue = [report("1", 3, { submission: "Blue" })];

  it("where it is both a group's and a participant's", () => {
    expect(() => fill(GROUPS, blue, { student: ["1"] })).toThrow(
      "group Blue and the participant Ann (1)",
    );
  });

  it("where a zip could take a group's feedback to another group", () => {
    const both = [...blue, report("7", 3, { submission: "Red" })];
    const { feedback, filled } = handBack(both, {
      gradebook: readGradebook(GROUPS),
      feedback: "f.zip",
    });
    expect(feedback.map(({ report }) => report.submission)).toEqual(["Red"]);
    expect(filled.warnings.at(-1)).toMatch(/Blue is not in the zip: it could reach Ann/);
    expect(marksOf(filled)).toEqual({ 1: "10.00", 2: "10.00" });
    expect(marksOf(fill(GROUPS, blue, { student: ["blue"], feedback: "f" }))).toEqual({
      2: "10.00",
    });
  });
});

it("lists a first upload briefly, and then names each mark that did not arrive", async () => {
  const ids = Array.from({ length: 13 }, (_, index) => `${101 + index}`);
  const sheet = (first) =>
    lines(
      "Student,ID,Lab (8)",
      "Points Possible,,6",
      ...ids.map((id) => `A,${id},${id === "101" ? first : ""}`),
    );
  const folder = teachersFolder({ "first.csv": sheet(""), "next.csv": sheet("6") });
  folder.write(
    "results.json",
    ids.map((id) => report(id, 3)),
  );
  const fillIn = (name) => folder.run(`report results.json --gradebook ${name}`);
  expect((await fillIn("first.csv")).stderr).toContain("A (110); and 3 more.");
  expect((await fillIn("next.csv")).stderr).toMatch(/still to upload: A .102.;.*A .113.\.\n/);
});

it("puts a group's feedback in a zip if the participant with its number is a member", () => {
  const text = lines("Identifier,Full name,Group,Grade,Maximum", "Participant 1,Ann,Red,,10");
  const request = { gradebook: readGradebook(text), feedback: "f.zip" };
  expect(handBack([report("1", 3, { submission: "Red" })], request).feedback).toHaveLength(1);
});

describe("a student's folder", () => {
  const CANVAS = lines(
    "Student,ID,SIS Login ID,Section,Lab (8)",
    "Points Possible,,,,3.00",
    '"Díaz, Di",1,ddiaz,A,',
    '"Lee, Ann",2,alee,B,',
    '"Lee, Ann",3,alee2,B,',
  );
  const folders = (...names) => names.map((submission) => report(undefined, 3, { submission }));

  it.each(["1", "DDiaz", "di-diaz", "Diaz, Di", "lab-3-ddiaz", "/home/me/class/ddiaz.zip"])(
    "%s fills its row",
    (name) => {
      expect(marksOf(fill(CANVAS, folders(name)), "Lab (8)")).toEqual({ 1: "3.00" });
    },
  );

  it("that has a login is not blocked by one that has a namesake's name", () => {
    expect(marksOf(fill(CANVAS, folders("Ann Lee", "alee2")), "Lab (8)")).toEqual({ 3: "3.00" });
  });

  it("is not given to a student whose login is only the end of its own", () => {
    const all = folders("lab-ddiaz", "lab-bo", "lab-x-alee");
    expect(marksOf(fill(CANVAS, all), "Lab (8)")).toEqual({ 1: "3.00" });
  });

  it.each([
    ["00123", "leading zeros"],
    ["someone", "ASSIGNMENT-LOGIN"],
  ])("%s fits no row, and the teacher is told of %s", (name, advice) => {
    expect(fill(CANVAS, folders(name)).warnings.at(-1)).toContain(advice);
  });

  it("may have an e-mail address as its name", () => {
    const text = lines("Identifier,Full name,Email,Grade,Maximum", "Participant 7,Ann,a@x.edu,,3");
    expect(marksOf(fill(text, folders("A@x.edu")))).toEqual({ 7: "3.00" });
  });

  it.each([[["Ann Lee"]], [["1", "ddiaz"]], [["A"]], [["Di"]], [["team-1"]]])(
    "fills no row as %j",
    (names) => {
      expect(fill(CANVAS, folders(...names)).upload).toBeUndefined();
    },
  );
});

it("gives each student their own score, however the export is written", () => {
  const words = fc.constantFrom("Ann", "O'Brien", "José", "李", "de la Cruz", "Иван", 'A "B"');
  const student = fc.record({
    name: fc.tuple(words, words).map((each) => each.join(" ")),
    group: fc.nat(3),
    score: fc.option(fc.nat(3)),
    note: fc.string({ unit: fc.constantFrom(",", ";", '"', "\n", "a", "=", " ") }),
  });
  const course = fc.record({
    students: fc.array(student, { minLength: 1, maxLength: 8 }),
    ids: fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8], { minLength: 8 }),
    kind: fc.constantFrom("canvas", "moodle", "groups"),
    titles: fc.constantFrom(
      ["Participant ", "Group"],
      ["Teilnehmer/in", "Gruppe"],
      ["Участник ", "Группа"],
    ),
    delimiter: fc.constantFrom(",", ";", "\t"),
    mark: fc.constantFrom(".", ","),
    decimals: fc.integer({ min: 1, max: 5 }),
    quotesAll: fc.boolean(),
    end: fc.constantFrom("\n", "\r\n"),
  });
  const holds = ({ students, ids, kind, titles, delimiter, mark, decimals, quotesAll, end }) => {
    const number = (value, digits = 2) => value.toFixed(digits).replace(".", mark);
    const isGroups = kind === "groups";
    // Groups are numbered in the same range as participants.
    const reports = isGroups
      ? [0, 1, 2].map((group) => report(`${group + 1}`, group, { submission: `Team ${group}` }))
      : students.flatMap(({ name, score }, at) =>
          score === null
            ? []
            : report(`${ids[at]}`, score, {
                submission: name.replace(/['"]/g, "").normalize("NFD"),
              }),
        );
    const rows = (isFilled) => {
      const cell = ({ group, score }) => {
        const earned = isGroups ? [0, 1, 2][group] : score;
        return isFilled && earned != null ? number(earned * 10) : "";
      };
      return kind === "canvas"
        ? [
            ["Student", "ID", "Notes", "Lab (7)"],
            ["Points Possible", "", "", number(30)],
            ...students.map((each, at) => [each.name, `${ids[at]}`, each.note, cell(each)]),
          ]
        : [
            ["ID", "Name", isGroups ? titles[1] : "Status", "Grade", "Maximum", "Text"],
            ...students.map((each, at) => [
              titles[0] + ids[at],
              each.name,
              `Team_${isGroups ? each.group : ""}`,
              cell(each),
              number(30, decimals),
              each.note,
            ]),
          ];
    };
    const write = (cell) =>
      quotesAll || /[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
    const [empty, full] = [rows(false), rows(true)];
    const text = empty.map((row) => row.map(write).join(delimiter) + end).join("");
    const changed = full.filter((row, at) => `${row}` !== `${empty[at]}`);
    const head = full.slice(0, kind === "canvas" ? 2 : 1);
    const options = { delimiter: kind === "canvas" && mark === "," ? ";" : "," };
    const asNumbers = (row) => row.map((cell) => cell.replace(/^(\d+),/, "$1."));
    expect(parse(fill(text, reports).upload ?? "", options).map(asNumbers)).toEqual(
      (changed.length > 0 ? [...head, ...changed] : []).map((row) =>
        asNumbers([row[0], row[1], row[3]]),
      ),
    );
  };
  fc.assert(fc.property(course, holds), { numRuns: 400 });
});

it.each([
  ["moodle", "Seán OBrien", "Seán O'Brien"],
  ["moodle", "Léquipe 2 amp; co", "L'équipe_2 & co"],
  ["canvas", "núñezzoë", "Núñez, Zoë"],
  [undefined, "sean-obrien", "O'Brien, Seán"],
])("finds a student from %s, whose work is called %s, as %s", (platform, submission, name) => {
  const own = report("1", 3, { platform, submission });
  expect(studentFinder([report("2", 3, { platform }), own])(name, "")).toBe(own);
});

it("finds a folder by the name in its row", () => {
  const text = lines("Student,ID,SIS Login ID,Lab (8)", "Points Possible,,,3", '"Díaz, Di",1,dd7,');
  const own = report(undefined, 3, { submission: "dd7" });
  expect(finderIn(readGradebook(text), [own])("Di Díaz", "")).toBe(own);
});

describe("a group's marks", () => {
  const sheet = (a, b) =>
    lines(
      "Identifier,Full name,Group,Grade,Maximum",
      `Participant 1,Ann,Red,${a},3`,
      `Participant 2,Bo,Red,${b},3`,
      "Participant 3,Cy,Blue,,3",
    );
  const red = [report("7", 3, { submission: "Red" })];

  it("are replaced for a group that is named, unless they differ", () => {
    expect(marksOf(fill(sheet(" 2 ", "2"), red, { student: ["Red"] }))).toEqual({
      1: "3.00",
      2: "3.00",
    });
    expect(fill(sheet("2", "2.5"), red, { student: ["Red"] })).toMatchObject({
      upload: undefined,
      warnings: Array(2).fill(expect.stringContaining("the group's marks differ")),
    });
  });

  it.each([
    ["", " ", 1],
    ["", "3", 1],
    ["", "2", 0],
    ["3", "3", 0],
  ])("of %j and %j lead to %i feedback files", (a, b, length) => {
    expect(handBack(red, { gradebook: readGradebook(sheet(a, b)) }).feedback).toHaveLength(length);
  });
});
