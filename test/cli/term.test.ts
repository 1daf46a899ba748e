import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { BIN, cli, folder, run } from "../support/cli";
import { edited, editedTs } from "../support/submissions";
import { describeWithJdk } from "../support/tools";
import { zip } from "../support/zips";

const thisYear = edited("mole", ["(50, 10)", "(50, 8)"], ["nextInt(10)", "nextInt(8)"])[
  "WhackAMole.java"
];
const lastYear = edited("mole")["WhackAMole.java"];

const PLATFORMS = {
  Canvas: {
    files: ["ann_101_9001_WhackAMole.java", "bo_LATE_102_9002_WhackAMole.java"],
    gradebook: `\ufeffStudent,ID,Moles (5)\nPoints Possible,,100.00\nAnn,101,\nBo,102,\nCy,103,\n`,
    feedback: ["ann_101_9001_feedback.txt", "bo_102_9002_feedback.txt"],
  },
  Moodle: {
    files: [
      "Ann_101_assignsubmission_file/WhackAMole.java",
      "Bo_102_assignsubmission_file/WhackAMole.java",
    ],
    gradebook: `Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 101,Ann,Submitted,,100.00\nParticipant 102,Bo,Submitted,,100.00\nParticipant 103,Cy,No submission,,100.00\n`,
    feedback: [
      "Ann_101_assignsubmission_file_feedback.txt",
      "Bo_102_assignsubmission_file_feedback.txt",
    ],
  },
};

describeWithJdk("a term with changed rules", () => {
  it.each(Object.entries(PLATFORMS))(
    "goes from the handout to the gradebook on %s",
    async (_name, { files, gradebook, feedback }) => {
      const cwd = folder({
        "rules.json": '{"version": 1, "mole": {"gridDimension": 8}}',
        "class.zip": zip({ [files[0]]: thisYear, [files[1]]: lastYear }),
        "rubric.json": '{"mole/main-setup": 8}',
        "overrides.json":
          '{"students": {"102": {"mole/main-setup": {"points": 3, "comment": "Read the new handout."}}}}',
        "export.csv": gradebook,
      });
      const run = (line, options) => cli(line.split(" "), { cwd, ...options });
      const read = (file) => readFileSync(join(cwd, file));

      const [sample] = (await run("handout mole --rules rules.json")).stdout.match(
        /(?<=```text\n).*(?=```)/s,
      );
      expect((await run("check mole --rules rules.json", { input: sample })).status).toBe(0);

      await run(
        "grade mole --class class.zip --rules rules.json --no-rubric --no-sandbox --save results.json",
      );
      expect(JSON.parse(read("results.json"))).toMatchObject([
        { score: 13, files: ["WhackAMole.java"], rules: { mole: { gridDimension: 8 } } },
        { score: 12, notes: [expect.stringContaining("fits the usual numbers")] },
      ]);

      const regrade =
        "report results.json --rubric rubric.json --overrides overrides.json --gradebook export.csv";
      const noJava = { env: { PATH: "" } };
      expect(await run(`${regrade} --output filled.csv --feedback feedback.zip`, noJava)).toEqual({
        status: 0,
        stdout: "",
        stderr: expect.stringMatching(
          /^Bo .102.*\n.*not saved.*\nwarning: Cy .103. has no submission.\nGradebook: 2 filled.*\n.*Ann.*Bo.*\n.*export again.*\n$/i,
        ),
      });
      expect(`${read("filled.csv")}`).toMatch(/Ann,(101,)?100.00\n.*Bo,(102,)?75.00\n$/);
      const returned = unzipSync(read("feedback.zip"));
      expect(Object.keys(returned)).toEqual(feedback);
      expect(strFromU8(returned[feedback[1]])).toMatch(
        /^Score: 15 of 20.*scale: 75.00 of 100.00.*Read the new handout/s,
      );

      expect(await run(`${regrade} --output export.csv`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("also an input"),
      });
    },
  );
});

it("writes version-1 reports again, in any format and as feedback", async () => {
  const cwd = folder({ "old.json": readFileSync("test/fixtures/reports-v1.json") });
  const { stdout } = await cli(
    ["report", "old.json", "--format", "json", "--feedback", "out", "--include-unreviewed"],
    {
      cwd,
    },
  );
  expect(JSON.parse(stdout)).toEqual(JSON.parse(readFileSync(join(cwd, "old.json"))));
  expect(readFileSync(join(cwd, "out/Student_É_17.txt"), "utf8")).toContain("Mind the capital.");
  expect(
    (await cli(["report", "old.json", "--feedback", "f.zip", "--include-unreviewed"], { cwd }))
      .stderr,
  ).toContain("cannot match the feedback for: Student É (17), out.txt.");
});

it("saves a grading though nobody reads its output, and two gradings at once", async () => {
  const source = editedTs("mole")["WhackAMole.ts"];
  const cwd = folder({ "a/ann/mole.ts": source, "b/bo/mole.ts": source });
  const grade = (section) =>
    `"${process.execPath}" "${BIN}" grade mole --class ${section} --no-sandbox --save r.json 2>&1 | true`;
  await run("sh", ["-c", `${grade("a")} & ${grade("b")}; wait`], { cwd });
  expect(JSON.parse(readFileSync(join(cwd, "r.json")))).toMatchObject([
    { score: 13 },
    { score: 13 },
  ]);
});

it("shows the runs of the students who are named, and of no others", async () => {
  const [saved] = JSON.parse(readFileSync("test/fixtures/reports-v1.json"));
  const reports = ["1", "2", "3"].map((studentId) => {
    const evidence = { expected: "x", actual: "y", transcript: `run ${studentId}` };
    return { ...saved, studentId, checks: [{ ...saved.checks[1], evidence }] };
  });
  const cwd = folder({ "r.json": JSON.stringify(reports) });
  const run = (line) => cli(line.split(" "), { cwd });
  const { stdout } = await run("report r.json --student 3 --student 1 --student 3");
  expect(stdout.match(/run \d|Summary/g)).toEqual(["run 3", "run 1"]);
  expect(await run("report r.json --student 4")).toEqual({
    status: 2,
    stdout: "",
    stderr: 'error: --student names "4", but no student has that id or name.\n',
  });
});
