import { describe, expect, it } from "vitest";
import { fillGradebook } from "../../src/classroom/gradebook/fill";
import saved from "../fixtures/reports-v1.json";

const report = (studentId, score, more) => ({
  ...saved[1],
  submission: "s",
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
      expect(fillGradebook(CANVAS, reports, { column })).toEqual({
        text: CANVAS.replace("4.00,,", "4.00,1000.00,").replace("E,4,x,,", "E,4,x,,1500.00"),
        warnings: [
          "C (2) is excused, and was left so.",
          "D (3) has no submission.",
          "E (4) has a score that still needs review.",
          "s (9) has no row in the gradebook.",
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
    ["Student,ID\r\nA,1\nB,2\r\n", {}, "Row 2 of the gradebook has more cells"],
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
    expect(fillGradebook(MOODLE, [report("12", 1)], {})).toEqual({
      text: MOODLE.replace("abgegeben,,", 'abgegeben,"6,67",'),
      warnings: ["B (13) has no submission."],
    });
  });

  it("takes the feedback as HTML in which a student's text stays text", () => {
    const reports = [report("12", 1, { notes: ["<img src=x> & co"] })];
    const { text } = fillGradebook(MOODLE, reports, { comments: "Feedback als Kommentar" });
    expect(text).toMatch(/-,"<pre>Score: 1 of 3.*&lt;img src=x&gt; &amp; co\n.*<\/pre>"\r\n/s);
    expect(() => fillGradebook(MOODLE, reports, { comments: "Status" })).toThrow(
      "must name one of",
    );
  });
});
