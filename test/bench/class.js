// Grades made-up Canvas downloads through the built command, and checks every row and file.
import { deepStrictEqual } from "node:assert";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { zipSync } from "fflate";
import { median, row } from "./measure.js";

const MODEL = readFileSync("examples/mole/WhackAMole.java", "utf8");
const edited = (from, to) => Buffer.from(MODEL.replace(from, to));
const right = Buffer.from(MODEL);
const broken = edited("score++;", "score++");
const hanging = edited("Random random =", "while (args != null) {} Random random =");

/** What 30 students hand in: how many of each kind, their files, and the score that they earn. */
const KINDS = [
  { count: 13, score: 13, files: { "WhackAMole.java": right } },
  { count: 3, score: 13, files: { "WhackAMole.java": right }, late: true },
  { count: 3, score: 13, files: { "WhackAMole.java": broken, "WhackAMole-1.java": right } },
  { count: 3, score: 13, files: { "work.zip": zipSync({ "src/WhackAMole.java": right }) } },
  { count: 3, score: 12, files: { "WhackAMole.java": edited("score++;", "") } },
  { count: 1, score: 7, files: { "WhackAMole.java": hanging } },
  { count: 1, score: 0, files: { "WhackAMole.java": broken } },
  { count: 1, score: 0, files: { "WhackAMole.java": Buffer.alloc(0) } },
  { count: 1, score: 0, files: { "essay.pdf": Buffer.from("%PDF") } },
  { count: 1, score: 0, files: { "work.zip": Buffer.from("PK") } },
].flatMap((kind) => Array(kind.count).fill(kind));

const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS / 1024))`;

function grade(size, jobs) {
  const students = Array.from({ length: size }, (_, id) => ({ id, ...KINDS[id % KINDS.length] }));
  const entries = students.flatMap(({ id, late, files }) =>
    Object.entries(files).map(([name, bytes], upload) => [
      `student${id}_${late ? "LATE_" : ""}${id}_${upload}_${name}`,
      bytes,
    ]),
  );
  const cwd = mkdtempSync(join(tmpdir(), "games-bench-"));
  writeFileSync(join(cwd, "class.zip"), zipSync(Object.fromEntries(entries)));

  const args = `grade mole --class class.zip --jobs ${jobs} --format csv --output scores.csv --feedback feedback`;
  const command = ["--import", REPORT_PEAK, resolve("dist/cli.js"), ...args.split(" ")];
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, command, { cwd, stdio: ["ignore", "pipe", 2] });
  const seconds = (performance.now() - start) / 1000;

  const rows = parse(readFileSync(join(cwd, "scores.csv")), { bom: true, columns: true });
  deepStrictEqual(
    rows.map(({ name, id, score }) => `${name} ${id} ${score}`),
    students.map(({ id, score }) => `student${id} ${id} ${score}`),
  );
  deepStrictEqual(readdirSync(join(cwd, "feedback")).length, size);
  rmSync(cwd, { recursive: true });
  return { seconds, megabytes: Number(stdout) };
}

console.log("\nA class of mixed mole submissions");
/** One job and two take turns, which spreads any noise over both. */
function compare(size, rounds) {
  const turns = Array.from({ length: rounds }, () => [grade(size, 1), grade(size, 2)]);
  const [one, two] = [0, 1].map((index) => median(turns.map((turn) => turn[index].seconds)));
  row(`${size} students, one job`, one, "s");
  row(`${size} students, two jobs`, two, "s");
  row("one job ÷ two jobs", one / two, "×", "target: at least 1.3");
  return { seconds: two, megabytes: Math.max(...turns.flat().map((run) => run.megabytes)) };
}

const [small, large] = [compare(30, 5), compare(300, 1)];
row("300 students ÷ 30 students", large.seconds / small.seconds, "×", "target: about 10");
row("peak memory of Node, 300 students", large.megabytes, "MB", "target: under 300");
