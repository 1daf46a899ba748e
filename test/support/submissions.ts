import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { chooseWork } from "../../src/classroom/choose/choose-work";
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

/** The tests of one file share a warm compiler. */
export async function prepare(game, files, limits = {}) {
  environment ??= {
    jdk,
    folder: mkdtempSync(join(tmpdir(), "games-test-")),
    signal: new AbortController().signal,
  };
  const handIn = await readHandIn(
    { name: "test", entries: () => listFolder(folder(files)) },
    environment.folder,
  );
  const work = chooseWork(handIn, { game, ...readSettings(game, {}, "test") });
  toolchains[work.language] ??=
    work.language === "java"
      ? await javaToolchain(environment)
      : nodeToolchain(environment, "dist/node-runner.cjs");
  const toolchain = { ...toolchains[work.language], environment: { ...environment, ...limits } };
  return { toolchain, work };
}

/** Grades files on a real JVM, or in Node. */
export async function gradeFiles(game, files, limits = {}) {
  const { toolchain, work } = await prepare(game, files, limits);
  return gradeWork(toolchain, game, work, readSettings(game, {}, "test"));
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
