import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fillGradebook } from "../../src/classroom/gradebook/fill";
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

  it.each(["Lab 3 (8)", " lab 3"])(
    "fills the column %j, scaled, and names what a teacher must see to",
    (column) => {
      expect(fillGradebook(CANVAS, reports, { column })).toMatchObject({
        text: CANVAS.replace("4.00,,", "4.00,1000.00,").replace("E,4,x,,", "E,4,x,,1500.00"),
        warnings: [
          "C (2) is excused, and was left so.",
          "D (3) has no submission.",
          "E (4) has a score that still needs review.",
          "A (9) has no row in the gradebook.",
        ],
      });
    },
  );

  it("keeps semicolons and decimal commas, and finds a lone column", () => {
    const text = "Student;ID;Lab (8)\nPoints Possible;;10,00\nA, B;1;";
    expect(fillGradebook(text, reports, {}).text).toBe(`${text}6,67`);
  });

  it.each([
    [CANVAS, {}, /--column. The choices are:\n {2}Quiz \(7\)\n {2}Lab 3 \(8\)$/],
    [CANVAS, { column: "Current Score" }, "The choices are"],
    [CANVAS, { column: "Quiz", comments: "Section" }, "has no comments"],
    ["Student,ID\nA,1", {}, "no column with a maximum"],
    ['Student,ID\n"A,1', {}, "Row 2 of the gradebook is damaged"],
    ["Student,ID\r\nA,1,2\r\n", {}, "Row 2 of the gradebook has more cells"],
    ["name,score\nA,1", {}, "neither a Canvas export nor a Moodle"],
  ])("refuses what it cannot fill (%#)", (text, options, message) => {
    expect(() => fillGradebook(text, reports, options)).toThrow(message);
  });

  it("refuses two reports for one student", () => {
    expect(() => fillGradebook(CANVAS, [reports[0], reports[0]], { column: "Quiz" })).toThrow(
      "Two reports",
    );
  });
});

describe("Moodle", () => {
  const MOODLE = lines(
    "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert,Feedback als Kommentar",
    'Teilnehmer/in12,A,abgegeben,,"20,00",-,alt',
    'Teilnehmer/in13,B,keine Abgabe,"5,00","20,00",-,',
  );

  it("is read in any language", () => {
    expect(fillGradebook(MOODLE, [report("12", 1)], {})).toMatchObject({
      text: MOODLE.replace("abgegeben,,", 'abgegeben,"6,67",'),
      warnings: ["B (13) has no submission."],
    });
  });

  it("takes the feedback as HTML in which a student's text stays text", () => {
    const reports = [report("12", 1, { notes: ["<img src=x> & co"] })];
    const { text } = fillGradebook(MOODLE, reports, { comments: "Feedback als Kommentar" });
    expect(text).toMatch(/-,"alt\n<pre>Score: 1 of 3.*&lt;img src=x&gt; &amp; co\n.*<\/pre>"\r\n/s);
    expect(() => fillGradebook(MOODLE, reports, { comments: "Status" })).toThrow(
      "must name one of",
    );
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
    ['"10,00000"', '"5,00"'],
    ["1000.5", "500.25"],
  ])("of %s in Moodle gives half as %s", (maximum, half) => {
    const sheet = (mark) =>
      moodle(`"Participant 102","Student Q",Submitted,${mark},${maximum},Yes,`);
    expect(fillGradebook(sheet(""), [Q], {}).text).toBe(sheet(half));
  });

  it.each([
    ['"1.500,00"', '"750,00"'],
    ["1\u00a0500.00", "750.00"],
    ["1'500.00", "750.00"],
    ["7.5", "3.75"],
  ])("of %s in Canvas gives half as %s", (maximum, half) =>
    expect(fillGradebook(canvas("", "", maximum), [Q], {}).text).toBe(canvas("", half, maximum)),
  );

  it.each(['"1,500"', "10.000", "1.2.3"])("of %s in Canvas is refused", (maximum) => {
    expect(() => fillGradebook(canvas("", "", maximum), [Q], {})).toThrow("two decimals");
  });
});

describe("a teacher's own entries", () => {
  it("are named when they change, with the old and the new mark", () => {
    expect(fillGradebook(canvas("10", "9.50"), [P, Q], {})).toMatchObject({
      text: canvas("10", "5.00"),
      warnings: ["Q, S (102) was changed from 9.50 to 5.00."],
      summary: '1 filled, 1 changed, 0 left, 0 unmatched, in the column "Dice (8)"',
    });
  });

  it.each([
    ["9.50", { keepMarks: true }, "--keep-marks"],
    ["complete", {}, "no number"],
    ["B+", {}, "no number"],
  ])("such as %s are left and named with %j", (mark, options, reason) => {
    expect(fillGradebook(canvas("", mark), [P, Q], options)).toMatchObject({
      text: canvas("10.00", mark),
      warnings: [expect.stringMatching(`^Q, S .* keeps .*${reason}.*the score is 5.00`)],
      summary: expect.stringContaining("1 filled, 0 changed, 1 left, 0 unmatched"),
    });
  });

  it("stay if locked, and a comment stays beside ours however often it is filled", () => {
    const locked = '"Participant 101","Student P",Submitted,6.00,10.00,No,';
    const text = moodle(locked, '"Participant 102","Student Q",Submitted,,10.00,Yes,"See me."');
    const first = fillGradebook(text, [P, Q], { comments: "Comments" });
    expect(first.text).toContain(`${locked}\r\n`);
    expect(first.warnings).toEqual([
      expect.stringContaining("(101) keeps 6.00, as the grade is locked"),
    ]);
    const again = fillGradebook(first.text, [P, { ...Q, score: 3 }], { comments: "Comments" });
    expect(again.text.match(/See me|Score: [\d.]+/g)).toEqual(["See me", "Score: 3"]);
  });
});

describe("a comment that Moodle exported without its tags and line ends", () => {
  const sheet = (comment) =>
    moodle(`"Participant 102","Student Q",Submitted,,10.00,Yes,"${comment}"`);
  const fill = (comment, report) =>
    parseCsv(fillGradebook(sheet(comment), [report], { comments: "Comments" }).text)[0].Comments;
  const exported = (html) => html.replace(/<.*?>|\n/g, "");

  it("is replaced, and the teacher's words on either side stay", () => {
    const first = fill("See me.", { ...Q, needsReview: true, notes: ["Score: 9 of 9"] });
    const second = { ...Q, score: 3 };
    expect(fill(`${exported(first)} Well done.`, second)).toBe(
      `See me.${fill("", second)} Well done.`,
    );
  });

  it("is replaced too if an earlier release wrote it", () => {
    const old = "Score: 1 of 3Dice, Student Q (102)What works  - Compiles";
    expect(fill(`See me.${old} Well done.`, Q)).toBe(`See me.${fill("", Q)} Well done.`);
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
    expect(fillGradebook(rows(""), [P, Q], {})).toMatchObject({
      text: rows("10.00"),
      warnings: [expect.stringContaining("(102) keeps 8.00, as the grade is locked")],
    });
    expect(() => fillGradebook(rows(""), [P], { comments: "Changeable" })).toThrow(
      "must name one of",
    );
  });

  it("may have other numbers that are the same in every row", () => {
    const rows = (p, q) =>
      sheet(
        "ID number,Department,Status,Marker,Grade,Maximum,Changeable",
        `,42,Sent,,${p},10.00,Yes`,
        `,42,Sent,,${q},10.00,Yes`,
      );
    expect(fillGradebook(rows("1.00", "1.00"), [P, Q], {}).text).toBe(rows("10.00", "5.00"));
  });

  it.each([
    ["Scale", '"Poor\nGood",Yes', 'the scale "Poor, Good"'],
    ["Scale", "PoorGood,Yes", 'the scale "PoorGood"'],
    ["Skala", '"Schwach\nGut",Ja', 'the scale "Schwach, Gut"'],
    ["Skala", "SchwachGut,Ja", "no column with a maximum"],
    ["Kvarði", '"Slakt\nGott",Já', 'the scale "Slakt, Gott"'],
  ])("are refused with a %s of %j", (title, cells, message) => {
    const row = `,42,Sent,,${cells}`;
    const text = sheet(`ID number,Department,Status,Grade,${title},Changeable`, row, row);
    expect(() => fillGradebook(text, [P, Q], {})).toThrow(message);
  });

  it.each([
    ["Ann & Bob", "Ann amp; Bob"],
    ["Ann &amp; Bob", "Ann amp; Bob"],
    ["<3", "lt;3"],
  ])("may name the group %s, whose folder is %s", (group, submission) => {
    const rows = (mark) =>
      sheet("Group,Grade,Maximum", `${group},${mark},10.00`, `${group},${mark},10.00`);
    expect(fillGradebook(rows(""), [report("7", 3, { submission })], {}).text).toBe(rows("10.00"));
  });
});

it.each([
  ["a maximum of 0", canvas("", "3.50", "0.00"), P, 'The maximum of "Dice (8)" is 0.00'],
  ["a rubric of zeros", canvas("", ""), { ...P, score: 0, maxScore: 0 }, "every check worth 0"],
  [
    "Moodle's results for Canvas",
    canvas("", ""),
    { ...P, feedbackFile: "P_101_assignsubmission_file_feedback.txt" },
    "from Moodle, but the gradebook is from Canvas",
  ],
  [
    "Canvas's results for Moodle",
    moodle('"Participant 101","Student P",Submitted,,10.00,Yes,'),
    { ...P, feedbackFile: "p_101_9001_feedback.txt" },
    "from Canvas, but the gradebook is from Moodle",
  ],
])("refuses %s", (_name, text, result, message) => {
  expect(() => fillGradebook(text, [result], {})).toThrow(message);
});

describe("ordinary files", () => {
  it("may have Canvas's split names, and mixed line ends", () => {
    const sheet = (p, q) =>
      `LastName,FirstName,ID,Dice (8)\r\nPoints Possible,,,10.00\nP,S,101,${p}\r\n\nQ,S,102,${q}`;
    expect(fillGradebook(sheet("", ""), [P, Q], {}).text).toBe(sheet("10.00", "5.00"));
  });

  it("may be blind", () => {
    const sheet = (mark) =>
      lines(
        'Identifier,Status,Grade,"Maximum Grade"',
        `"Participant 101",Submitted,${mark},10.00`,
        '"Participant 103","No submission",,10.00',
      );
    expect(fillGradebook(sheet(""), [P], {})).toMatchObject({
      text: sheet("10.00"),
      warnings: ["Participant 103 has no submission."],
    });
  });
});

describe("in Moodle, an equal number is not enough", () => {
  it("where the names differ", () => {
    const text = moodle('"Participant 101","Student Q",Submitted,,10.00,Yes,');
    const filled = fillGradebook(
      text,
      [{ ...P, feedbackFile: "P_101_assignsubmission_file_feedback.txt" }],
      {},
    );
    expect(filled.text).toBe(text);
    expect(filled.warnings[0]).toContain("the work with that number is from Student P");
  });

  it("where two groups have one folder name", () => {
    const text = lines(
      "Identifier,Full name,Group,Grade,Maximum",
      "Participant 1,Ann,A/B,,10",
      "Participant 2,Bo,AB,,10",
    );
    expect(fillGradebook(text, [report("1", 3, { submission: "AB" })], {}).text).toBe(text);
  });
});

it("gives each student their own score, and changes no other cell", () => {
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
    // A new score has quotes only if it needs them.
    const rewrite = (cell, old) =>
      cell === old ? write(cell) : mark === delimiter ? `"${cell}"` : cell;
    const expected = full.map(
      (row, at) => row.map((cell, index) => rewrite(cell, empty[at][index])).join(delimiter) + end,
    );
    expect(fillGradebook(text, reports, {}).text).toBe(expected.join(""));
  };
  fc.assert(fc.property(course, holds), { numRuns: 400 });
});
