import { describe, expect, it } from "vitest";
import { formatReports } from "../../src/grading/index";
import { parseCsv, parseXml } from "../support/parsers";
import { program, teachersFolder, UNDECIDED } from "../support/term";

const refused = (text) => ({ status: 2, stderr: expect.stringMatching(text) });

/** Zoë's term. A number is a hand-in that passes so many checks, and a text the flags of a decision. */
async function termOf(...events) {
  const term = teachersFolder();
  let upload = 900;
  term.decide = (flags) => term.run(`override results.json 101 ${flags}`);
  term.overrides = (students, flags = "--save results.json") => {
    term.write("o.json", { version: 1, students });
    return term.run(`report results.json --overrides o.json ${flags}`);
  };
  term.feedback = async () => {
    await term.run("report results.json --feedback f.zip");
    return Object.values(term.unzip("f.zip"))[0];
  };
  term.standing = () => term.scores()[0].replace("Zoë ", "");
  for (const event of events) {
    if (typeof event === "string") expect(await term.decide(event)).toMatchObject({ status: 0 });
    else await term.grade({ [`Zoë_101_${++upload}_dice.js`]: program(...[event].flat()) });
  }
  return term;
}

const DOUBTFUL = [5, UNDECIDED];
const MAYBE_OURS = [5, { last: { needsReview: true } }];

describe("override", () => {
  it.each([
    ["6.5/8", [5, "--score 6.5"]],
    ["8/8", [5, "--score full"]],
    ["0/8", [5, "--score 0"]],
    ["5.5/8", [5, "--check fair --points 0.5"]],
    ["6/8", [5, "--check fair --points 0", "--check dice/fair --points full"]],
    ["3/8", [5, "--adjust -2"]],
    ["4/8", [5, "--adjust -2", "--adjust -1"]],
    ["3/8", [5, "--adjust -2", "--comment Thanks"]],
    ["0/8", [5, "--adjust -9"]],
    ["8/8", [5, "--adjust 9"]],
    ["7/8", [5, "--adjust -2", "--score 7"]],
    ["5/8", [5, "--score 7", "--adjust -2"]],
    ["0/8", [5, "--score 1", "--adjust -2"]],
    ["5/8", [5, "--score 7", "--adjust -2", "--clear"]],
    ["4/8", [5, "--score 7", "--clear", "--adjust -1"]],
    ["held", [DOUBTFUL, "--adjust -1"]],
    ["6/8", [DOUBTFUL, "--accept"]],
    ["5/8", [MAYBE_OURS, "--accept 1"]],
    ["5/8", [DOUBTFUL, "--check fair --points 0"]],
    ["5/8", [DOUBTFUL, "--adjust -1", "--score 2", "--accept"]],
    ["held", [DOUBTFUL, "--accept", "--clear"]],
    ["held", [[0, { blocked: true }], "--check compiles --points full"]],
    ["1/8", [[0, { blocked: true }], "--check compiles --points full", "--accept"]],
    ["held", [0, "--score 0", 8]],
    ["held", [5, "--adjust -2", 8]],
    ["held", [5, "--comment Thanks", 8]],
    ["held", [5, "--adjust -2", 8, "--adjust -2"]],
    ["8/8", [5, "--adjust -2", "--clear", 8]],
    ["8/8", [5, "--adjust -2", 8, "--accept"]],
    ["7/8", [5, "--adjust -2", 8, "--adjust -1", "--accept"]],
    ["7/8", [5, "--adjust -2", 8, "--score 7"]],
    ["3/8", [5, "--adjust -2", 8, "--accept 1"]],
    ["6/8", [5, "--score 6", 8, "--accept 1"]],
    ["4/8", [5, "--adjust -2", 8, "--accept 1", "--adjust -1"]],
    ["8/8", [5, "--adjust -2", 8, "--accept 1", "--accept"]],
    ["held", [5, "--adjust -2", 8, "--accept 1", "--clear"]],
    ["held", [7, 5, "--accept 1", 8]],
    ["5/8", [7, 5, "--accept"]],
  ])("gives %s after %j", async (standing, events) => {
    expect((await termOf(...events)).standing()).toBe(standing);
  });

  it("prints the score before and after, and shows both hand-ins of a held student", async () => {
    const term = await termOf(
      2,
      "--check fair --points 1",
      "--clear",
      '--score 0 --comment "Please resubmit."',
      8,
    );
    const { stdout } = await term.run("report results.json --student zoe");
    expect(stdout.replace(/\d{4}-\d\d-\d\d/g, "DATE")).toContain(`
Hand-in 1: 2/8 from the grader, 0/8 with your decisions, dice.js
  Decided on DATE, and taken back: 1/1 for dice/fair.
  Decided on DATE: a score of 0/8 ("Please resubmit.").
Hand-in 2, which counts: 8/8 from the grader, dice.js
`);
    expect(stdout).toContain("This is hand-in 2. For hand-in 1, you decided: a score of 0/8");
    const [command] = stdout.match(/override results.json 101.*/);
    expect((await term.run(command)).stdout).toMatch(/^Zoë .101.: 8.8 .held. before, and 8.8 now/);
    expect(await term.feedback()).not.toMatch(/resubmit|review/);
  });

  it.each([
    ["", "Give a decision"],
    ["--score 9", 'score of Zoë .101. must be a number from 0 to 8, or "full"'],
    ["--score -1", "from 0 to 8"],
    ["--score 1,5", "with a point"],
    ["--adjust full", "must be a number from -"],
    ["--check fair --points 2", "dice/fair of Zoë .101. must be a number from 0 to 1"],
    ["--check fair", "go together"],
    ["--score 1 --points 1", "go together"],
    ["--check fare --points 1", 'must be "dice/compiles" or'],
    ["--score 1 --accept", "cannot be used with"],
    ["--accept 2", "no hand-in 2"],
    ["--accept 0", "no hand-in 0"],
  ])("refuses %j, and changes nothing", async (flags, message) => {
    const term = await termOf(5);
    const before = term.read("results.json");
    expect(await term.decide(flags)).toMatchObject(refused(message));
    expect(term.read("results.json")).toBe(before);
  });

  it.each([
    ["Ann Lea", ' Did you mean "Ann Lee"?'],
    ["Fox, Fay", ""],
    ["Team 2", ""],
    ["7", ""],
  ])("suggests for %j only a name that is close", async (name, guess) => {
    const term = teachersFolder();
    await term.grade({ "Ann Lee/dice.js": program(8), "Team 1/dice.js": program(8) });
    expect((await term.run(`override results.json "${name}" --accept`)).stderr).toBe(
      `The command names "${name}", but no student has that id or name.${guess}\n`,
    );
  });

  it("refuses a name that two students have", async () => {
    const term = teachersFolder();
    await term.grade({ "ann_101_901_dice.js": program(8), "ann_102_902_dice.js": program(8) });
    expect(await term.run("override results.json ann --accept")).toMatchObject(
      refused("fits both"),
    );
  });

  it.each([
    ["--score 6", "15/20"],
    ["--score full", "20/20"],
    ["--adjust -2", "12/20"],
    ["--check compiles --points 0.5", "10.5/20"],
  ])("%s keeps its share under another rubric", async (flags, standing) => {
    const term = await termOf(5, flags);
    term.write("r.json", { "dice/compiles": 13 });
    await term.run("report results.json --rubric r.json --save results.json");
    expect(term.standing()).toBe(standing);
  });
});

describe("a decision is shown", () => {
  it("on a check, with the grader's own verdict", async () => {
    const term = await termOf(
      6,
      '--check payout --points 0.5 --comment "Close."',
      "--check fair --points 1",
    );
    expect(formatReports(term.json(), "text")).toContain(`(0.5/1)
       Your teacher changed this; the grader had it as failed (0).
       Close.
       Fix this.
  ok   dice/fair`);
    expect(JSON.parse(formatReports(term.json(), "gradescope")).tests.slice(6)).toMatchObject([
      { score: 0.5, status: "failed" },
      { score: 1, status: "passed" },
    ]);
  });

  it("on the whole score, without the grader's doubts or a promise of more points", async () => {
    const term = await termOf(
      [1, { blocked: true, ...UNDECIDED }],
      "--adjust -2",
      '--score 7 --comment "By hand."',
    );
    expect(await term.feedback()).toMatch(/^Score: 7 of 8\n.*By hand.*Fix this/s);
    expect(await term.feedback()).not.toMatch(/took off|review|Too few runs|more point/);
    await term.decide("--score full");
    expect(await term.feedback()).not.toContain("What to fix");
  });

  it.each([[DOUBTFUL], [MAYBE_OURS]])("as final once %j is accepted", async (work) => {
    const term = await termOf(work, '--accept --comment "Seen."');
    expect(await term.feedback()).toMatch(/^Score: \d of 8\n.*Seen/s);
    expect(await term.feedback()).not.toMatch(/review|Too few runs/);
    expect(term.json()[0].checks[5]).toMatchObject({ status: "failed", message: "Fix this." });
  });

  it("in the student's history, in words", async () => {
    const term = await termOf(
      [0, { blocked: true, ...UNDECIDED }],
      "--adjust 1",
      "--check compiles --points 1",
    );
    expect((await term.decide("--comment Hi")).stdout).toMatch(
      /an adjustment of 1.*a comment .."?Hi.*dice.compiles is overridden.* dice.fair: Too few runs/s,
    );
    await term.decide("--accept");
    expect((await term.decide("--accept 1")).stdout).toMatch(
      /own score is final.*the one that counts/s,
    );
  });

  it("as text in every format, and apart from what to fix", async () => {
    const comment = "=Late, <b>twice</b>.";
    const term = await termOf(5, `--adjust -0.5 --comment "${comment}"`, "--comment Thanks");
    const told = `Your teacher took off 0.5 points.\n${comment}\nThanks`;
    const format = (name) => formatReports(term.json(), name);
    expect(await term.feedback()).toContain(
      `From your teacher\n  ${told.replaceAll("\n", "\n  ")}\n\nWhat to fix`,
    );
    expect(parseXml(format("junit")).at(-1).text).toContain(told);
    expect(JSON.parse(format("gradescope")).output).toContain(told);
    expect(parseCsv(format("csv"))).toMatchObject([
      { score: "4.5", adjustment: "-0.5", "adjustment comment": `'${comment}\nThanks` },
    ]);
  });
});

describe("a file of overrides", () => {
  it.each([
    ["5.5/8", { "dice/fair": { points: 0.5 } }],
    ["4/8", { "dice/fair": { points: "full" }, adjustment: { points: -2 } }],
    ["5/8", { adjustment: { comment: "Hi" } }],
    ["7/8", { score: { points: 7 }, adjustment: { points: -2 } }],
  ])("gives %s for %j, which counts once and stays", async (standing, changes) => {
    const term = await termOf(5);
    await term.overrides({ [" zoe ".normalize("NFD")]: changes });
    const once = term.read("results.json");
    await term.overrides({ 101: changes });
    await term.run("report results.json --save results.json");
    expect([term.standing(), term.read("results.json")]).toEqual([standing, once]);
    expect(term.json()[0].decisions).toHaveLength(Object.keys(changes).length);
  });

  it("changes what it gave before, and a comment alone", async () => {
    const term = await termOf(5, "--score 6");
    await term.overrides({ 101: { score: { points: 7 } } });
    expect(term.standing()).toBe("7/8");
    await term.overrides({ 101: { score: { points: 7, comment: "Good." } } });
    expect(term.json()[0].teacherScore).toEqual({ points: 7, comment: "Good." });
  });

  it("holds a student who has handed in more than once, until they are settled", async () => {
    const term = await termOf(5, 6, "--score 7");
    await term.overrides({ 101: { score: { points: 7 } } });
    expect(term.standing()).toBe("held");
    expect((await term.run("report results.json")).stdout).toMatch(
      /give a score of 7.8, but cannot say.*for no one hand-in/s,
    );
    await term.decide("--accept");
    expect(term.standing()).toBe("6/8");
  });

  it("adds up with another", async () => {
    const term = await termOf(5);
    term.write("a.json", { students: { 101: { adjustment: { points: -2 } } } });
    await term.overrides(
      { 101: { "dice/fair": { points: 1 } } },
      "--overrides a.json --save results.json",
    );
    expect(term.standing()).toBe("4/8");
  });

  it("is not read anew under another rubric", async () => {
    const term = await termOf(5);
    const six = { 101: { score: { points: 6 } } };
    const both = "--rubric r.json --save results.json";
    term.write("r.json", { "dice/compiles": 13 });
    expect(await term.overrides(six, both)).toMatchObject(
      refused("6 of 8, as saved, or 6 of 20.*--save and without --rubric"),
    );
    await term.overrides(six);
    await term.overrides(six, both);
    await term.overrides(six);
    expect(term.standing()).toBe("15/20");
  });

  it.each([
    [{ score: { points: 8 } }, "5/8"],
    [{ score: { points: 9 } }, "9/20"],
    [{ score: { points: 0 } }, "0/20"],
    [{ score: { points: "full" } }, "20/20"],
    [{ adjustment: { points: 1 } }, "18/20"],
    [{ "dice/fair": { points: 1 } }, "18/20"],
  ])("with a new rubric takes %j only if it has one meaning", async (changes, standing) => {
    const term = await termOf(5);
    term.write("r.json", { "dice/compiles": 13 });
    await term.overrides({ 101: changes }, "--rubric r.json --save results.json");
    expect(term.standing()).toBe(standing);
  });

  it.each([
    [{ 102: { score: { points: 1 } } }, 'The overrides name "102", but no student'],
    [{ 101: { score: { points: 1 } }, Zoë: { score: { points: 1 } } }, "score of Zoë .101. twice"],
    [{ 101: { accept: {} } }, 'A check of Zoë .101. must be "dice/compiles" or'],
    [{ 101: { "dice/runs": { point: 1 } } }, 'A key of dice/runs of "101"'],
    [{ 101: { "dice/runs": { points: "1" } } }, "must be a number from 0 to 1"],
    [
      { 101: { score: { points: 1, comment: 5 } } },
      'The comment on the score of "101" must be a string',
    ],
    [{ 101: [] }, 'The overrides of "101" must be an object'],
    [undefined, "students must be an object"],
  ])("is never ignored: %j", async (students, message) => {
    expect(await (await termOf(5)).overrides(students)).toMatchObject(refused(message));
  });

  it("of a later version is refused", async () => {
    const term = await termOf(5);
    term.write("o.json", { version: 2, students: {} });
    expect(await term.run("report results.json --overrides o.json")).toMatchObject(
      refused("version must be 1"),
    );
  });
});

it.each([
  [{ adjustment: { points: -1 } }, "adjustment.comment must be"],
  [{ handIns: [] }, "handIns must be"],
  [{ handIns: [{}] }, "handIns.0..version must be"],
  [{ decisions: [{ target: "score", comment: "", after: 1, handIn: 2 }] }, "handIn must be"],
])("saved results with %j are refused", async (damage, message) => {
  const term = await termOf(5, "--accept");
  term.write("results.json", [{ ...term.json()[0], ...damage }]);
  expect(await term.run("report results.json")).toMatchObject(refused(message));
});

it("gives full marks that are exactly the maximum, whatever the rubric", async () => {
  const term = await termOf(7, "--check fair --points full");
  term.write("r.json", { "dice/fair": 2 / 3 });
  await term.run("report results.json --rubric r.json --save results.json");
  expect(term.json()[0].passed).toBe(true);
});

it("refuses the number of a Moodle group that a participant has too", async () => {
  const term = teachersFolder({
    "w.csv":
      "Identifier,Full name,Group,Grade,Maximum\nParticipant 1,Ann,Red,,10\nParticipant 2,Bo,Blue,,10\n",
  });
  await term.grade({ "Blue_1_assignsubmission_file/dice.js": program(8) });
  expect(await term.run("report results.json --gradebook w.csv --student 1")).toMatchObject(
    refused("--student names .*group Blue and the participant Ann"),
  );
});
