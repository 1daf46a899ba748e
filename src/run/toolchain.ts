import type { GameName, Subjects } from "../grading/checks";
import type { Build, Subject } from "../grading/engine/subject";
import { gradeSubject, gradeUnbuilt } from "../grading/grade";
import type { Provenance, Report, Settings } from "../grading/report/report";
import { withDoubts } from "../grading/report/score";
import type { Environment } from "./environment";
import { locatorFor } from "./places";
import { type Program, subjectsIn } from "./subjects";
import { type Runtime, SubmissionProcess } from "./submission-process";
import { placesOf, type Work } from "./work";

/** All that differs between languages: how a submission is compiled, and how its process starts. */
export interface Toolchain {
  readonly language: Subject["language"];
  readonly versions: Pick<Provenance, "jdk" | "node">;
  readonly environment: Environment;
  readonly runtime: Runtime;
  compile(game: GameName, work: Work, child: SubmissionProcess): Promise<Compiled>;
  stop?(): Promise<void>;
}

export interface Compiled {
  readonly notes?: readonly string[];
  /** Why a lost point may not be the student's fault. Full marks need no review for these. */
  readonly doubts?: readonly string[];
  readonly build: Build;
  /** Absent if nothing can be run. */
  readonly program?: Program;
}

/** Calls that work otherwise under the grader: on files, the environment, the clock, threads and keys. */
const IMITATED =
  /\b(?:new (?:File|Thread|Date)\w*|Files\.|fs["'/]|getResource|getenv|getProperty|Runtime\.|Executors\.|System\.console|currentTimeMillis|nanoTime|now\(|available\(|ready\(|set(?:Timeout|Interval|RawMode)|isTTY|process\.(?!std|exit\b)|window\.)/;

/** The result where compiling came to no end. */
export function givenUp({ sources }: Work, obstacle: string): Compiled {
  return { build: { files: sources.map(({ path }) => path), errors: [], obstacle } };
}

/** Compiles a submission, and grades it in a process of its own. An alternative may prove to be none. */
export async function gradeWork(
  toolchain: Toolchain,
  game: GameName,
  work: Work,
  settings: Settings,
): Promise<Report | undefined> {
  const child = new SubmissionProcess(toolchain.environment, toolchain.runtime);
  const loaded = (program: Program, build: Build): Subjects[GameName] => {
    for (const request of program.load) child.prepare(...request);
    for (const [path, bytes] of placesOf(work.data)) {
      child.prepare("file", path, bytes.toString("base64"));
    }
    const usesImitations = work.sources.some(
      ({ path, text }) => build.files.includes(path) && IMITATED.test(text),
    );
    const subject = subjectsIn(child, toolchain.language, program)[game];
    return { ...subject, build, usesImitations, locate: locatorFor(work.sources, program.paths) };
  };
  try {
    const { build, program, notes, doubts = [] } = await toolchain.compile(game, work, child);
    const files = work.sources.map(({ path }) => path).filter((path) => build.files.includes(path));
    const isFound = files[0] === work.sources[0]?.path && (program || !build.missing);
    if (work.isAlternative && !isFound) return undefined;
    const report = program
      ? await gradeSubject(game, loaded(program, build), settings, notes)
      : await gradeUnbuilt(game, build, settings, notes);
    return withDoubts(
      { ...report, files: files.sort() },
      report.score < report.maxScore ? doubts : [],
    );
  } finally {
    await child.stop();
  }
}
