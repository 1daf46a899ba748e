import { chmodSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MARK } from "../../src/classroom/assignment/grader-copy";
import { withDownload } from "../../src/classroom/download/download";
import { readHandIn } from "../../src/classroom/download/hand-in";
import { submissionsAt } from "../../src/classroom/download/submission";
import { folder, under, utf16 } from "../support/cli";
import { zip } from "../support/zips";

async function readSources(submission, scratch) {
  const { sources, notes, data, others, unopened } = await readHandIn(submission, scratch);
  const files = sources.map(({ path, text }) => ({ path, text }));
  const unreadable =
    files.length === 0 ? unopened.join(" ") || `no Java in [${others}]` : undefined;
  return { files, notes: [...unopened, ...notes], data, unreadable };
}

/** Each student as "name #id: their Java files' texts", or why there are none. */
const roster = (path, options = {}) =>
  withDownload(path, options, async ({ students, warnings }) => {
    const rows = [];
    for (const student of students) {
      const { files, unreadable } = await readSources(student, folder());
      rows.push(
        `${student.name}${student.studentId ? ` #${student.studentId}` : ""}: ${unreadable ?? files.map(({ text }) => text)}`,
      );
    }
    return { rows, strays: warnings.map((warning) => warning.split(" belongs to")[0]) };
  });

const sources = (files) => readSources(...submissionsAt(folder(files)), folder());

describe.each([
  ["a folder", (files) => folder(files)],
  ["a zip", (files) => join(folder({ "class.zip": zip(files) }), "class.zip")],
  [
    "a zip in a zip",
    (files) =>
      join(folder({ "class.zip": zip({ "Lab/submissions.zip": zip(files) }) }), "class.zip"),
  ],
  [
    "a zipped folder",
    (files) =>
      join(
        folder({ "class.zip": zip({ ...under("Week 3/", files), "__MACOSX/Week 3/._x": "" }) }),
        "class.zip",
      ),
  ],
])("a class in %s", (_name, download) => {
  it("is read in Canvas's layout", async () => {
    expect(
      await roster(
        download({
          "one_11_100_Game.java": "old",
          "one_11_101_Game-10.java": "newest",
          "one_11_102_Game-9.java": "older",
          "one_11_103_Slice.java": "slice",
          "one_12_104_Game.java": "namesake",
          "three_LATE_13_105_my_game_1_2_.java": "late",
          "two_late_14_106_work.zip": zip({ "src/Game.java": "zipped" }),
          "x_15_107_essay.pdf": "%PDF",
          "y_16_108_work.zip": "no zip",
          "z_17_link.html": "",
          "index.html": "",
          ".DS_Store": "",
        }),
      ),
    ).toEqual({
      rows: [
        "one #11: newest,older,old,slice",
        "one #12: namesake",
        "three #13: late",
        "two #14: zipped",
        "x #15: no Java in [essay.pdf]",
        expect.stringMatching(/^y #16: work.zip is damaged/),
        expect.stringMatching(/^z #17: .*link.html/),
      ],
      strays: ["index.html"],
    });
  });

  it("is read in Moodle's layouts", async () => {
    expect(
      await roster(
        download({
          "Élève Un_1_assignsubmission_file_/Game.java": "a",
          "Élève Un_1_assignsubmission_onlinetext_/onlinetext.html": "",
          "学生 二_2_assignsubmission_file/src/Game-1.java": "b",
          "学生 二_2_assignsubmission_file/src/Game.java": "c",
          "Student_3_3_assignsubmission_file_Game.java": "d",
          "notes/Game.java": "",
        }),
      ),
    ).toEqual({
      rows: ["Élève Un #1: a", "Student_3 #3: d", "学生 二 #2: b,c"],
      strays: ["notes/Game.java"],
    });
  });

  it("is not taken for Canvas's because of numbers in its folders' names", async () => {
    const { rows } = await roster(
      download({ "lab_1_2_a/Game.java": "a", "lab_1_2_b/Game.java": "b" }),
    );
    expect(rows).toEqual(["lab_1_2_a: a", "lab_1_2_b: b"]);
  });

  it("is read as one folder or zip a student", async () => {
    expect(
      await roster(
        download({
          "s10/src/Game.java": "a",
          "s10/.git/Old.java": "old",
          "s10/src/._Game.java": "fork",
          "s9.zip": zip({ "Game.java": "b" }),
          "bin/out/Game.java": "c",
          "Loose.txt": "",
        }),
      ),
    ).toEqual({ rows: ["bin: c", "s9: b", "s10: a"], strays: ["Loose.txt"] });
  });
});

it("gives an empty folder its row, and a class of one its student", async () => {
  const root = folder({ "a/src/Game.java": "a", "a/lib/x.jar": "" });
  expect((await roster(root)).rows).toEqual(["a: a"]);
  mkdirSync(join(root, "b"));
  expect((await roster(root)).rows).toEqual(["a: a", "b: no Java in []"]);
});

it.each([
  ["class.zip", /Cannot read .* as a zip/],
  ["absent", /no such file/],
  ["loose", /No students were found/],
])("refuses the download %s", async (name, message) => {
  await expect(
    roster(join(folder({ "class.zip": "text", "loose/Game.java": "" }), name)),
  ).rejects.toThrow(message);
});

it("leaves out the command's own outputs, and earlier feedback", async () => {
  const root = folder({ "a/A.java": "a", "b/B.java": "b", "out/a.txt": "", "feedback/a.txt": "" });
  expect(await roster(root, { outputs: [join(root, "out")] })).toEqual({
    rows: ["a: a", "b: b"],
    strays: ["feedback looks like earlier feedback and was not graded."],
  });
});

it("expands a pattern that the shell left alone", () => {
  const root = folder({ "a (1).zip": "", "b.ZIP": "", "c.txt": "" });
  expect(submissionsAt(join(root, "*.zip")).map(({ name }) => name)).toEqual([
    join(root, "a (1).zip"),
    join(root, "b.ZIP"),
  ]);
  expect(() => submissionsAt(join(root, "*.rar"))).toThrow("no such file");
});

describe("a submission", () => {
  it("brings its small data files, and says which it left", async () => {
    const { data, notes } = await sources({
      "A.java": "",
      "A.class": "",
      "best.txt": "7",
      "huge.dat": Buffer.alloc(2 ** 22 + 1),
    });
    expect(data).toEqual([{ path: "best.txt", bytes: Buffer.from("7") }]);
    expect(notes).toEqual([expect.stringContaining("could not have read huge.dat")]);
  });

  it.each([
    ["dist/bundle.js", []],
    ["vendor.js", ["vendor.js is larger than 2 MB, and was not read."]],
  ])("is read without a huge %s", async (path, notes) => {
    expect(await sources({ "game.ts": "game", [path]: " ".repeat(2 ** 21 + 1) })).toEqual({
      files: [{ path: "game.ts", text: "game" }],
      data: [],
      notes,
    });
  });

  it.runIf(process.getuid?.() > 0)("with a locked folder is said to have that", async () => {
    const root = folder({ "a/A.java": "a", "b/B.java": "b" });
    chmodSync(join(root, "a"), 0);
    const { rows } = await roster(root).finally(() => chmodSync(join(root, "a"), 0o700));
    expect(rows).toEqual([expect.stringMatching(/^a: .* locked, and was not opened/), "b: b"]);
  });

  it("in another kind of archive is said to be that", async () => {
    expect((await sources({ "work.7z": "" })).unreadable).toContain(
      "an archive that the grader cannot open",
    );
  });

  it("is not blamed for a scratch folder that cannot be written", async () => {
    const [submission] = submissionsAt(folder({ "a.zip": zip({ "A.java": "" }) }));
    await expect(readHandIn(submission, join(folder(), "absent"))).rejects.toThrow(
      "Cannot write to",
    );
  });

  it("is decoded file by file", async () => {
    const text = "// “café” – 5 €";
    const { files } = await sources({
      "A.java": `\ufeff${text}`,
      "B.java": utf16(text),
      "C.JAVA": Buffer.from("// \x93caf\xe9\x94 \x96 5 \x80", "latin1"),
    });
    expect(files.map((file) => file.text)).toEqual([text, text, text]);
  });

  it("leads nowhere else through a link", async () => {
    const [outside, root] = [folder({ "Secret.java": "secret" }), folder({ "Own.java": "own" })];
    symlinkSync(outside, join(root, "folder"));
    symlinkSync(join(outside, "Secret.java"), join(root, "Link.java"));
    expect(await readSources(...submissionsAt(root), folder())).toMatchObject({
      files: [{ text: "own" }],
      notes: { length: 2 },
    });
    const linked = zip({ "Link.java": "../Secret.java" }, { os: 3, attrs: 0o120777 * 2 ** 16 });
    expect((await sources({ "a.zip": linked })).unreadable).toContain("is a link");
  });

  it("writes nothing under a zip entry's own name", async () => {
    const parent = folder({ "scratch/keep": "" });
    const root = folder({
      "a.zip": zip({
        "../Up.java": "up",
        [join(parent, "Root.java")]: "root",
        "..\\Back.java": "back",
      }),
    });
    expect((await readSources(...submissionsAt(root), join(parent, "scratch"))).files).toHaveLength(
      3,
    );
    expect(readdirSync(parent, { recursive: true })).toEqual(["scratch", "scratch/keep"]);
  });

  it("is still graded beside a zip with a flipped bit", async () => {
    const damaged = zip({ "B.java": "intact" }, { level: 0 });
    damaged.write("broken", damaged.indexOf("intact"));
    expect(await sources({ "A.java": "a", "b.zip": damaged })).toEqual({
      files: [{ path: "A.java", text: "a" }],
      data: [],
      notes: ["b.zip/B.java is damaged or cannot be read: its checksum is wrong."],
    });
  });

  it("cannot hide a large file behind a small stated size", async () => {
    const bomb = zip({ "A.java": " ".repeat(5e6) });
    bomb.writeUInt32LE(10, bomb.lastIndexOf("PK\x01\x02") + 24);
    expect((await sources({ "a.zip": bomb })).unreadable).toContain("too many bytes");
  });

  const nest = (depth) => (depth === 0 ? { "A.java": "a" } : { "a.zip": zip(nest(depth - 1)) });
  const many = (count, name, content) => ({
    "a.zip": zip(Object.fromEntries(Array.from({ length: count }, (_, n) => [n + name, content]))),
  });

  it("may be a starter's folder in a zip without compression, beside a classmate's", async () => {
    const files = { "check.mjs": `${MARK}\n${"x".repeat(900_000)}`, "A.java": "class A {}" };
    const names = Array.from({ length: 8 }, (_, index) => `s${index}/`);
    const stored = zip(Object.assign({}, ...names.map((name) => under(name, files))), { level: 0 });
    const handIns = await withDownload(
      join(folder({ "c.zip": stored }), "c.zip"),
      {},
      ({ students }) => Promise.all(students.map((each) => readHandIn(each, folder()))),
    );
    expect(handIns).toMatchObject(
      names.map(() => ({ sources: [{ path: "A.java" }], unopened: [] })),
    );
  });

  it("may nest three zips", async () => {
    expect((await sources(nest(3))).files).toEqual([
      { path: "a.zip/a.zip/a.zip/A.java", text: "a" },
    ]);
  });

  it.each([
    ["nested more than 3 deep", () => nest(4)],
    ["is larger than 2 MB", () => many(1, ".java", " ".repeat(2 ** 21 + 1))],
    ["sources are limited to 2000 files and 16 MB", () => many(9, ".java", " ".repeat(2 ** 21))],
    ["sources are limited to 2000 files and 16 MB", () => many(2001, ".java", "")],
    ["zips are limited to 100 files", () => many(100, ".zip", zip({}))],
  ])("is refused past a limit: %s", async (message, files) => {
    expect(await sources(files())).toMatchObject({
      files: [],
      unreadable: expect.stringContaining(message),
    });
  });
});
