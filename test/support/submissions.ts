import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, it } from "vitest";
import { readSettings } from "../../src/grading/grade";
import { Compiler } from "../../src/java/compile/compiler";
import { gradeJava } from "../../src/java/grade-java";
import { installProbe } from "../../src/java/probe-classes";
import { withEdits } from "./edits";
import { expectReport } from "./reports";
import { jdk } from "./tools";

/** A game's model solution, as file name to text. */
export function model(game) {
  const folder = join("examples", game);
  return Object.fromEntries(
    readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]),
  );
}

export const edited = (game, ...edits) => withEdits(model(game), edits);

let environment = null;
let compiler = null;
afterAll(async () => {
  await compiler?.stop();
  if (environment) rmSync(environment.folder, { recursive: true });
});

/** Grades files on a real JVM. The tests of one file share a warm compiler. */
export async function gradeFiles(game, files, tools = {}) {
  environment ??= {
    jdk,
    folder: mkdtempSync(join(tmpdir(), "games-test-")),
    signal: new AbortController().signal,
  };
  if (!compiler) await installProbe(environment);
  compiler ??= new Compiler(environment);
  const entries = Object.entries(files);
  const work = {
    sources: entries
      .filter(([path]) => path.endsWith(".java"))
      .map(([path, text]) => ({ path, text })),
    data: entries
      .filter(([path]) => !path.endsWith(".java"))
      .map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
    notes: [],
  };
  return gradeJava(
    { ...environment, ...tools },
    compiler,
    game,
    work,
    readSettings(game, {}, "test"),
  );
}

/** Returns a function that declares one test of these files. `hangs` shortens the time limit. */
export function gradingOf(game) {
  return (name, files, { hangs, ...expected } = {}) =>
    it(name, async () =>
      expectReport(await gradeFiles(game, files, hangs && { runSeconds: 0.5 }), expected),
    );
}
