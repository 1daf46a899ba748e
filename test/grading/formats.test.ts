import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { feedbackOn } from "../../src/classroom/feedback-text";
import { formatReports } from "../../src/grading/index";
import reports from "../fixtures/reports-v1.json";
import { parseCsv, parseXml } from "../support/parsers";
import { refusal } from "../support/refusal";

const [mixed, clean] = reports;
const EXPLANATION = [
  "Mind the capital.",
  "input:    3",
  "          4",
  "where:    output line 7",
  "expected: You lose.",
  "actual:   You Lose.",
  "              ^",
];
const REMARKS = "Note: A note.\nGraded by @course/games 0.1.0 on JDK 17.0.15; sources sha256:00";

/** A report in which the student chose the name and the output. */
const hostile = (text) => ({
  ...mixed,
  submission: text,
  studentId: undefined,
  notes: [text],
  checks: [
    {
      ...mixed.checks[1],
      message: text,
      evidence: { expected: "x", actual: text, transcript: text },
    },
  ],
});
const anyText = fc
  .array(
    fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom(..."\"'<>&,;=\n\r\0\x1b\x9b\u202e\uffff", "\ud800", "]]>"),
    ),
  )
  .map((parts) => parts.join(""));

describe("text", () => {
  it("shows each check, its evidence and a summary", () => {
    expect(
      formatReports(reports, "text"),
    ).toBe(`Student É (17): dice failed, 1/5.5 earned, needs review for 1 more
  ok   dice/runs: Runs (1/1)
  FAIL dice/wording: Wording (0/2.5)
${EXPLANATION.map((line) => `       ${line}`).join("\n")}
  skip dice/tier: Tier (0/1)
       Not judged.
  ?    dice/fair: Fair (?/1)
       Needs review: Too few runs.
  ${REMARKS.replace("\n", "\n  ")}

out.txt: dice passed, 1/1
  ok   dice/compiles: Compiles (1/1)

Summary: 2 submissions, 1 passed
Scores: lowest 100%, median 100%, highest 100%
Most often failed:
  dice/wording: 1
Held for review, with no mark and no feedback:
  Student É (17), 2/5.5: dice/fair: Too few runs.`);
  });

  it("lists the five checks most often failed, and sums up only a class", () => {
    const failing = (score, ...ids) => ({
      ...clean,
      score,
      maxScore: 5,
      checks: ids.map((id) => ({ ...mixed.checks[1], id })),
    });
    const text = formatReports(
      [
        { ...clean, score: 0, maxScore: 0 },
        failing(0, ..."abcdef"),
        failing(3, ..."fe"),
        failing(4, "f"),
        failing(1),
      ],
      "text",
    );
    expect(text).toContain("lowest 0%, median 60%, highest 100%");
    expect(text).toMatch(/failed:\n {2}f: 3\n {2}e: 2\n {2}a: 1\n {2}b: 1\n {2}c: 1$/);
    expect(formatReports([clean], "text")).not.toContain("Summary");
  });

  it("puts skips with one cause on one line", () => {
    const skip = (id, cause) => ({
      ...mixed.checks[2],
      id,
      message: `This cannot be judged until ${cause} passes.`,
    });
    const checks = [skip("a", "x"), skip("b", "y"), skip("c", "x")];
    expect(
      formatReports([{ ...clean, passed: false, late: true, checks }], "text"),
    ).toBe(`out.txt: dice failed, 1/1, late
  skip a, c (0/2): not judged until x passes
  skip b: Tier (0/1)
       This cannot be judged until y passes.`);
  });

  it("marks a failure that needs review, though no points wait for it", () => {
    const checks = [{ ...mixed.checks[1], needsReview: true }];
    expect(formatReports([{ ...mixed, checks }], "text")).toContain(
      "failed, 2/5.5, needs review\n",
    );
  });

  it("names the submissions whose sources are identical", () => {
    const by = (submission, hashes) => ({
      ...clean,
      submission,
      provenance: { ...mixed.provenance, ...hashes },
    });
    const all = [
      ...["a", "b"].map((name) =>
        by(name, { sourceHash: name, contentHash: "same", sandbox: true }),
      ),
      ...["old", "older"].map((name) => by(name, { sandbox: false })),
      ...["empty", "void"].map((name) => by(name, { contentHash: "none", jdk: "" })),
      ...["starter", "untouched"].map((name) => by(name, { contentHash: "" })),
      by("own", { contentHash: "other" }),
    ];
    const text = formatReports(all, "text");
    expect(text).toMatch(/\nIdentical work:\n {2}a, b\n {2}old, older$/);
    expect(text).toMatch(/17.0.15, sandbox on; .*17.0.15, sandbox off; /s);
  });

  it("shows control characters instead of obeying them", () => {
    expect(formatReports([hostile("a\x1b[2J\n\u202eb")], "text")).toMatch(
      /^a\\u001b\[2J\\n\\u202eb: dice/,
    );
    fc.assert(
      fc.property(anyText, (text) => {
        const lines = formatReports([hostile(text)], "text").split("\n");
        expect(lines.join("").replaceAll("\t", "")).not.toMatch(/\p{Cc}/u);
        expect(lines.filter((line) => !line.startsWith("  ")).length).toBeLessThan(2);
      }),
    );
  });
});

describe("failures that share a run", () => {
  const failure = (id, message, transcript) => ({
    ...mixed.checks[1],
    id,
    message,
    evidence: { expected: "x", actual: "y", transcript },
  });
  const report = {
    ...mixed,
    checks: [
      failure("a", "Add a loop. It ends early.", "Move? 1 2\r\n\r\n\x1b[2JBye\r\n"),
      failure(
        "b",
        "Add a loop. It ends early. It went wrong in 1 of 2 games.",
        "Move? 1 2\r\n\r\n\x1b[2JBye\r\n",
      ),
      failure("c", "Count the moles.", "Three moles"),
      failure("d", "Mark the cell.", "[grader calls: place(1, 3)]\n[returns: false]"),
    ],
  };

  it.each([
    ["text", () => formatReports([report], "text")],
    ["feedback", () => feedbackOn(report)],
    [
      "junit",
      () =>
        parseXml(formatReports([report], "junit"))
          .map(({ text }) => text)
          .join("\n"),
    ],
    [
      "gradescope",
      () =>
        JSON.parse(formatReports([report], "gradescope"))
          .tests.map(({ output }) => output)
          .join("\n"),
    ],
  ])("show it once, and none that only repeats the input, in %s", (_name, write) => {
    const lines = write()
      .split("\n")
      .map((line) => line.trim());
    expect(lines.filter((line) => /^(?:\||The run|Add|Count)/.test(line))).toEqual([
      "Add a loop. It ends early.",
      "The run:",
      "| Move? 1 2",
      "|",
      "| \\u001b[2JBye",
      "Add a loop. It ends early. It went wrong in 1 of 2 games.",
      "The run is the one shown for a.",
      "Count the moles.",
      "The run:",
      "| Three moles",
    ]);
  });

  it.each(["text", "junit", "csv"])("show no run in a class's %s", (format) => {
    expect(formatReports([report, report], format)).not.toMatch(/The run|Three moles/);
  });

  it("keep their runs in JSON", () => {
    expect(JSON.parse(formatReports([report, report], "json"))).toEqual([report, report]);
  });
});

it("asks for review where an earlier release saved two checks that wait for each other", () => {
  const skip = (id, blockedBy) => ({
    ...mixed.checks[2],
    id,
    blockedBy,
    message: `This cannot be judged until ${blockedBy} passes.`,
  });
  const text = formatReports([{ ...clean, checks: [skip("a", "b"), skip("b", "a")] }], "text");
  expect(text).toMatch(/needs review.*Ask your teacher/s);
  expect(text).not.toContain("until");
});

it("json gives the reports back", () => {
  expect(JSON.parse(formatReports(reports, "json"))).toEqual(reports);
});

describe("csv", () => {
  it("has one row a submission and one column a check, behind a BOM for Excel", () => {
    expect(
      formatReports([mixed, { ...clean, late: true }], "csv"),
    ).toBe(`\ufeffname,id,score,max score,needs review,dice/compiles,dice/runs,dice/wording,dice/tier,dice/fair,late
Student É,17,,5.5,true,,1,0,0,1,
out.txt,,1,1,false,1,,,,,true`);
  });

  it.each([
    ["=1+1", "'=1+1"],
    ["+1", "'+1"],
    ["-1", "'-1"],
    [" @x", "' @x"],
    ["\tx", "'\tx"],
    ['O"Neil, A-B;\nC', 'O"Neil, A-B;\nC'],
  ])("keeps %j as text", (name, cell) => {
    expect(parseCsv(formatReports([hostile(name)], "csv"))[0].name).toBe(cell);
  });

  it("stays one row for any name", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        expect(parseCsv(formatReports([hostile(text)], "csv"))).toMatchObject([
          { score: "", name: expect.not.stringMatching(/^\s*[=+@-]/) },
        ]);
      }),
    );
  });
});

describe("a failure's line of code", () => {
  const evidence = {
    expected: "x",
    actual: "y",
    line: 3,
    source: { file: 'my "lab"/Game.java', line: 17 },
    sourceKind: "print",
    sourceText: "System.out.println(total);",
  };
  const report = { ...mixed, checks: [{ ...mixed.checks[1], evidence }] };

  it.each([
    ["text", formatReports([report], "text")],
    ["feedback", feedbackOn(report)],
    ["gradescope", JSON.parse(formatReports([report], "gradescope")).tests[0].output],
  ])("is shown with its text, in %s", (_name, text) => {
    expect(text).toMatch(/output line 3, printed by my "lab"\/Game.java:17\n +System.out.println/);
  });

  it("is a JUnit test case's file and line", () => {
    expect(parseXml(formatReports([report], "junit"))).toContainEqual(
      expect.objectContaining({ tag: "testcase", file: 'my "lab"/Game.java', line: "17" }),
    );
  });
});

describe("junit", () => {
  it("has one suite a submission and one case a check", () => {
    const testcase = (name) => ({
      tag: "testcase",
      classname: "Student É (17)",
      name,
      time: "0",
      text: "",
    });
    expect(parseXml(formatReports([mixed], "junit"))).toEqual([
      { tag: "testsuites", tests: "4", failures: "1", errors: "0", time: "0", text: "" },
      {
        tag: "testsuite",
        name: "Student É (17)",
        tests: "4",
        failures: "1",
        errors: "0",
        skipped: "1",
        time: "0",
        text: "",
      },
      { tag: "properties", text: "" },
      ...Object.entries({ score: "2", maxScore: "5.5", needsReview: "true" }).map(
        ([name, value]) => ({ tag: "property", name, value, text: "" }),
      ),
      testcase("dice/runs"),
      testcase("dice/wording"),
      { tag: "failure", message: "Mind the capital.", text: EXPLANATION.join("\n") },
      testcase("dice/tier"),
      { tag: "skipped", message: "Not judged.", text: "" },
      testcase("dice/fair"),
      { tag: "system-out", text: "Needs review: Too few runs." },
      { tag: "system-out", text: REMARKS },
    ]);
  });

  it("keeps equal names apart, and markup as text", () => {
    const name = '<a href="x">&amp;';
    const suites = parseXml(
      formatReports(
        [1, 2, 3].map(() => hostile(name)),
        "junit",
      ),
    ).filter(({ tag }) => tag === "testsuite");
    expect(suites.map((suite) => suite.name)).toEqual([name, `${name} #2`, `${name} #3`]);
  });

  it("names the class after the game, where the submission is only dots", () => {
    const classOf = (name) => /classname="(.*?)"/.exec(formatReports([hostile(name)], "junit"))[1];
    expect([".", "../ ", "a.b"].map(classOf)).toEqual(["dice", "dice", "a.b"]);
  });

  it("starts by naming its encoding", () => {
    expect(formatReports([], "junit")).toMatch(
      /^<\?xml version="1.0" encoding="UTF-8"\?>\n<testsuites /,
    );
  });

  it("is well-formed for any name and output", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        expect(
          parseXml(Buffer.from(formatReports([hostile(text)], "junit")).toString()),
        ).toHaveLength(9);
      }),
    );
  });
});

it("gradescope has one test a check, all marked as text", () => {
  const test = (name, score, max_score, status, output) => ({
    name,
    score,
    max_score,
    status,
    output,
    output_format: "text",
    visibility: "visible",
  });
  expect(JSON.parse(formatReports([mixed], "gradescope"))).toEqual({
    score: 2,
    output: `This score is not final: it needs review.\n${REMARKS}`,
    visibility: "visible",
    output_format: "text",
    tests: [
      test("dice/runs: Runs", 1, 1, "passed", ""),
      test("dice/wording: Wording", 0, 2.5, "failed", EXPLANATION.join("\n")),
      test("dice/tier: Tier", 0, 1, "failed", "Not judged."),
      test("dice/fair: Fair", 1, 1, "passed", "Needs review: Too few runs."),
    ],
  });
  expect(JSON.parse(formatReports([clean], "gradescope")).output).toBe("");
});

const withCheck = (changes) => [{ ...clean, checks: [{ ...clean.checks[0], ...changes }] }];
it.each([
  [reports, "pdf", 'format must be "text" or "json" or "csv" or "junit" or "gradescope"'],
  [reports, "gradescope", "For the gradescope format, reports must be an array of 1"],
  [[], "gradescope", "but got an array of 0"],
  [clean, "text", "reports must be an array"],
  [[null], "text", "reports[0] must be an object"],
  [[{ ...clean, version: 2 }], "text", "reports[0].version must be 1"],
  [[{ ...clean, submission: undefined }], "text", "reports[0].submission must be a string"],
  [[{ ...clean, studentId: 5 }], "text", "reports[0].studentId must be a string,"],
  [[{ ...clean, notes: "" }], "text", "reports[0].notes must be an array"],
  [withCheck({ points: "1" }), "text", "reports[0].checks[0].points must be a number"],
  [withCheck({ status: "ok" }), "text", "reports[0].checks[0].status must be"],
  [[{ ...clean, game: "poker" }], "text", "reports[0].game must be"],
  [
    withCheck({ override: { comment: "" } }),
    "text",
    "checks[0].override.original must be an object",
  ],
  ...[1e9, 0, 1.5].map((column) => [
    withCheck({ evidence: { expected: "", actual: "", column } }),
    "text",
    "evidence.column must be a whole number from 1 to 10000",
  ]),
  [
    withCheck({ evidence: { expected: "", actual: "", transcript: ["a"] } }),
    "text",
    "evidence.transcript must be a string",
  ],
  [withCheck({ override: {} }), "text", "checks[0].override.comment must be a string"],
  [
    withCheck({ override: { comment: "", original: {} } }),
    "text",
    "original.status must be a string",
  ],
  [withCheck({ evidence: {} }), "text", "reports[0].checks[0].evidence.expected must be a string"],
])("names the bad argument (%#)", (given, format, message) => {
  expect(refusal(() => formatReports(given, format))).toContain(message);
});

it("refuses options, which no format would read", () => {
  const call = () => formatReports([], "json", { visibility: "hidden" });
  expect(refusal(call)).toContain("invalid-argument: A third argument must be left out");
});
