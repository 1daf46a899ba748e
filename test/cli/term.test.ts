import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { cli, folder } from "../support/cli";
import { edited, model } from "../support/submissions";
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

      await run("grade mole --class class.zip --rules rules.json --save results.json");
      expect(JSON.parse(read("results.json"))).toMatchObject([
        { score: 13, files: ["WhackAMole.java"], rules: { mole: { gridDimension: 8 } } },
        { score: 12, notes: [expect.stringContaining("fits the original handout")] },
      ]);

      const regrade =
        "report results.json --rubric rubric.json --overrides overrides.json --gradebook export.csv";
      const noJava = { env: { PATH: "" } };
      expect(await run(`${regrade} --output filled.csv --feedback feedback.zip`, noJava)).toEqual({
        status: 1,
        stdout: "",
        stderr:
          "warning: Cy (103) has no submission.\nGradebook: 2 filled, 0 changed, 0 left, 1 unmatched.\n",
      });
      expect(`${read("filled.csv")}`).toBe(gradebook("100.00", "75.00"));
      const returned = unzipSync(read("feedback.zip"));
      expect(Object.keys(returned)).toEqual(feedback);
      expect(strFromU8(returned[feedback[1]])).toMatch(/^Score: 15 of 20.*Read the new handout/s);

      expect(await run(`${regrade} --output export.csv`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("also an input"),
      });
    },
  );
});

it("writes version-1 reports again, in any format and as feedback", async () => {
  const cwd = folder({ "old.json": readFileSync("test/fixtures/reports-v1.json") });
  const { stdout } = await cli(["report", "old.json", "--format", "json", "--feedback", "out"], {
    cwd,
  });
  expect(JSON.parse(stdout)).toEqual(JSON.parse(readFileSync(join(cwd, "old.json"))));
  expect(readFileSync(join(cwd, "out/Student_É_17.txt"), "utf8")).toContain("Mind the capital.");
  expect((await cli(["report", "old.json", "--feedback", "f.zip"], { cwd })).stderr).toContain(
    "cannot match the feedback for: Student É (17), out.txt.",
  );
});

it("takes a Moodle class in groups from the zip to the worksheet, feedback included", async () => {
  const right = model("mole", ".ts")["WhackAMole.ts"];
  const worksheet = (a, b) =>
    `Identifier,"Full name",Status,Group,Grade,"Maximum Grade"\n${[
      ["101,Pat", "B", b],
      ["102,Quinn", "A", a],
      ["103,Rae", "B", b],
    ]
      .map(([who, team, mark]) => `Participant ${who},Submitted,"Team ${team}",${mark},13.000\n`)
      .join("")}`;
  const cwd = folder({
    "class.zip": zip({
      "Team A_101_assignsubmission_file/mole.ts": right,
      "Team B_102_assignsubmission_file/mole.ts": right.replace("this.score++", ""),
    }),
    "sheet.csv": worksheet("", ""),
  });
  const graded = await cli(
    "grade mole --class class.zip --save results.json --feedback back.zip".split(" "),
    { cwd },
  );
  expect(graded.stderr).toContain("If these are Moodle groups");
  const { stdout } = await cli(
    "report results.json --gradebook sheet.csv --feedback back.zip".split(" "),
    { cwd },
  );
  expect(stdout).toBe(worksheet("13.00", "12.00"));
  const returned = Object.entries(unzipSync(readFileSync(join(cwd, "back.zip"))));
  expect(
    returned.map(([name, bytes]) => `${name.split("_assign")[0]} ${strFromU8(bytes).slice(0, 9)}`),
  ).toEqual(["Pat_101 Score: 12", "Quinn_102 Score: 13", "Rae_103 Score: 12"]);
});
