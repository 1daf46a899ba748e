import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { gradeBest } from "../../src/classroom/choose/best-program";
import { rank, workAround } from "../../src/classroom/choose/rank";
import { listFolder } from "../../src/classroom/download/folder";
import { readHandIn } from "../../src/classroom/download/hand-in";
import { withRubric } from "../../src/classroom/results/terms";
import { readSettings } from "../../src/grading/grade";
import { javaToolchain } from "../../src/run/java/toolchain";
import { nodeToolchain } from "../../src/run/node/toolchain";
import { gradeWork } from "../../src/run/toolchain";
import { folder } from "./cli";
import { withEdits } from "./edits";
import { expectReport, told } from "./reports";
import { jdk } from "./tools";

/** A game's model solution, as file name to text. */
export function model(game, extension = ".java") {
  const place = join("examples", game);
  return Object.fromEntries(
    readdirSync(place)
      .filter((file) => file.endsWith(extension))
      .map((file) => [file, readFileSync(join(place, file), "utf8")]),
  );
}

export const edited = (game, ...edits) => withEdits(model(game), edits);

export const editedTs = (game, ...edits) => withEdits(model(game, ".ts"), edits);

let environment = null;
const toolchains = {};
afterAll(async () => {
  await toolchains.java?.stop();
  if (environment) rmSync(environment.folder, { recursive: true });
});

async function read(files) {
  environment ??= {
    jdk,
    folder: mkdtempSync(join(tmpdir(), "games-test-")),
    signal: new AbortController().signal,
  };
  return readHandIn({ name: "test", entries: () => listFolder(folder(files)) }, environment.folder);
}

/** The tests of one file share a warm compiler. */
async function toolchainFor({ language }, limits) {
  toolchains[language] ??=
    language === "java"
      ? await javaToolchain(environment)
      : nodeToolchain(environment, "dist/node-runner.cjs");
  return { ...toolchains[language], environment: { ...environment, ...limits } };
}

/** The likeliest program in these files, and what compiles and runs it. */
export async function prepare(game, files) {
  const handIn = await read(files);
  const ranked = rank(game, handIn);
  const work = workAround(ranked[0], ranked, handIn);
  return { toolchain: await toolchainFor(work), work };
}

/** Grades files on a real JVM, or in Node. */
export async function gradeFiles(game, files, limits = {}, options = {}) {
  const settings = readSettings(game, options, "test");
  return gradeBest(await read(files), { game, ...settings }, async (work) =>
    gradeWork(await toolchainFor(work, limits), game, work, settings),
  );
}

/** A rubric without the dice's checks that need a large sample. */
const UNSAMPLED = { "dice/outcome": 0, "dice/payout": 0, "dice/fair": 0 };

/** Plays each wager once, which shows whether a program can be served. Those checks may only not fail. */
async function gradeBriefly(files, limits) {
  const report = await gradeFiles("dice", files, { ...limits, spareSeconds: 0 });
  const lost = report.checks.filter(({ id, points }) => id in UNSAMPLED && points === 0);
  expect(lost, told(report)).toEqual([]);
  return withRubric(report, UNSAMPLED);
}

/**
 * Returns a function that declares one test of these files. `hangs` shortens the time limit. A dice
 * game that should pass is played a thousand times only with `fullSample`.
 */
export function gradingOf(game) {
  return (name, files, { hangs, fullSample, ...expected } = {}) =>
    it(name, async () => {
      const limits = hangs && { runSeconds: 0.5 };
      const isBrief = game === "dice" && !expected.failed && !fullSample;
      const report = await (isBrief
        ? gradeBriefly(files, limits)
        : gradeFiles(game, files, limits));
      expectReport(report, expected);
    });
}
