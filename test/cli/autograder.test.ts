import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { cli, folder, run, under } from "../support/cli";
import { edited, model } from "../support/submissions";
import { describeWithJdk } from "../support/tools";

/** Gradescope's folders, under a scratch root. */
async function platform(submission, ...flags) {
  const cwd = folder({
    "rubric.json": '{"mole/whack": 8}',
    "rules.json": '{"mole": {"moles": 12}}',
  });
  const args = ["autograder", "mole", "--output", "a.zip", "--rubric", "rubric.json", ...flags];
  expect(await cli(args, { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('"Autograder Points" to 20.'),
  });
  const root = folder({
    ...under("source/", unzipSync(readFileSync(join(cwd, "a.zip")))),
    ...under("submission/", submission),
  });
  copyFileSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
  return root;
}

async function results(root, script = "run_autograder") {
  await run("bash", [join(root, script)]);
  return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
}

/** The scripts are for Gradescope's Ubuntu. */
const isLinux = process.platform === "linux";
const onLinuxWithJdk = isLinux ? describeWithJdk : describe.skip;

onLinuxWithJdk("run_autograder", () => {
  it("grades with the grader, rubric, rules and visibility in the zip", async () => {
    const submission = edited(
      "mole",
      ["have 50 attempts to whack 10", "have many attempts to whack the"],
      ["molesLeft < 10", "molesLeft < 12"],
    );
    const { score, tests } = await results(
      await platform(submission, "--rules", "rules.json", "--visibility", "after_due_date"),
    );
    expect(score).toBe(19);
    expect(tests.filter(({ status }) => status === "failed")).toMatchObject([
      { name: expect.stringContaining("mole/main-announces"), visibility: "after_due_date" },
    ]);
  });

  it.runIf(process.getuid?.() === 0)("does not run a student's code as root", async () => {
    const scoresUnlessRoot = edited("mole", [
      "score++;",
      'if (!System.getProperty("user.name").equals("root")) score++;',
    ]);
    expect((await results(await platform(scoresUnlessRoot))).score).toBe(20);
  });

  it("grades a submission without Java, also when run from the source folder", async () => {
    const { score, tests } = await results(
      await platform({ "essay.pdf": "%PDF" }),
      "source/run_autograder",
    );
    expect([score, tests[0].output]).toEqual([0, expect.stringContaining("essay.pdf")]);
  });

  it("writes results even if the grader cannot start", async () => {
    const root = await platform({ "A.java": "" });
    writeFileSync(join(root, "source/grader/course-games.mjs"), "process.abort()");
    expect(await results(root)).toMatchObject({
      score: 0,
      output: expect.stringContaining("not a grade"),
    });
  });
});

it.runIf(isLinux).each([true, false])(
  "setup.sh installs a JDK, and Node only if its checksum is right (%s)",
  async (isRight) => {
    const root = await platform({}, "--jdk", "21");
    // Stand-ins for the image's tools: its Node is too old, and its curl serves this folder.
    const stubs = {
      "apt-get": `echo "$@" >>"${root}/apt.log"`,
      javac: "true",
      node: "exit 1",
      uname: "echo x86_64",
      curl: `case "$*" in *SHASUMS256.txt) cat "${root}/sums" ;; *) cp "${root}/node.tar.gz" "$5" ;; esac`,
    };
    const tools = folder({
      "release/bin/node": "#!/bin/sh\n",
      ...Object.fromEntries(
        Object.entries(stubs).map(([name, line]) => [name, `#!/bin/sh\n${line}\n`]),
      ),
    });
    for (const name of [...Object.keys(stubs), "release/bin/node"]) {
      chmodSync(join(tools, name), 0o755);
    }
    await run("tar", ["-czf", join(root, "node.tar.gz"), "release"], { cwd: tools });
    const sum = createHash("sha256")
      .update(isRight ? readFileSync(join(root, "node.tar.gz")) : "")
      .digest("hex");
    writeFileSync(
      join(root, "sums"),
      `${sum}  node-v22-linux-x64.tar.gz\n${sum}  node-v22-linux-x64.tar.xz\n`,
    );

    const prefix = folder();
    const env = {
      NODE_PREFIX: prefix,
      TMPDIR: folder(),
      PATH: `${prefix}/bin:${tools}:/usr/bin:/bin`,
    };
    const { status } = await run("bash", [join(root, "source/setup.sh")], { env });
    expect([status === 0, existsSync(join(prefix, "bin/node"))]).toEqual([isRight, isRight]);
    expect(readFileSync(join(root, "apt.log"), "utf8")).toMatch(
      /install .*openjdk-21-jdk-headless/,
    );
  },
);

it.runIf(isLinux)("sets up and grades TypeScript without a JDK", async () => {
  const root = await platform(model("mole", ".ts"), "--language", "typescript");
  const tools = folder({ "apt-get": `#!/bin/sh\necho "$@"\n`, javac: "#!/bin/sh\nexit 1\n" });
  for (const name of ["apt-get", "javac"]) chmodSync(join(tools, name), 0o755);
  const env = { PATH: `${tools}:${process.env.PATH}` };
  const { status, stdout } = await run("bash", [join(root, "source/setup.sh")], { env });
  expect([status, stdout]).toEqual([0, expect.not.stringContaining("jdk")]);
  expect((await results(root)).score).toBe(20);
});
