import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { GameName, Subjects } from "../grading/checks";
import { LIMITS } from "../grading/engine/run";
import { gradeSubject, gradeUnbuilt } from "../grading/grade";
import type { Member } from "../grading/mole/subject";
import type { Report, Settings } from "../grading/report/report";
import { attempt } from "../system/cli-error";
import type { Environment } from "../system/environment";
import { findSandbox, type Sandbox } from "../system/sandbox";
import { SubmissionProcess } from "../system/submission-process";
import type { DataFile, Work } from "../system/work";
import { type CompiledScripts, compileScripts } from "./compile/compile";

/** The program that runs students' code. The build puts it beside the bin. */
export const RUNNER = fileURLToPath(new URL("./node-runner.cjs", import.meta.url));

/** Node aborts when its heap is full, and a shell reports that signal so. */
const ABORTED = 134;

export const findNodeSandbox = (uid?: number): Sandbox | string =>
  findSandbox(
    // Some builds of Node keep their libraries beside it, and Debian's has parts in /usr/share.
    [process.execPath, join(process.execPath, "../../lib"), "/usr/share/nodejs"],
    [process.execPath, "--version"],
    uid,
  );

export function installRunner(folder: string, runner: string = RUNNER): void {
  attempt(`write to ${folder}`, () => cpSync(runner, join(folder, "probe", "node-runner.cjs")));
}

/** Grades TypeScript or JavaScript in a child process, which `runner/main.ts` runs. */
export async function gradeNode(
  environment: Environment,
  game: GameName,
  work: Work,
  settings: Settings,
): Promise<Report> {
  const child = new SubmissionProcess(environment, {
    name: "Node",
    outOfMemory: ABORTED,
    command: () => [
      process.execPath,
      `--max-old-space-size=${LIMITS.heapMegabytes}`,
      "--max-semi-space-size=4",
      // Else any function that the runner hands to a program would be a way to its globals.
      "--disallow-code-generation-from-strings",
      "../probe/node-runner.cjs",
      `${environment.runSeconds ?? LIMITS.runSeconds}`,
    ],
  });
  try {
    const { build, compiled, notes: found } = compileScripts(game, work);
    const notes = [...work.notes, ...found];
    const report = await (compiled
      ? gradeSubject(
          game,
          { ...nodeSubject(game, compiled, child, work.data), build },
          settings,
          notes,
        )
      : gradeUnbuilt(game, build, settings, notes));
    return { ...report, files: build.files };
  } finally {
    await child.stop();
  }
}

function nodeSubject<G extends GameName>(
  game: G,
  { parts, modules, readsClock }: CompiledScripts,
  child: SubmissionProcess,
  data: readonly DataFile[],
): Subjects[G] {
  child.prepare("modules", JSON.stringify(modules));
  child.prepareFiles(data);
  const base = { ...child.basics, language: "JavaScript" as const, parts };
  const subjects: Subjects = {
    dice: {
      ...base,
      readsClock,
      main: () => child.fresh("main"),
      rounds: (wagers) => child.series("mains", ...wagers),
    },
    wheel: {
      ...base,
      create: (prizes = []) => child.fresh("wheel", ...prizes),
      arrange: (order) => child.next("arrange", ...order),
      play: (landings) => child.next("play", ...landings),
    },
    mole: {
      ...base,
      async members() {
        const { ending, state } = await child.fresh("members");
        return ending === "returned" ? (state as Member[]) : undefined;
      },
      create: (...args) => child.fresh("mole", ...args),
      set: (field, value, ...at) => child.next("set", field, value, ...at),
      watch: (methods, muted) => child.prepare("watch", methods.join(" "), muted.join(" ")),
      main: () => child.fresh("main"),
      focus: (index) => child.next("focus", index),
    },
  };
  return subjects[game];
}
