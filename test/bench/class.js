// Grades made-up downloads through the built command, and checks every row and file.
import { deepStrictEqual } from "node:assert";
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { zipSync } from "fflate";
import { row } from "./measure.js";

const MODEL = readFileSync("examples/mole/WhackAMole.java", "utf8");
const edited = (from, to) => Buffer.from(MODEL.replace(from, to));
const right = Buffer.from(MODEL);
const faulty = edited("score++;", "");
const broken = edited("score++;", "score++");
const hanging = edited("Random random =", "while (args != null) {} Random random =");

/** What 30 students hand in: how many of each kind, their files, and the score that they earn. */
const KINDS = [
  { count: 13, score: 13, files: { "WhackAMole.java": right } },
  { count: 3, score: 13, files: { "WhackAMole.java": right }, late: true },
  {
    count: 3,
    score: 13,
    files: { "Old.java": Buffer.from("class Old {}"), "WhackAMole-1.java": right },
  },
  { count: 3, score: 13, files: { "work.zip": zipSync({ "src/WhackAMole.java": right }) } },
  { count: 3, score: 12, files: { "WhackAMole.java": faulty } },
  { count: 1, score: 7, files: { "WhackAMole.java": hanging } },
  { count: 1, score: 0, files: { "WhackAMole.java": broken } },
  { count: 1, score: 0, files: { "WhackAMole.java": Buffer.alloc(0) } },
  { count: 1, score: 0, files: { "essay.pdf": Buffer.from("%PDF") } },
  { count: 1, score: 0, files: { "work.zip": Buffer.from("PK") } },
].flatMap((kind) => Array(kind.count).fill(kind));

const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS / 1024))`;

const SIZE = 300;
const nameOf = ({ id, late }, file, upload) =>
  `student${id}_${late ? "LATE_" : ""}${id}_${id * 10 + upload}_${file}`;
const cwd = mkdtempSync(join(tmpdir(), "games-bench-"));

function timed(args, bin = "dist/cli.js") {
  const command = ["--import", REPORT_PEAK, resolve(bin), ...args.split(" ")];
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, command, { cwd });
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(stdout) };
}

function grade(label, flags, bin, resubmissions = 0) {
  const students = Array.from({ length: SIZE }, (_, n) => ({
    id: 1000 + n,
    ...KINDS[n % KINDS.length],
    ...(n < resubmissions && { score: 12, files: { "WhackAMole.java": faulty }, first: 5 }),
  }));
  const entries = students.flatMap((student) =>
    Object.entries(student.files).map(([file, bytes], upload) => [
      nameOf(student, file, upload + (student.first ?? 0)),
      bytes,
    ]),
  );
  writeFileSync(join(cwd, "class.zip"), zipSync(Object.fromEntries(entries)));
  for (const old of ["feedback", "scores.csv"]) {
    rmSync(join(cwd, old), { recursive: true, force: true });
  }

  const run = timed(
    `grade mole --class class.zip --format csv --output scores.csv --feedback feedback${flags}`,
    bin,
  );
  const rows = parse(readFileSync(join(cwd, "scores.csv")), { bom: true, columns: true });
  deepStrictEqual(
    // A held score is left empty, and all of these are 0.
    rows.map(({ id, score }) => `${id} ${Number(score)}`),
    students.map(({ id, score }) => `${id} ${score}`),
  );
  const final = rows.filter(({ score }) => score !== "");
  if (!bin) deepStrictEqual(readdirSync(join(cwd, "feedback")).length, final.length);
  row(label, run.seconds, "s", `Node: ${Math.round(run.megabytes)} MB`);
  return run.seconds;
}

console.log(`\nA class of ${SIZE} mixed mole submissions`);
// To compare with another release in the same run, set PEER to its cli.js.
if (process.env.PEER) grade("the other build, in the sandbox", " --sandbox", process.env.PEER);
const sandboxed = grade("in the sandbox", " --sandbox");
const open = grade("without it", " --no-sandbox --save results.json");
row("in the sandbox ÷ without", sandboxed / open, "×", "target: at most 1.15");
const second = grade(
  "again, with five resubmissions",
  " --no-sandbox --save results.json --include-unreviewed",
  undefined,
  5,
);
row("again ÷ the first time", second / open, "×", "target: under 0.1");

/** The resident memory of a process and all below it, in megabytes. It needs Linux. */
function memoryOf(pid) {
  try {
    const own =
      Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + memoryOf(child), own);
  } catch {
    return 0;
  }
}

console.log(`\nA class of ${SIZE} mole submissions in TypeScript`);
const script = readFileSync("examples/mole/WhackAMole.ts", "utf8");
const scriptOf = (n) =>
  [script.replace("const game", "for (;;); const game"), script.replace("this.score++", "")][
    n % 30
  ] ?? script;
const scripts = Array.from({ length: SIZE }, (_, n) => [
  `s_${1000 + n}_${9000 + n}_mole.ts`,
  Buffer.from(scriptOf(n)),
]);
writeFileSync(join(cwd, "scripts.zip"), zipSync(Object.fromEntries(scripts)));
const began = performance.now();
const flags = "grade mole --class scripts.zip --sandbox --save scripts.json".split(" ");
const grader = spawn(process.execPath, [resolve("dist/cli.js"), ...flags], {
  cwd,
  stdio: "ignore",
});
let peak = 0;
while (grader.exitCode === null) {
  peak = Math.max(peak, memoryOf(grader.pid));
  await new Promise((later) => setTimeout(later, 100));
}
deepStrictEqual(
  JSON.parse(readFileSync(join(cwd, "scripts.json"))).map(({ score }) => score),
  scripts.map((_, n) => [7, 12][n % 30] ?? 13),
);
row("in the sandbox", (performance.now() - began) / 1000, "s");
row("all processes together", peak, "MB", "target: under 500");

console.log("\nFrom saved reports to a gradebook and feedback, under a new rubric");
const saved = JSON.parse(readFileSync(join(cwd, "results.json")));
writeFileSync(join(cwd, "rubric.json"), '{"mole/whack": 3}');
for (const length of [300, 3000, 30_000]) {
  const reports = Array.from({ length }, (_, id) => ({
    ...saved[id % SIZE],
    handIns: undefined,
    studentId: `${id}`,
    feedbackFile: `${id}.txt`,
  }));
  const rows = reports.map(({ submission, studentId }) => `${submission},${studentId},A,\n`);
  writeFileSync(join(cwd, "many.json"), JSON.stringify(reports));
  writeFileSync(
    join(cwd, "export.csv"),
    `Student,ID,Section,Moles (5)\nPoints Possible,,,10.00\n${rows.join("")}`,
  );
  const { seconds } = timed(
    "report many.json --rubric rubric.json --gradebook export.csv --output filled.csv --feedback all.zip",
  );
  const filled = parse(readFileSync(join(cwd, "filled.csv"))).length - 2;
  deepStrictEqual(filled, reports.filter(({ needsReview }) => !needsReview).length);
  row(
    `${length} students`,
    seconds,
    "s",
    `${((100 * seconds) / ((open * length) / SIZE)).toFixed(2)}% of grading them`,
  );
}
rmSync(cwd, { recursive: true });
