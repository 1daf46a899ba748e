import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { cli, folder } from "../support/cli";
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
    gradebook: (a, b) =>
      `\ufeffStudent,ID,Moles (5)\nPoints Possible,,100.00\nAnn,101,${a}\nBo,102,${b}\nCy,103,\n`,
    feedback: ["ann_101_9001_feedback.txt", "bo_102_9002_feedback.txt"],
  },
  Moodle: {
    files: [
      "Ann_101_assignsubmission_file/WhackAMole.java",
      "Bo_102_assignsubmission_file/WhackAMole.java",
    ],
    gradebook: (a, b) =>
      `Identifier,Full name,Grade,Maximum Grade\nParticipant 101,Ann,${a},100.00\nParticipant 102,Bo,${b},100.00\nParticipant 103,Cy,,100.00\n`,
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
        "export.csv": gradebook("", ""),
      });
      const run = (line, options) => cli(line.split(" "), { cwd, ...options });
      const read = (file) => readFileSync(join(cwd, file));

      const [sample] = (await run("handout mole --rules rules.json")).stdout.match(
        /(?<=```text\n).*(?=```)/s,
      );
      expect((await run("check mole --rules rules.json", { input: sample })).status).toBe(0);

      await run("grade mole --class class.zip --rules rules.json --no-sandbox --save results.json");
      expect(JSON.parse(read("results.json"))).toMatchObject([
        { score: 13, files: ["WhackAMole.java"], rules: { mole: { gridDimension: 8 } } },
        { score: 12, notes: [expect.stringContaining("fits the usual numbers")] },
      ]);

      const regrade =
        "report results.json --rubric rubric.json --overrides overrides.json --gradebook export.csv";
      const noJava = { env: { PATH: "" } };
      expect(await run(`${regrade} --output filled.csv --feedback feedback.zip`, noJava)).toEqual({
        status: 1,
        stdout: "",
        stderr: expect.stringMatching(
          /^Override for Bo .102.*\nwarning: Cy .103. has no submission.\nGradebook: 2 filled.*\n$/i,
        ),
      });
      expect(`${read("filled.csv")}`).toBe(gradebook("100.00", "75.00").replace(/.*Cy.*\n/, ""));
      const returned = unzipSync(read("feedback.zip"));
      expect(Object.keys(returned)).toEqual(feedback);
      expect(strFromU8(returned[feedback[1]])).toMatch(
        /^Score: 15 of 20.*gradebook: 75.00 of 100.00.*Read the new handout/s,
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

it("opens the results and overrides that the first release saved, whole", async () => {
  const saved = JSON.parse(readFileSync("test/fixtures/results-v1.json"));
  // Team B's skips wait for a check that is overridden.
  const whole = saved.map((each) =>
    each.submission === "Team B" ? { ...each, needsReview: true } : each,
  );
  const args = ["report", "test/fixtures/results-v1.json", "--format", "json"];
  for (const more of [[], ["--overrides", "test/fixtures/overrides-v1.json"]]) {
    expect(JSON.parse((await cli([...args, ...more])).stdout)).toEqual(whole);
  }
});

const RIGHT = editedTs("mole")["WhackAMole.ts"];
const FAULTY = editedTs("mole", ["this.score++", ""])["WhackAMole.ts"];

it.each([
  {
    platform: "Canvas",
    names: ["ann", "bo", "cy"],
    file: (name, id) => `${name}_${id}_9${id}_WhackAMole.ts`,
    feedback: (name, id) => `${name}_${id}_9${id}_feedback.txt`,
    column: "Moles (5)",
    sheet: ([a, b, c]) =>
      `Student,ID,Moles (5)\nPoints Possible,,26.00\nAnn,101,${a}\nBo,102,${b}\nCy,103,${c}\n`,
  },
  {
    platform: "Moodle, in groups",
    names: ["Team A", "Bo amp; Di", "Team C"],
    file: (name, id) => `${name}_${id}_assignsubmission_file/WhackAMole.ts`,
    feedback: (name, id) => `${name}_${id}_assignsubmission_file_feedback.txt`,
    column: "Grade",
    sheet: ([a, b, c]) => `Identifier,Full name,Group,Grade,Maximum Grade,Grade can be changed
Participant 1,Ann,Team A,${a},26.00,Yes
Participant 2,Bo,Bo & Di,${b},26.00,Yes
Participant 3,Cy,Team C,${c},26.00,Yes
Participant 4,Di,Bo & Di,${b},26.00,Yes
`,
  },
])(
  "follows a class through a deadline, a dispute, a penalty and a resubmission on $platform",
  async ({ names, file, feedback, column, sheet }) => {
    const [ann, bo, cy] = names.map((name, index) => ({
      file: file(name, 101 + index),
      feedback: feedback(name, 101 + index),
    }));
    const dispute = { "mole/whack": { points: 0.5, comment: "Only the score is off." } };
    const penalty = { adjustment: { points: -2, comment: "No comments." } };
    const cwd = folder({
      "deadline.zip": zip({ [ann.file]: RIGHT, [bo.file]: FAULTY }),
      "later.zip": zip({ [bo.file]: RIGHT, [cy.file]: RIGHT }),
      "dispute.json": JSON.stringify({ students: { 102: dispute } }),
      "both.json": JSON.stringify({ students: { 102: dispute, 103: penalty } }),
    });
    const run = (line) => cli(line.split(" "), { cwd });
    const read = (name) => readFileSync(join(cwd, name));
    /** Fills a gradebook that has these marks, and gives what would be uploaded. */
    const upload = async (marks, line) => {
      writeFileSync(join(cwd, "export.csv"), sheet(marks));
      const { stderr } = await run(
        `report ${line} --gradebook export.csv --output up.csv --feedback back.zip`,
      );
      const files = Object.entries(unzipSync(read("back.zip")));
      const returned = Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
      return { stderr, gradebook: `${read("up.csv")}`, returned };
    };
    const like = (pattern) => expect.stringMatching(pattern);
    /** The rows that have a mark. */
    const only = (marks) => sheet(marks).replace(/.*undefined.*\n/g, "");

    await run("grade mole --class deadline.zip --no-sandbox --save first.json");
    expect(await upload(["", "", ""], "first.json")).toEqual({
      stderr: like(/Cy .* has no submission/),
      gradebook: only(["26.00", "24.00"]),
      returned: {
        [ann.feedback]: like(/^Score: 13 of 13/),
        [bo.feedback]: like(/^Score: 12 of 13/),
      },
    });

    const disputed = await upload(
      ["26", "24", ""],
      "first.json --overrides dispute.json --student 102",
    );
    expect(disputed).toEqual({
      stderr: expect.not.stringMatching(/Ann|Cy/),
      gradebook: only([undefined, "25.00"]),
      returned: { [bo.feedback]: like(/^Score: 12.5 of 13.*Only the score is off/s) },
    });
    expect(disputed.stderr.trimEnd().split("\n").at(-1)).toContain(`in the column "${column}"`);

    await run("grade mole --class later.zip --no-sandbox --save later.json");
    const later = "first.json later.json --overrides both.json --student 102 --student 103";
    expect(await upload(["26", "25", ""], later)).toEqual({
      stderr: like(/is held, and keeps 25.*work that was since replaced/s),
      gradebook: only([undefined, undefined, "22.00"]),
      returned: { [cy.feedback]: like(/^Score: 11 of 13.*took off 2 points.\s+No comments/s) },
    });
  },
);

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
    stderr: 'error: --student names "4", but no student has that id or name. Did you mean "1"?\n',
  });
});
