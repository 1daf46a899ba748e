import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readGradebook } from "../../src/classroom/gradebook/gradebook";
import { matchRows } from "../../src/classroom/gradebook/match";
import { handBack } from "../../src/classroom/hand-back";
import { studentFinder } from "../../src/classroom/results/students";
import saved from "../fixtures/reports-v1.json";
import { parseCsv } from "../support/parsers";

const report = (studentId, score, more) => ({
  ...saved[1],
  submission: "A",
  studentId,
  score,
  maxScore: 3,
  ...more,
});
function fill(text, reports, { student, ...options } = {}) {
  const gradebook = readGradebook(text, options);
  const { namesakeOf } = matchRows(gradebook, reports);
  const find = studentFinder(reports, (each) => namesakeOf(each)?.label);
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
          '    Points Possible,,,"1,500.00"',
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

  it("names the cause where the work is anonymous", () => {
    const anonymous = report("aB3xZ", 3, { submission: "anon" });
    expect(() => fill(CANVAS, [anonymous], { column: "Quiz" })).toThrow("grades are posted");
  });

  it.each([
    [CANVAS, {}, /--column. The choices are:\n {2}Quiz \(7\)\n {2}Lab 3 \(8\)$/],
    [CANVAS, { column: "Current Score" }, "The choices are"],
    [CANVAS, { column: "Quiz", comments: "Section" }, "has no comments"],
    ["Student,ID\nA,1", {}, "no column with a maximum"],
    ['Student,ID\n"A,1', {}, "Row 2 of the gradebook is damaged"],
    ["Student,ID\r\nA,1,2\r\n", {}, "Row 2 of the gradebook has more cells"],
    [CANVAS.replace("EX", "complete"), { column: "Lab 3" }, "not points"],
    ["name,score\nA,1", {}, "neither a Canvas export nor a Moodle"],
  ])("refuses what it cannot fill (%#)", (text, options, message) => {
    expect(() => fill(text, reports, options)).toThrow(message);
  });

  it("refuses two reports for one student", () => {
    expect(() => fill(CANVAS, [reports[0], reports[0]], { column: "Quiz" })).toThrow("Two reports");
  });
});

describe("Moodle", () => {
  const MOODLE = lines(
    "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert,Feedback als Kommentar",
    'Teilnehmer/in12,A,abgegeben,,"20,00",-,alt',
    'Teilnehmer/in13,B,keine Abgabe,"5,00","20,00",-,',
  );

  it("is read in any language", () => {
    expect(fill(MOODLE, [report("12", 1)])).toMatchObject({
      upload: lines(MOODLE.split("\r\n")[0], 'Teilnehmer/in12,A,abgegeben,"6,67","20,00",-,alt'),
      warnings: ["B (13) has no submission."],
    });
  });

  it("names a 0, which one release does not import", () => {
    expect(fill(MOODLE, [report("12", 0)]).warnings[0]).toMatch(/^A .12. gets 0.*Type it/);
  });

  it("takes the feedback as HTML in which a student's text stays text", () => {
    const reports = [report("12", 1, { notes: ["<img src=x> & co"] })];
    const { upload } = fill(MOODLE, reports, { comments: "Feedback als Kommentar" });
    expect(upload).toMatch(
      /-,"alt\n<pre>Score: 1 of 3.*&lt;img src=x&gt; &amp; co\n.*<\/pre>"\r\n/s,
    );
    expect(() => fill(MOODLE, reports, { comments: "Status" })).toThrow("must name one of");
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

  it.each([
    ['"1.500,00"', "750,00"],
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

  it("stay if locked, and a comment stays beside ours however often it is filled", () => {
    const locked = '"Participant 101","Student P",Submitted,6.00,10.00,No,';
    const text = moodle(locked, '"Participant 102","Student Q",Submitted,,10.00,Yes,"See me."');
    const options = { comments: "Comments", replaceMarks: true };
    const first = fill(text, [P, Q], options);
    expect(marksOf(first)).toEqual({ 102: "5.00" });
    expect(first.warnings).toEqual([
      expect.stringContaining("(101) keeps 6.00, as the grade is locked"),
    ]);
    const again = fill(first.upload, [P, { ...Q, score: 3 }], options);
    expect(again.upload.match(/See me|Score: [\d.]+/g)).toEqual(["See me", "Score: 3"]);
  });
});

describe("a comment that Moodle exported without its tags and line ends", () => {
  const sheet = (comment, mark = "") =>
    moodle(`"Participant 102","Student Q",Submitted,${mark},10.00,Yes,"${comment}"`);
  const options = { comments: "Comments", includeUnreviewed: true };
  const filled = (comment, report) =>
    parseCsv(fill(sheet(comment), [report], options).upload)[0].Comments;
  const exported = (html) => html.replace(/<.*?>/g, "").replaceAll("\n", "   ");

  it("is replaced, and the teacher's words on either side stay", () => {
    const first = filled("See me.", { ...Q, needsReview: true, notes: ["Score: 9 of 9"] });
    const second = { ...Q, score: 3 };
    expect(filled(`${exported(first)} Well done.`, second)).toBe(
      `See me.   ${filled("", second)} Well done.`,
    );
  });

  it("is not uploaded again if it says the same", () => {
    const report = { ...Q, notes: ["É < b"] };
    const text = sheet(exported(filled("", report)), "5.00");
    expect(fill(text, [report], options).upload).toBeUndefined();
  });

  it("is replaced too if an earlier release wrote it", () => {
    const old = "Score: 1 of 3Dice, Student Q (102)What works  - Compiles";
    expect(filled(`See me.${old} Well done.`, Q)).toBe(`See me.${filled("", Q)} Well done.`);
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
    expect(filled.warnings).toEqual([
      expect.stringContaining("keeps 8.00, as the grade is locked"),
    ]);
    expect(() => fill(rows(""), [P], { comments: "Changeable" })).toThrow("must name one of");
  });

  it("may have other numbers that are the same in every row", () => {
    const rows = (p, q) =>
      sheet(
        "ID number,Department,Status,Marker,Grade,Maximum,Changeable",
        `,42,Sent,,${p},10.00,Yes`,
        `,42,Sent,,${q},10.00,Yes`,
      );
    expect(fill(rows("1.00", "1.00"), [P, Q], { replaceMarks: true }).upload).toBe(
      rows("10.00", "5.00"),
    );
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
    expect(fill(rows(""), [report("7", 3, { submission })]).upload).toBe(rows("10.00"));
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
    expect(() => fill(GROUPS, blue, { feedback: "f.zip" })).toThrow(/could reach Ann.*--comments/);
    expect(marksOf(fill(GROUPS, blue, { student: ["blue"], feedback: "f" }))).toEqual({
      2: "10.00",
    });
  });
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

  it.each(["1", "DDiaz", "di-diaz", "Diaz, Di", "/home/me/class/ddiaz.zip"])(
    "%s fills its row",
    (name) => {
      expect(marksOf(fill(CANVAS, folders(name)), "Lab (8)")).toEqual({ 1: "3.00" });
    },
  );

  it("may have an e-mail address as its name", () => {
    const text = lines("Identifier,Full name,Email,Grade,Maximum", "Participant 7,Ann,a@x.edu,,3");
    expect(marksOf(fill(text, folders("A@x.edu")))).toEqual({ 7: "3.00" });
  });

  it.each([[["Ann Lee"]], [["1", "ddiaz"]], [["A"]], [["Di"]]])("fills no row as %j", (names) => {
    expect(fill(CANVAS, folders(...names)).upload).toBeUndefined();
  });
});

it("gives each student their own score, and changes no other cell of their row", () => {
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
    expect(parse(fill(text, reports).upload ?? "", { delimiter, record_delimiter: end })).toEqual(
      changed.length > 0 ? [...head, ...changed] : [],
    );
  };
  fc.assert(fc.property(course, holds), { numRuns: 400 });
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
    expect(handBack(red, { gradebook: readGradebook(sheet(a, b), {}) }).feedback).toHaveLength(
      length,
    );
  });
});
