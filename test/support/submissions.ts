import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, it } from "vitest";
import { listFolder } from "../../src/classroom/download/folder";
import { readWork } from "../../src/classroom/download/sources";
import { readSettings } from "../../src/grading/grade";
import { Compiler } from "../../src/java/compile/compiler";
import { gradeJava } from "../../src/java/grade-java";
import { installProbe } from "../../src/java/probe-classes";
import { gradeNode, installRunner } from "../../src/node/grade-node";
import { folder } from "./cli";
import { withEdits } from "./edits";
import { expectReport } from "./reports";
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
let compiler = null;
afterAll(async () => {
  await compiler?.stop();
  if (environment) rmSync(environment.folder, { recursive: true });
});

/** Grades files on a real JVM, or in Node. The tests of one file share a warm compiler. */
export async function gradeFiles(game, files, tools = {}) {
  environment ??= {
    jdk,
    folder: mkdtempSync(join(tmpdir(), "games-test-")),
    signal: new AbortController().signal,
  };
  const work = await readWork(
    { name: "test", entries: () => listFolder(folder(files)) },
    environment.folder,
  );
  const [own, settings] = [{ ...environment, ...tools }, readSettings(game, {}, "test")];
  if (work.language === "typescript") {
    installRunner(own.folder, "dist/node-runner.cjs");
    return gradeNode(own, game, work, settings);
  }
  if (!compiler) await installProbe(environment);
  compiler ??= new Compiler(environment);
  return gradeJava(own, compiler, game, work, settings);
}

/** Returns a function that declares one test of these files. `hangs` shortens the time limit. */
export function gradingOf(game) {
  return (name, files, { hangs, ...expected } = {}) =>
    it(name, async () =>
      expectReport(await gradeFiles(game, files, hangs && { runSeconds: 0.5 }), expected),
    );
}
