import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
} from "node:fs";
import { join, relative, resolve } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { version } from "../../package.json";
import { BIN, cli, folder, start, under } from "../support/cli";
import { parseCsv } from "../support/parsers";
import { edited, editedTs, model } from "../support/submissions";
import { describeWithJdk, hasSandbox, jdk } from "../support/tools";
import { zip } from "../support/zips";

const MOLE = model("mole")["WhackAMole.java"];
const EARLIER = "Score: 1 of 13\n";
const mole = (...edits) => edited("mole", ...edits)["WhackAMole.java"];
const failedIds = (report) =>
  report.checks.filter(({ status }) => status === "failed").map(({ id }) => id);

/** A process that was killed may linger as a zombie, which has no command line. */
const isRunning = (pid) =>
  existsSync(`/proc/${pid}/cmdline`) && readFileSync(`/proc/${pid}/cmdline`).length > 0;

it.each([
  ["No Java was found", undefined],
  ["only a JRE", "21.0.1"],
  ["Java 1.8.0_292, which is too old", "1.8.0_292"],
])("says how to get a JDK: %s", async (message, javaVersion) => {
  const root = folder({
    "A.java": "",
    "bin/java": `#!/bin/sh\necho "java.home = $JAVA_HOME\njava.version = ${javaVersion}" >&2`,
  });
  chmodSync(join(root, "bin/java"), 0o755);
  const env = { PATH: "", JAVA_HOME: javaVersion && root };
  const { status, stderr } = await cli(["grade", "dice", "A.java"], { cwd: root, env });
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(stderr).toContain("apt-get install openjdk");
});

it("without a JDK, gives Java a row for review, unless nothing can be graded", async () => {
  const cwd = folder({
    "class/ann/WhackAMole.java": MOLE,
    "class/bo/essay.pdf": "",
  });
  const args = "grade mole --class class --format json --feedback out --no-sandbox".split(" ");
  const grade = () => cli(args, { cwd, env: { PATH: "" } });
  const feedback = () => readFileSync(join(cwd, "out/ann.txt"), "utf8");
  expect(await grade()).toMatchObject({ status: 2, stderr: expect.stringContaining("No Java") });

  cpSync("examples/mole/WhackAMole.ts", join(cwd, "class/cy/WhackAMole.ts"));
  const { status, stdout, stderr } = await grade();
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Java were not graded.*adoptium/s)]);
  expect(JSON.parse(stdout)).toMatchObject([
    { submission: "ann", score: 0, needsReview: true },
    { submission: "bo", score: 0, needsReview: true },
    { submission: "cy", score: 13, needsReview: false },
  ]);
  expect(readdirSync(join(cwd, "out"))).toEqual(["cy.txt"]);
  rmSync(join(cwd, "out"), { recursive: true });
  await cli([...args, "--include-unreviewed"], { cwd, env: { PATH: "" } });
  expect(feedback()).toContain("has no JDK, so this is not a grade");
});

it("says in its help that student code has the grader's permissions", async () => {
  expect((await cli(["grade", "--help"])).stdout).toContain("runs with your own permissions");
});

describe("without a sandbox", () => {
  const grade = (line) => {
    const cwd = folder({ ...under("class/a/", model("mole", ".ts")), "class/b/b.pdf": "" });
    return cli(`grade mole ${line}`.split(" "), { cwd, env: { PATH: "" } });
  };

  it.each(["--class class", "class/a class/b"])("refuses %s until --no-sandbox", async (line) => {
    expect(await grade(line)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/bubblewrap.*read, change and send.*--no-sandbox/s),
    });
    expect((await grade(`${line} --no-sandbox`)).status).toBe(1);
  });

  it("grades one submission, and says that it has the teacher's permissions", async () => {
    expect(await grade("class/a")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("with your own permissions"),
    });
  });
});

it("shows a class one line a student, and finds copies by the files that are not the starter's", async () => {
  const { "Runner.ts": runner, ...wheel } = model("wheel", ".ts");
  const cwd = folder({
    ...under("class/ann/", { ...wheel, "Runner.ts": runner }),
    ...under("class/bo/", { ...wheel, "Slice.ts": wheel["Slice.ts"].replaceAll("\n", "\r\n") }),
    ...under("class/cy/", editedTs("wheel", ["Total prize", "Total Prize"])),
    "class/dee/lab.rar": "",
  });
  const args = ["grade", "wheel", "--class", "class", "--no-sandbox", "--save", "my lab.json"];
  expect((await cli(args, { cwd })).stdout.split("\n")).toEqual([
    "ann      8/8",
    "bo       8/8",
    "cy       7/8  play-wording",
    "dee      0/8  held  compiles",
    "",
    "Summary: 4 submissions, 2 passed",
    "Scores: lowest 88%, median 100%, highest 100%",
    "Most often failed:",
    "  wheel/play-wording: 1",
    "  wheel/compiles: 1",
    "Identical work:",
    "  ann, bo",
    "Held for review, with no mark and no feedback:",
    expect.stringMatching(/^ {2}dee, 0.8: .*lab.rar/),
    expect.stringContaining("paste its line"),
    '  npx course-games override "my lab.json" dee --accept',
    expect.stringMatching(/^Next/),
    '  npx course-games report "my lab.json" --student NAME',
    expect.stringContaining("--gradebook"),
    "",
  ]);
});

describeWithJdk("course-games grade", () => {
  it.each(["dice", "wheel", "mole"])(
    "gives the model %s full marks, whatever the grader's locale",
    async (game) => {
      const env = {
        ...process.env,
        LC_ALL: "de_DE.UTF-8",
        JAVA_TOOL_OPTIONS: "-Duser.language=de",
      };
      const { status, stdout } = await cli(
        ["grade", game, join("examples", game), "--format", "json"],
        { env },
      );
      const [report] = JSON.parse(stdout);
      expect(report).toMatchObject({ score: report.checks.length, needsReview: false, notes: [] });
      expect(report.provenance).toEqual({
        graderVersion: version,
        jdk: jdk.version,
        sourceHash: expect.stringMatching(/^sha256:[0-9a-f]{64}$/),
        contentHash: expect.stringMatching(/^sha256:[0-9a-f]{64}$/),
        workHash: expect.stringMatching(/^sha256:[0-9a-f]{64}$/),
        sandbox: hasSandbox,
      });
      expect(status).toBe(0);
    },
  );

  it("grades each argument, changes no file and leaves nothing behind", async () => {
    const windows = Buffer.from(`// \x93Whack\x94\r\n${MOLE.replaceAll("\n", "\r\n")}`, "latin1");
    const litter = mole([
      "String[] args) {",
      'String[] args) throws Exception { new java.io.File("litter").createNewFile(); java.io.File.createTempFile("litter", "");',
    ]);
    const cwd = folder({
      "a/Whack a mole.java": windows,
      "-b/notes.txt": "",
      "c/WhackAMole.java": litter,
    });
    const [before, scratch] = [readdirSync(cwd, { recursive: true }), join(folder(), "a:b")];
    mkdirSync(scratch);
    const args = [
      "grade",
      "mole",
      "--format",
      "json",
      "--no-sandbox",
      "--",
      "a/Whack a mole.java",
      "-b",
      folder(),
      "c",
    ];
    const { status, stdout, stderr } = await cli(args, {
      cwd,
      env: { ...process.env, TMPDIR: relative(cwd, scratch) },
    });

    const reports = JSON.parse(stdout);
    expect(reports.map((report) => report.submission)).toEqual(args.slice(-4));
    expect(reports.map(failedIds)).toEqual([[], ["mole/compiles"], ["mole/compiles"], []]);
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: "Grading mole with the usual numbers, for 13 points.\n",
    });
    expect(readdirSync(cwd, { recursive: true })).toEqual(before);
    expect(readFileSync(join(cwd, "a/Whack a mole.java"))).toEqual(windows);
    expect(readdirSync(scratch)).toEqual([]);
  });

  it("gives each student of a Canvas download a row and a feedback file", async () => {
    const cwd = folder({
      "class.zip": zip({
        "ann_1_10_WhackAMole.java": mole(["score++;", ""]),
        "ann_1_11_WhackAMole-1.java": MOLE,
        "ann_LATE_2_12_work.zip": zip({ "src/WhackAMole.java": mole(["score++;", ""]) }),
        "=cmd_3_13_essay.pdf": "%PDF",
        "stray.txt": "",
        "hang_4_14_WhackAMole.java": mole([
          "Random random =",
          "while (args != null) System.out.println(args); Random random =",
        ]),
      }),
    });
    const flags = [
      "--format",
      "csv",
      "--output",
      "scores.csv",
      "--feedback",
      "out/feedback",
      "--jobs",
      "2",
      "--no-sandbox",
    ];
    expect(await cli(["grade", "mole", "--class", "class.zip", ...flags], { cwd })).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(
        /^Read the layout canvas: 4 students.\nwarning: stray.txt .*\nGrading mole.*\nHeld.*\n {2}=cmd .*essay.pdf.*\n3 of 4 submissions failed a check. See scores.csv.\n$/,
      ),
    });
    const rows = parseCsv(readFileSync(join(cwd, "scores.csv")));
    expect(rows.map(({ name, id, score, late }) => `${name} ${id} ${score} ${late}`)).toEqual([
      "'=cmd 3  false",
      "ann 1 13 false",
      "ann 2 12 true",
      "hang 4 7 false",
    ]);
    expect(readdirSync(join(cwd, "out/feedback"))).toEqual([
      "ann_1.txt",
      "ann_2.txt",
      "hang_4.txt",
    ]);
    expect(readFileSync(join(cwd, "out/feedback/ann_2.txt"), "utf8").match(/^\S.*/gm)).toEqual([
      "Score: 12 of 13",
      "Whack-a-mole, ann (2), handed in late",
      "What to fix",
      "What works",
    ]);
  });

  it("on Ctrl-C saves the finished reports, and leaves no process or file", async () => {
    const [marks, scratch] = [folder(), folder()];
    const mark = (pid) => `new java.io.File("${marks}/" + ${pid}).createNewFile();`;
    const stuck = mole([
      "String[] args) {",
      `String[] args) throws Exception { Process child = new ProcessBuilder("/bin/sleep", "100").start();
      ${mark("child.pid()")} ${mark("ProcessHandle.current().pid()")} child.waitFor();`,
    ]);
    const cwd = folder({
      "class/a/WhackAMole.java": MOLE,
      "class/b/WhackAMole.java": stuck,
      "class/c/WhackAMole.java": stuck,
      "saved.json": "[]",
    });
    const args = [
      BIN,
      "grade",
      "mole",
      "--class",
      "class",
      "--jobs",
      "1",
      "--format",
      "json",
      "--feedback",
      "feedback",
      "--save",
      "saved.json",
      "--no-sandbox",
    ];
    const { child, done } = start(process.execPath, args, {
      cwd,
      env: { ...process.env, TMPDIR: scratch },
    });
    await vi.waitUntil(() => readdirSync(marks).length >= 2, { timeout: 120_000 });
    child.kill("SIGINT");

    const { status, stdout, stderr } = await done;
    expect(JSON.parse(stdout)).toMatchObject([
      { submission: "a", passed: true },
      { submission: "b", needsReview: true },
      { submission: "c", needsReview: true },
    ]);
    expect([status, stderr]).toEqual([
      130,
      expect.stringContaining("1 of 3 submissions are graded"),
    ]);
    expect(readdirSync(join(cwd, "feedback"))).toEqual(["a.txt"]);
    expect(readFileSync(join(cwd, "saved.json"), "utf8")).toBe(stdout);
    expect(readdirSync(scratch)).toEqual([]);
    await vi.waitUntil(() => !readdirSync(marks).some(isRunning), { timeout: 30_000 });
  });

  it("shows a blocking failure that the rubric turned off", async () => {
    const cwd = folder({
      "a/DiceGame.java": "class DiceGame { void main( }",
      "rubric.json": '{"dice/compiles": 0}',
    });
    const { status, stdout } = await cli(["grade", "dice", "a", "--rubric", "rubric.json"], {
      cwd,
    });
    expect(stdout).toMatch(
      /^a: dice failed, 0\/7\n {2}FAIL dice\/compiles.*\(0\/0\)\n +Fix the compiler error/,
    );
    expect(status).toBe(1);
  });

  it("ends with status 2 and Java's own words if Java fails to start", async () => {
    const root = folder({
      "bin/javac": "",
      "bin/java": `#!/bin/sh\ncase "$*" in *-version) echo "java.home = $JAVA_HOME\njava.version = 17" >&2 ;; *) echo "No space left on device" >&2; exit 1 ;; esac`,
      "A.java": MOLE,
      "scores.csv": EARLIER,
    });
    chmodSync(join(root, "bin/java"), 0o755);
    const env = { JAVA_HOME: root, PATH: "" };
    const { status, stderr } = await cli(["grade", "mole", "A.java", "--output", "scores.csv"], {
      cwd: root,
      env,
    });
    expect(stderr).toMatch(
      /^warning: This code runs with your own permissions[^\n]*\nerror: Java failed to start.*No space left/s,
    );
    expect([status, readFileSync(join(root, "scores.csv"), "utf8")]).toEqual([2, EARLIER]);
    expect(await cli(["grade", "mole", "A.java", "--sandbox"], { cwd: root, env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--sandbox was asked for, but "),
    });
  });

  it.each([
    [["a", "--layout", "canvas"], "--layout goes with --class"],
    [["a", "--output", "x", "--save", "./x"], "another output"],
    [["absent"], "Cannot read absent: no such file or folder."],
    [[], "Name either"],
    [["a", "--class", "."], "Name either"],
    [["a", "--jobs", "0"], "from 1 to 256"],
    [["a", "a", "--format", "gradescope"], "holds one submission"],
    [["a", "--output", "absent/out.csv"], "Cannot write absent/out.csv"],
    [["a", "--output", "a"], "Cannot write a"],
    [["a", "--feedback", resolve("LICENSE")], "a file is in the way"],
  ])("refuses %j before it grades", async (args, message) => {
    const cwd = folder({ "a/WhackAMole.java": MOLE });
    expect(await cli(["grade", "mole", ...args], { cwd })).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describeWithJdk("two languages", () => {
  it("finds each student's from the files, and lets --language decide where there are both", async () => {
    const cwd = folder({
      ...under("class/ann/", model("mole")),
      ...under("class/bo/", model("mole", ".ts")),
      ...under("class/cy/", { ...model("mole"), ...model("mole", ".ts") }),
    });
    const graded = async (...flags) =>
      JSON.parse(
        (
          await cli(
            ["grade", "mole", "--class", "class", "--format", "json", "--no-sandbox", ...flags],
            { cwd },
          )
        ).stdout,
      ).map(
        ({ score, files, provenance }) => `${score} ${files} ${provenance.node ? "Node" : "JDK"}`,
      );
    const [java, script] = ["13 WhackAMole.java JDK", "13 WhackAMole.ts Node"];
    expect(await graded()).toEqual([java, script, java]);
    expect(await graded("--language", "typescript")).toEqual([java, script, script]);
  });
});
