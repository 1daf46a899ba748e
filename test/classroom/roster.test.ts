import { Readable } from "node:stream";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readRoster } from "../../src/classroom/download/roster";

/** In these tests, a receipt's user is what follows "Lab3_" or "lab_3_". */
const receiptAt = (path) =>
  `Name: A B (${/^lab_?3_(.*)_attempt/i.exec(path)[1]})\r\nAssignment: A lab\r\n`;
const rosterOf = (paths, layout) =>
  readRoster(
    paths.map((path) => ({
      path,
      kind: "file",
      size: 0,
      source: path,
      open: async () => Readable.from([Buffer.from(receiptAt(path))]),
    })),
    layout,
  );
const rows = ({ students }) =>
  students.map(
    ({ name, studentId, entries }) =>
      `${name} #${studentId ?? ""}: ${entries().map(({ path }) => path)}`,
  );

it.each([
  [["Ann_LATE_101_9001_A.java"], "canvas", ["Ann #101: A.java"]],
  [
    ["a_10_15_dice.zip", "b_10_15_dice.zip"],
    "folders",
    ["a_10_15_dice #: a_10_15_dice.zip", "b_10_15_dice #: b_10_15_dice.zip"],
  ],
  [
    ["CS_101_5001_a.zip", "CS_101_5002_b.zip"],
    "folders",
    ["CS_101_5001_a #: CS_101_5001_a.zip", "CS_101_5002_b #: CS_101_5002_b.zip"],
  ],
  [
    ["team_1_201_9001_A.java", "red_1_203_9003_A.java"],
    "canvas",
    ["red_1 #203: A.java", "team_1 #201: A.java"],
  ],
  [["team_1_21_91_A.java", "x_22_92_A.java"], "canvas", ["team_1 #21: A.java", "x #22: A.java"]],
  [
    ["a_102_9003_Lab3-1.java", "a_102_9004_Lab3-2.java"],
    "canvas",
    ["a #102: Lab3-1.java,Lab3-2.java"],
  ],
  [
    ["anon_aB3xZ_9001_A.java", "LATE_anon_ab3xz_9002_A.java", "anon_12345_text.html"],
    "canvas",
    ["anon #12345: text.html", "anon #ab3xz: A.java", "anon #aB3xZ: A.java"],
  ],
  [
    [
      "lab_3_1234567_attempt_2026-09-01-10-11-12_A.java",
      "lab_3_1234568_attempt_2026-09-01-10-11-13.txt",
    ],
    "blackboard",
    ["1234567 #1234567: A.java", "1234568 #1234568: receipt.txt"],
  ],
  [
    [
      "7-9 - A B - Sep 20, 2024 911 AM - Old.java",
      "7-9 - A B - Sep 20, 2024 1035 PM/New.java",
      "7-9 - A B - Sep 20, 2024 1205 PM/Mid.java",
    ],
    "brightspace",
    ["A B #7: Old.java,New.java,Mid.java"],
  ],
  [
    [
      "7-9 - A B - 13 September 2025 310 PM/Game.java",
      "7-9 - A B - 9 Sep 2025 1510/Game.java",
      "7-9 - A B - 2 October 2025 900 AM/note.txt",
    ],
    "brightspace",
    ["A B #7: Game.java,note.txt"],
  ],
  [
    ["Lab_ann_attempt_2026-09-01-10-11-12_A.java", "Lab_ann_attempt_2026-09-02-10-11-12_note.txt"],
    "blackboard",
    ["ann #ann: A.java"],
  ],
  [
    ["Group A_4_assignsubmission_file/A.java", "Default group_assignsubmission_file/B.java"],
    "moodle",
    ["Default group #: B.java", "Group A #4: A.java"],
  ],
])("reads %j", async (paths, layout, expected) => {
  const roster = await rosterOf(paths);
  expect([roster.layout, rows(roster)]).toEqual([layout, expected]);
});

it("doubts the order of uploads only where an unknown month decides it", async () => {
  const doubt = async (...dates) =>
    (await rosterOf(dates.map((date) => `7-9 - A B - ${date} 2026 1510/Game.java`))).students[0]
      .doubt;
  expect(await doubt("20 Sep", "2 Okt")).toContain('"Okt"');
  expect(await doubt("20. März", "2. April")).toContain('"Mär"');
  expect(await doubt("1 Okt", "2 Okt")).toBeUndefined();
  expect(await doubt("20 Sep", "2 Oct")).toBeUndefined();
});

describe("a student's id", () => {
  const ANN = "Lab3_ann_lee_attempt_2026-09-01-10-11-12";
  const LEE = "Lab3_lee_attempt_2026-09-01-10-11-13_A.java";

  it.each([
    [[`${ANN}_A.java`, `${ANN}.txt`], [LEE], "ann_lee"],
    [["team_1_21_91_A.java"], ["x_3_4_A.java"], "21"],
    [["ann_101_9001_2026_120_A.java"], ["bo_7_8_A.java"], "101"],
  ])("in %j is the same with and without other students", async (own, others, id) => {
    for (const paths of [own, [...own, ...others]]) {
      const { students } = await rosterOf(paths);
      expect(students.find((each) => each.entries()[0].source === own[0]).studentId).toBe(id);
    }
  });

  it.each([
    [`${ANN}_A.java`, "Keep the .txt receipts"],
    ["a_1_2_3_A.java", "may be from user 1 or 2"],
  ])("that %s does not tell is refused", (path, reason) =>
    expect(rosterOf([path])).rejects.toThrow(reason),
  );
});

it("doubts an attempt if a newer one cannot be opened", async () => {
  const { students } = await rosterOf([
    "Lab_ann_attempt_2026-09-01-10-11-12_A.java",
    "Lab_ann_attempt_2026-09-02-10-11-12_A.rar",
  ]);
  expect(students[0].doubt).toBe("A newer attempt has A.rar, which cannot be opened.");
});

it.each([
  [["a_10_15_A.java", "b_10_16_A.java"], "the id 10 is both a and b"],
  [["a_10_15_A.java", "B_3_assignsubmission_file/A.java"], "both canvas and moodle"],
  [["a_10_15_A.java", "b/A.java"], "Only some"],
  [["cs_101_5001_a.zip", "cs_101_5002_b.zip"], "one student's from canvas, or 2"],
])("refuses to guess at %j", async (paths, reason) => {
  await expect(rosterOf(paths)).rejects.toThrow(new RegExp(`${reason}.*--layout`));
});

it("takes the layout that it is given, if one id then has one name", async () => {
  const paths = ["cs_101_5001_a.zip", "cs_101_5002_b.zip"];
  expect((await rosterOf(paths, "canvas")).students).toHaveLength(1);
  expect((await rosterOf(paths, "folders")).students).toHaveLength(2);
  await expect(rosterOf(["a_1_2_A.java", "b_1_3_A.java"], "canvas")).rejects.toThrow(
    "both a and b",
  );
});

it("knows who was late, and the name that a platform wants for feedback", async () => {
  const [canvas] = (await rosterOf(["ann_LATE_101_9001_notes.txt", "ann_LATE_101_9002_A.java"]))
    .students;
  expect(canvas).toMatchObject({ late: true, feedbackFile: "ann_101_9002_feedback.txt" });
  const { students, warnings } = await rosterOf([
    "A_B_12_assignsubmission_file_/A.java",
    "No group_assignsubmission_file/A.java",
  ]);
  expect(students[0]).toMatchObject({
    late: undefined,
    feedbackFile: "A B_12_assignsubmission_file_feedback.txt",
  });
  expect(warnings).toEqual([expect.stringContaining("No group may hold the work of several")]);
});

describe("each student gets exactly their own files, and every other file is reported", () => {
  const name = fc.constantFrom(
    "ann",
    "ann",
    "team_1",
    "team_12",
    "lab_2_group_3",
    "o'neil-é",
    "学生",
    "late",
    "x_y",
    "7",
  );
  const file = fc.constantFrom(
    "Game.java",
    "Game-1.java",
    "1_Game.java",
    "2026_12_25_lab.java",
    "my game_1_2_.java",
    "a - b.txt",
    "text.html",
  );
  const people = fc.array(
    fc.record({
      name,
      late: fc.boolean(),
      resubmits: fc.boolean(),
      files: fc.uniqueArray(file, { minLength: 1 }),
    }),
    { minLength: 2 },
  );
  const PATHS = {
    canvas: ({ name, late, id }, each, n) =>
      `${name}_${late ? "LATE_" : ""}${id}_${90_000 + n}_${each}`,
    moodle: ({ name, late, id }, each) =>
      `${name} Jr._${id}_assignsubmission_file${late ? "_" : "/"}${each}`,
    blackboard: ({ name, id }, each, _n, day) =>
      `Lab3_${id}.${name.replaceAll("_", "")}_attempt_2026-09-${day}-10-11-12_${each}`,
    brightspace: ({ name, late, id }, each, _n, day) =>
      `${id}-77 - ${name} - Sep ${day}, 2026 911 AM${late ? " - " : "/"}${each}`,
    folders: ({ name, id }, each) => `${name}_${id}_15_dice/${each}`,
  };

  it.each(Object.keys(PATHS))("in %s", async (layout) => {
    await fc.assert(
      fc.asyncProperty(people, async (all) => {
        let count = 0;
        const students = all.map((person, index) => ({ ...person, id: 1001 + index }));
        const own = students.map((student) =>
          student.files.map((each) => PATHS[layout](student, each, count++, 20)),
        );
        const hasAttempts = /^b/.test(layout);
        const older = students
          .filter(({ resubmits }) => resubmits && hasAttempts)
          .map((student) => PATHS[layout](student, student.files[0], 0, 19));
        const roster = await rosterOf([...older, ...own.flat(), "index.html"]);

        expect(roster.layout).toBe(layout);
        expect(
          roster.students.map(({ entries }) => entries().map(({ source }) => source)).sort(),
        ).toEqual(own.sort());
        expect(roster.warnings).toHaveLength(older.length + 1);
        for (const { studentId, entries } of layout === "folders" ? [] : roster.students) {
          const student = students[Number.parseInt(studentId, 10) - 1001];
          expect(entries().map(({ path }) => path)).toEqual(student.files);
        }
      }),
    );
  });
});
