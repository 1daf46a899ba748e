import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { Probe } from "../../src/cli/java/probe";
import { Project } from "../../src/cli/java/project";
import { recordDice } from "../../src/cli/record/dice";
import { recordMole } from "../../src/cli/record/mole";
import { recordWheel } from "../../src/cli/record/wheel";
import { judgeDiceRecording } from "../../src/grading/dice/recording";
import { judgeMoleRecording } from "../../src/grading/mole/recording";
import { buildReport } from "../../src/grading/report";
import { judgeWheelRecording } from "../../src/grading/wheel/recording";
import { expectDefensible, told, troubles } from "./reports";
import { jdk } from "./tools";

const GAMES = {
  dice: [recordDice, judgeDiceRecording],
  wheel: [recordWheel, judgeWheelRecording],
  mole: [recordMole, judgeMoleRecording],
};

/** A game's model solution, as file name to text. */
export function model(game) {
  const folder = join("examples", game);
  return Object.fromEntries(
    readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), "utf8")]),
  );
}

/** The model solution with each `[from, to]` replaced wherever it occurs. */
export function edited(game, ...edits) {
  let files = Object.entries(model(game));
  for (const [from, to] of edits) {
    const next = files.map(([file, text]) => [file, text.replaceAll(from, () => to)]);
    if (`${next}` === `${files}`) throw new Error(`The edit changes nothing: ${from}`);
    files = next;
  }
  return Object.fromEntries(files);
}

let scratch = "";
afterAll(() => scratch && rmSync(scratch, { recursive: true }));

async function record(game, files) {
  scratch ||= mkdtempSync(join(tmpdir(), "games-test-"));
  const workshop = { jdk, folder: scratch, signal: new AbortController().signal };
  const probe = new Probe(workshop, mkdtempSync(join(scratch, "run-")));
  const project = new Project(Object.entries(files).map(([path, text]) => ({ path, text })));
  try {
    return { recording: await GAMES[game][0](probe, project), notes: project.notes };
  } finally {
    await probe.close();
  }
}

/** Mutation testing judges the same recordings thousands of times, so it keeps them in a folder. */
async function recordOnce(game, files) {
  const folder = process.env.KEEP_RECORDINGS;
  if (!folder) return record(game, files);
  const path = join(
    folder,
    createHash("sha256")
      .update(game + JSON.stringify(files))
      .digest("hex"),
  );
  mkdirSync(folder, { recursive: true });
  if (!existsSync(path)) writeFileSync(path, JSON.stringify(await record(game, files)));
  return JSON.parse(readFileSync(path, "utf8"));
}

/**
 * Returns a function that declares one test: these files, graded on a real JVM, fail, skip and
 * leave undecided exactly these checks, and the report says each of these things.
 */
export function gradingOf(game) {
  return (name, files, { says = [], notes = 0, ...expected } = {}) =>
    it(name, async () => {
      const recorded = await recordOnce(game, files);
      const findings = GAMES[game][1](recorded.recording);
      const report = buildReport(
        game,
        name,
        { ...findings, notes: [...recorded.notes, ...findings.notes] },
        {},
      );
      expect(troubles(report), told(report)).toEqual(expected);
      for (const phrase of says) expect(told(report)).toMatch(phrase);
      expect(report.notes).toHaveLength(notes);
      expectDefensible(report);
      for (const { evidence } of report.checks.filter(({ status }) => status === "failed")) {
        expect(evidence).toMatchObject({
          input: expect.stringMatching(/./),
          actual: expect.stringMatching(/./),
        });
      }
    });
}
