import { mkdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { version } from "../../package.json";
import { RED_PLAY } from "../support/handout";
import { parseCsv } from "../support/parsers";
import { program, teachersFolder, UNDECIDED } from "../support/term";

const refused = (text) => ({ status: 2, stderr: expect.stringMatching(text) });
const ann = (passes, upload = 901, more = {}) => ({
  [`ann_101_${upload}_dice.js`]: program(passes, more),
});
const bo = (passes, upload = 902, more = {}) => ({
  [`bo_102_${upload}_dice.js`]: program(passes, more),
});
const inFolder = (passes) => ({ "ann/dice.js": program(passes) });
const RULES = JSON.stringify({ dice: { highFrom: 70 } });
const RUBRIC = JSON.stringify({ "dice/compiles": 3, "dice/fair": 0 });

describe("the saved results", () => {
  it("keep every student, and each earlier hand-in", async () => {
    const term = teachersFolder();
    await term.grade({ ...ann(6), ...bo(5) });
    expect(term.json()[0]).not.toHaveProperty("handIns");
    const { stderr, stdout } = await term.grade({
      ...bo(7, 903),
      "cy_103_904_dice.js": program(8),
    });
    expect(term.scores()).toEqual(["ann 6/8", "bo 7/8", "cy 8/8"]);
    expect(term.json()[1]).toMatchObject({
      resubmitted: true,
      handIns: [{ score: 5 }, { score: 7 }],
    });
    expect(stderr).toMatch(
      /points.\nbo .102.: 5.8 before, and 7.8 now.\nresults.json now holds 3 students/,
    );
    expect(stdout).not.toContain("ann");
    expect((await term.run("report results.json")).stdout).toMatch(/^ann.*6.8.*\nbo.*7.8.*\ncy/);
  });

  it.each([
    ["lower than that of hand-in 1, which has 7/8", [ann(7), ann(6, 905)]],
    ["lower than that of hand-in 1", [ann(7), ann(5, 905), ann(6, 906)]],
    ["upload is older than hand-in 1", [ann(5, 905), ann(7)]],
    ["repeats hand-in 1", [inFolder(7), inFolder(5), inFolder(7)]],
  ])("hold a student: %s", async (reason, downloads) => {
    const term = teachersFolder();
    for (const each of downloads) await term.grade(each);
    expect(term.json()).toMatchObject([
      { needsReview: true, doubts: [expect.stringContaining(reason)] },
    ]);
  });

  it("take an equal score, and pass over an upload that they have", async () => {
    const term = teachersFolder();
    for (const each of [ann(5), ann(5, 905), ann(7, 906), ann(5)]) await term.grade(each);
    expect(term.json()).toMatchObject([
      { score: 7, needsReview: false, upload: 906, handIns: { length: 3 } },
    ]);
  });

  it("get both of two gradings that run at once", async () => {
    const term = teachersFolder({ "a/ann/dice.js": program(8), "b/bo/dice.js": program(7) });
    await Promise.all(
      ["a/", "b/"].map((each) =>
        term.run(`grade dice --class ${each} --no-sandbox --save results.json`),
      ),
    );
    expect(term.scores().sort()).toEqual(["ann 8/8", "bo 7/8"]);
    expect(term.list()).toEqual(["a", "b", "results.json"]);
  });

  it("are not blocked by the lock of a command that was killed", async () => {
    const term = teachersFolder({ "results.json": "" });
    mkdirSync(term.at("results.json.lock"));
    utimesSync(term.at("results.json.lock"), 1, 1);
    await term.grade(ann(8));
    expect(term.scores()).toEqual(["ann 8/8"]);
  });

  it("lose no grade to an interrupted run, which a later one completes", async () => {
    const term = teachersFolder();
    const cy = { "cy_103_904_dice.js": program(4) };
    await term.grade(bo(5));
    const stopped = await term.grade(
      { ...ann(8), ...bo(0, 903, { error: "ENOSPC" }), ...cy },
      "--save results.json --feedback out/",
    );
    expect(stopped).toMatchObject(refused("1 of 3 submissions are graded"));
    expect(term.scores()).toEqual(["bo 5/8", "ann 8/8", "cy held"]);
    expect(term.list("out")).toEqual(["ann_101.txt"]);
    expect(await term.run("override results.json cy --accept")).toMatchObject(
      refused("no score to accept"),
    );
    await term.grade(cy);
    expect(term.json()[2]).toMatchObject({ score: 4, needsReview: false });
    expect(term.json()[2]).not.toHaveProperty("resubmitted");
  });

  it("hold a student whose score was given before their work was read", async () => {
    const term = teachersFolder();
    await term.grade({ ...ann(8), ...bo(0, 902, { error: "ENOSPC" }) });
    await term.run("override results.json bo --score 3");
    await term.grade({ "bo_102_902_essay.pdf": "" });
    expect(term.json()[1].doubts).toEqual([expect.stringContaining("a score of 3/8")]);
    await term.run("override results.json bo --clear");
    await term.run("report results.json --save copy.json");
    expect(await term.run("override copy.json bo --accept 1")).toMatchObject(
      refused("no score to accept"),
    );
  });

  it("go elsewhere, and say where, if they cannot be saved", async () => {
    const term = teachersFolder();
    const grade = term.grader.getMockImplementation();
    term.grader.mockImplementation((...args) => {
      term.write("results.json", "[damaged");
      return grade(...args);
    });
    const [, path] = /This grading is in (.*?results.json)/.exec((await term.grade(ann(8))).stderr);
    expect(JSON.parse(readFileSync(path))).toMatchObject([{ score: 8 }]);
    expect(term.read("results.json")).toBe("[damaged");
    rmSync(dirname(path), { recursive: true });
  });

  it.each([
    ["the id 101 would be both ann and cy", { "cy_101_905_dice.js": program(8) }],
    ["mix work from canvas and moodle", { "Bo_7_assignsubmission_file/dice.js": program(8) }],
    ["several submissions are called cy", { "cy/dice.js": program(8), "cy.zip": "" }],
  ])("refuse, before any grading: %s", async (message, download) => {
    const term = teachersFolder();
    await term.grade(ann(8));
    expect(await term.grade(download)).toMatchObject(refused(message));
    expect(term.grader).toHaveBeenCalledTimes(1);
  });
});

describe("work that is unchanged", () => {
  const rewrite = (term, change) =>
    term.write("results.json", term.read("results.json").replaceAll(...change));

  it("is not run again, also if it is undecided", async () => {
    const term = teachersFolder();
    await term.grade({ ...ann(6, 901, UNDECIDED), ...bo(5) });
    const first = term.read("results.json");
    expect((await term.grade({ ...ann(6, 901, UNDECIDED), ...bo(5) })).stderr).not.toContain(
      "before",
    );
    expect(term.grader).toHaveBeenCalledTimes(2);
    expect(term.read("results.json")).toBe(first);
  });

  it("is run again by another version, and keeps its decisions", async () => {
    const term = teachersFolder();
    await term.grade(ann(6));
    await term.run("override results.json ann --adjust -1");
    rewrite(term, [`"${version}"`, '"0.2.9"']);
    term.write("old.json", term.read("results.json"));
    const grade = term.grader.getMockImplementation();
    term.grader.mockImplementation((game, _work, settings) =>
      grade(game, { sources: [{ path: "dice.js", text: program(8) }] }, settings),
    );
    await term.grade(ann(6));
    expect(term.scores()).toEqual(["ann 7/8"]);
    await term.run("report old.json --save results.json");
    expect(term.scores()).toEqual(["ann 7/8"]);
  });

  it("is run again after the grader's own trouble, which never replaces its grade", async () => {
    const term = teachersFolder();
    const error = new RangeError("too deep");
    const fail = () => term.grader.mockRejectedValueOnce(error).mockRejectedValueOnce(error);
    fail();
    await term.grade(ann(6));
    expect(term.scores()).toEqual(["ann held"]);
    await term.grade(ann(6));
    expect(term.scores()).toEqual(["ann 6/8"]);
    rewrite(term, [`"${version}"`, '"0.2.9"']);
    fail();
    await term.grade(ann(6));
    expect(term.scores()).toEqual(["ann 6/8"]);
  });

  it.each([
    ["0.10.0", 3],
    [version, 3],
    ["0.2.9", 6],
  ])("as version %s graded it in a later file has %i points", async (other, score) => {
    const term = teachersFolder();
    await term.grade(ann(6));
    await term.grade(ann(3), "--save later.json");
    const { provenance } = term.json()[0];
    term.write("later.json", [
      { ...term.json("later.json")[0], provenance: { ...provenance, graderVersion: other } },
    ]);
    await term.run("report later.json --save results.json");
    expect(term.scores()).toEqual([`ann ${score}/8`]);
  });

  it("takes an older version's grade in place of none", async () => {
    const term = teachersFolder();
    await term.grade(ann(6), "--save old.json");
    term.write("old.json", term.read("old.json").replace(version, "0.2.9"));
    term.grader.mockRejectedValue(new RangeError("too deep"));
    await term.grade(ann(6));
    await term.run("report old.json --save results.json");
    expect(term.scores()).toEqual(["ann 6/8"]);
  });

  it("is told from other work by its sources, in a report of 0.2.0", async () => {
    const term = teachersFolder();
    await term.grade(inFolder(5));
    rewrite(term, ["workHash", "unknown"]);
    await term.grade(inFolder(4));
    expect(term.scores()).toEqual(["ann held"]);
  });

  it("is told from other work by all its files, but not by what a compiler left", async () => {
    const term = teachersFolder();
    const handIns = async (more) => {
      await term.grade({ ...inFolder(5), "ann/a.pdf": "one", "ann/data.txt": "1", ...more });
      return term.json()[0].handIns?.length ?? 1;
    };
    expect(await handIns({})).toBe(1);
    expect(await handIns({ "ann/Dice.class": "" })).toBe(1);
    expect(await handIns({ "ann/a.pdf": "two" })).toBe(2);
    expect(await handIns({ "ann/a.pdf": "two", "ann/data.txt": "2" })).toBe(3);
  });
});

describe("the rules and the points", () => {
  const GIVEN = "--rules rules.json --rubric rubric.json --save results.json";

  it("are those of the results, with no flags", async () => {
    const term = teachersFolder({ "rules.json": RULES, "rubric.json": RUBRIC });
    expect((await term.grade(ann(8), GIVEN)).stderr).toMatch(
      /Grading dice with .*"highFrom":70.*for 9 points/,
    );
    await term.grade(bo(1));
    expect(term.json()[1]).toMatchObject({
      score: 3,
      maxScore: 9,
      rules: { dice: { highFrom: 70 } },
    });
    expect((await term.grade(bo(8, 903), GIVEN)).status).toBe(0);
  });

  it.each([
    ["mole", "", "another game"],
    ["dice", "--no-rules", "flag for rules"],
    ["dice", "--no-rubric", "run report with --rubric and --save"],
  ])("are not changed by grade %s %s", async (game, flags, remedy) => {
    const term = teachersFolder({ "rules.json": RULES, "rubric.json": RUBRIC });
    await term.grade(ann(8), GIVEN);
    expect(await term.grade(bo(8), `--save results.json ${flags}`, game)).toMatchObject(
      refused(`holds dice with .* 9 points.*${remedy}`),
    );
  });

  it.each([
    ["rules", RULES],
    ["rubric", RUBRIC],
  ])("in a forgotten %s.json stop the first grading", async (name, text) => {
    const term = teachersFolder({ [`${name}.json`]: text });
    expect(await term.grade(ann(8), "")).toMatchObject(
      refused(`--${name} ${name}.json.*--no-${name}`),
    );
    expect((await term.grade(ann(8), `--no-${name}`)).stderr).toContain(
      "usual numbers, for 8 points",
    );
    expect((await term.run("grade dice download/ --no-sandbox")).status).toBe(0);
    expect((await term.run("grade dice download/ --no-sandbox --save one.json")).status).toBe(2);
  });

  it("of another game stop nothing", async () => {
    const term = teachersFolder({
      "rules.json": '{"mole": {"moles": 6}}',
      "rubric.json": '{"mole/whack": 2}',
    });
    expect((await term.grade(ann(8))).status).toBe(0);
  });

  it("may turn a check off, and on again", async () => {
    const term = teachersFolder({ "off.json": RUBRIC, "on.json": '{"dice/fair": 4}' });
    await term.grade(ann(7));
    await term.run("override results.json ann --check fair --points 0.5");
    await term.run("report results.json --rubric off.json --save results.json");
    expect(term.json()).toMatchObject([{ score: 9, maxScore: 9, checks: { length: 7 } }]);
    await term.run("report results.json --rubric on.json --save results.json");
    expect(term.scores()).toEqual(["ann 9/11"]);
    expect(term.json()[0].checks.at(-1)).toMatchObject({ id: "dice/fair", points: 2 });
  });

  it("keep the checks in their order, and hold nobody for one that is off", async () => {
    const term = teachersFolder({
      "off.json": '{"dice/compiles": 0, "dice/fair": 0}',
      "on.json": "{}",
    });
    await term.grade({ ...ann(7, 901, UNDECIDED), ...bo(0, 902, { blocked: true }) });
    const first = term.json();
    await term.run("report results.json --rubric off.json --save results.json");
    expect(term.scores()).toEqual(["ann 6/6", "bo 0/6"]);
    await term.run("report results.json --rubric on.json --save results.json");
    expect(term.json()).toEqual(first);
    expect(first[0]).not.toHaveProperty("uncounted");
  });

  it("of a transcript need only the checks that it showed", async () => {
    const term = teachersFolder({
      "out.txt": RED_PLAY,
      "a.json": '{"wheel/sort": 2, "wheel/play-total": 3}',
      "b.json": '{"wheel/to-string": 1}',
      "c.json": '{"wheel/to-string": 0}',
    });
    await term.run("check wheel out.txt --format json --output one.json");
    expect((await term.run("report one.json --rubric a.json")).stdout).toContain("4/4");
    expect(
      (await term.run("report one.json one.json --rubric c.json --save two.json")).status,
    ).toBe(0);
    expect((await term.run("report one.json two.json")).stdout).toContain("2/2");
    expect(await term.run("report one.json --rubric b.json")).toMatchObject(
      refused("needs wheel/to-string"),
    );
  });

  it("in a file that cannot be read stop the first grading too", async () => {
    expect(await teachersFolder({ "rules.json": "{" }).grade(ann(8))).toMatchObject(
      refused("line 1.*--no-rules"),
    );
  });

  it("cannot hide a failure that blocks a check that counts", async () => {
    const term = teachersFolder({ "off.json": '{"dice/compiles": 0}' });
    await term.grade(ann(0, 901, { blocked: true }), "--rubric off.json --save results.json");
    expect(term.json()[0].checks[0]).toMatchObject({ id: "dice/compiles", maxPoints: 0 });
    await term.grade(bo(6, 902, { blocked: true }), "--no-rubric --save other.json");
    term.write("off.json", { "dice/payout": 0, "dice/fair": 0 });
    await term.run("report other.json --rubric off.json --save other.json");
    expect(term.json("other.json")[0].checks).toHaveLength(6);
  });
});

describe("report", () => {
  async function twoFiles() {
    const term = teachersFolder();
    await term.grade({ ...ann(5), ...bo(5) }, "--save a.json");
    await term.grade(ann(7, 905), "--save b.json");
    return term;
  }

  it("adds files up, with their decisions, however often", async () => {
    const term = await twoFiles();
    await term.run("override b.json ann --adjust -1");
    for (const line of [
      "a.json b.json --save c.json",
      "a.json b.json --save c.json",
      "a.json --save c.json",
      "c.json b.json --save c.json",
    ]) {
      await term.run(`report ${line}`);
      expect(term.scores("c.json")).toEqual(["ann 6/8", "bo 5/8"]);
      expect(term.json("c.json")[0].decisions).toMatchObject([{ handIn: 2, after: 2 }]);
    }
    await term.run("report a.json b.json --save b.json");
    expect(term.scores("b.json")).toEqual(["ann 6/8", "bo 5/8"]);
  });

  it("knows the work of folders that it has added before", async () => {
    const term = teachersFolder();
    for (const passes of [5, 7]) await term.grade(inFolder(passes));
    for (const _ of ["once", "again"]) await term.run("report results.json --save copy.json");
    expect(term.json("copy.json")).toEqual(term.json());
  });

  it("refuses other points, unless one rubric is given for all", async () => {
    const term = await twoFiles();
    term.write("r.json", RUBRIC);
    await term.run("report b.json --rubric r.json --save b.json");
    expect(await term.run("report a.json --save b.json")).toMatchObject(refused("other points"));
    await term.run("report b.json --rubric r.json --save a.json");
    expect(term.scores("a.json")).toEqual(["ann 9/9", "bo 7/9"]);
  });

  it("says nothing of classmates with --student, but saves them", async () => {
    const term = await twoFiles();
    const { stdout, stderr } = await term.run("report a.json b.json --student bo --save c.json");
    expect(stdout + stderr).not.toContain("ann");
    expect(term.scores("c.json")).toEqual(["ann 7/8", "bo 5/8"]);
    expect((await term.run("report a.json b.json")).stderr).toMatch(
      /5.8 before, and 7.8 now.\n.*not saved/,
    );
  });

  it.each(["grade", "report"])("like %s gives no held score, unless asked to", async (command) => {
    const term = teachersFolder();
    const download = { ...ann(7, 901, UNDECIDED), ...bo(5) };
    await term.grade(download);
    const run = (flags) =>
      command === "grade"
        ? term.grade(download, `--save results.json ${flags}`)
        : term.run(`report results.json ${flags}`);
    const scores = ({ stdout }) => parseCsv(stdout).map(({ score }) => score);
    const held = await run("--format csv --feedback a/");
    expect([scores(held), term.list("a")]).toEqual([["", "5"], ["bo_102.txt"]]);
    expect(held.stderr).toContain("override results.json 101 --accept");
    const all = await run("--format csv --feedback b/ --include-unreviewed");
    expect([scores(all), term.list("b")]).toEqual([
      ["8", "5"],
      ["ann_101.txt", "bo_102.txt"],
    ]);
  });
});

describe("a file in an output's way", () => {
  it.each(["--output out.txt", "--feedback out.zip"])(
    "is renamed for %s, unless it is the same",
    async (flags) => {
      const name = flags.split(" ")[1];
      const term = teachersFolder({ [name]: "mine", [`${name}.1.bak`]: "older" });
      await term.grade(ann(8));
      expect((await term.run(`report results.json ${flags}`)).stderr).toBe(
        `The earlier ${name} is now ${name}.2.bak.\n`,
      );
      expect((await term.run(`report results.json ${flags}`)).stderr).toBe("");
      expect([1, 2].map((copy) => term.read(`${name}.${copy}.bak`))).toEqual(["older", "mine"]);
    },
  );

  it("is renamed though it has the same size, and when there is nothing to write", async () => {
    const term = teachersFolder({ "f.zip": "stale" });
    await term.grade(ann(7, 901, UNDECIDED), "--save results.json --output out.txt");
    const edited = term.read("out.txt").replace("8", "7");
    term.write("out.txt", edited);
    await term.run("report results.json --feedback f.zip");
    await term.grade(ann(7, 901, UNDECIDED), "--save results.json --output out.txt");
    expect([term.has("f.zip"), term.read("f.zip.1.bak"), term.read("out.txt.1.bak")]).toEqual([
      false,
      "stale",
      edited,
    ]);
  });

  it.each([
    ["--feedback notes/", "not empty"],
    ["--output results.json", "also an input"],
    ["--output o.json --overrides o.json", "also an input"],
    ["--output a.zip --feedback a.zip", "another output"],
    ["--output c.json --save c.json", "another output"],
    ["--save o.json", "must be an array"],
    ["--save none/r.json", "Cannot write none/r.json"],
    ["--rubric o.json --output o.json", "also an input"],
    ["--output a.txt --output b.txt", "given twice"],
  ])("stays, since %s is refused", async (flags, message) => {
    const term = teachersFolder({ "notes/ann_101.txt": "mine", "o.json": '{"students": {}}' });
    await term.grade(ann(8));
    expect(await term.run(`report results.json ${flags}`)).toMatchObject(refused(message));
    expect(term.list()).toEqual(["download", "notes", "o.json", "results.json"]);
  });
});

it("prints an output that cannot be written after all, and says so", async () => {
  const term = teachersFolder({ "out/keep.txt": "" });
  const grade = term.grader.getMockImplementation();
  term.grader.mockImplementation((...args) => {
    rmSync(term.at("out"), { recursive: true });
    return grade(...args);
  });
  expect(await term.grade(ann(8), "--output out/a.txt")).toMatchObject({
    ...refused("Cannot write out/a.txt.*went to stdout"),
    stdout: expect.stringContaining("8/8"),
  });
});

it("says when a zip is not written, or cannot be matched", async () => {
  const term = teachersFolder();
  expect((await term.grade(ann(7, 901, UNDECIDED), "--feedback f.zip")).stderr).toContain(
    "nothing to put in f.zip",
  );
  const { stderr, stdout } = await term.grade(inFolder(8), "--feedback f.zip --output -");
  expect([stderr, stdout]).toEqual([
    expect.stringContaining("cannot match the feedback for: ann."),
    expect.stringContaining("8/8"),
  ]);
});

describe("what earlier releases saved", () => {
  const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, "utf8");

  it.each(["", "--overrides o.json", "--save results.json"])(
    "by 0.1.0 opens whole with %j",
    async (flags) => {
      const term = teachersFolder({
        "results.json": fixture("results-v1"),
        "o.json": fixture("overrides-v1"),
      });
      const [a, b] = term.json();
      const { stdout } = await term.run(`report results.json --format json ${flags}`);
      // Team B's skips wait for a check that is overridden.
      expect(JSON.parse(stdout)).toMatchObject([
        { ...a, platform: "moodle", decisions: { length: 1 } },
        { ...b, needsReview: true },
      ]);
    },
  );

  it("by 0.2.0 opens whole, and goes on as the record", async () => {
    const term = teachersFolder({ "results.json": fixture("results-0.2.0") });
    const saved = term.json();
    const scores = term.scores();
    term.write("same.json", {});
    for (const flags of ["", "--rubric same.json"]) {
      await term.run(`report results.json --save results.json ${flags}`);
      expect(term.json()).toMatchObject(saved);
    }
    await term.grade({ ...ann(6), ...bo(8, 905), "di_104_904_dice.js": program(3) });
    expect(scores).toEqual(["ann 5/8", "bo 4/8", "cy held", "di held"]);
    expect(term.scores()).toEqual(["ann 5/8", "bo held", "cy held", "di 3/8"]);
    expect(term.json()[3]).not.toHaveProperty("handIns");
    await term.run("override results.json bo --accept 1");
    await term.run("override results.json ann --clear");
    expect(term.scores().slice(0, 2)).toEqual(["ann 6/8", "bo 4/8"]);
  });

  it("names a check that a rubric needs and that was not saved", async () => {
    const term = teachersFolder({ "old.json": fixture("reports-v1"), "r.json": "{}" });
    expect(await term.run("report old.json --rubric r.json")).toMatchObject(
      refused("needs dice/compiles, which was not saved for Student É"),
    );
  });
});
