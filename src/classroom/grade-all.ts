import { setMaxListeners } from "node:events";
import { chmodSync } from "node:fs";
import { version } from "../../package.json";
import type { GameName } from "../grading/checks";
import { gradeUnbuilt } from "../grading/grade";
import type { Report, Settings } from "../grading/report/report";
import { Compiler } from "../java/compile/compiler";
import { gradeJava } from "../java/grade-java";
import type { JavaEnvironment } from "../java/jdk";
import { installProbe } from "../java/probe-classes";
import { sha256 } from "../system/cache";
import { CliError, reasonOf } from "../system/cli-error";
import { withScratch } from "../system/environment";
import { readWork } from "./sources";
import type { Submission } from "./submission";

interface Batch extends Omit<JavaEnvironment, "signal" | "folder">, Omit<Settings, "submission"> {
  readonly game: GameName;
  readonly submissions: readonly Submission[];
  readonly jobs: number;
  /** Called as each submission finishes. */
  onReport(report: Report, index: number): void;
}

interface Outcome {
  /** The finished reports, in the order of the submissions. */
  readonly reports: readonly Report[];
  /** The signal or the error that cut the batch short, if one did. */
  readonly stoppedBy?: NodeJS.Signals | Error | undefined;
}

const SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Grades several submissions at a time. Whatever stops it, the finished reports are kept. */
export async function gradeAll(batch: Batch): Promise<Outcome> {
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (reason: unknown): void => controller.abort(reason);
  for (const name of SIGNALS) process.on(name, stop);
  // Each job's two JVMs listen for the abort and for the end of the process.
  setMaxListeners(2 * batch.jobs + 10, signal, process);

  const reports: Report[] = [];
  const queue = batch.submissions.entries();
  await withScratch(async (folder) => {
    if (batch.uid !== undefined) chmodSync(folder, 0o711);
    const environment = { ...batch, signal, folder };
    await installProbe(environment);
    const work = async (compiler: Compiler): Promise<void> => {
      for (const [index, submission] of queue) {
        signal.throwIfAborted();
        reports[index] = await gradeOne(environment, compiler, batch, submission);
        batch.onReport(reports[index], index);
      }
    };
    const job = async (): Promise<void> => {
      const compiler = new Compiler(environment);
      await work(compiler).catch(stop);
      await compiler.stop();
    };
    await Promise.all(Array.from({ length: batch.jobs }, job));
  }).catch(stop);
  // The handlers stay: a second Ctrl-C must not cut off the writing of the reports.
  return { reports: reports.filter(Boolean), stoppedBy: signal.reason };
}

async function gradeOne(
  environment: JavaEnvironment,
  compiler: Compiler,
  batch: Batch,
  submission: Submission,
): Promise<Report> {
  const { name, studentId, late, feedbackFile } = submission;
  const settings = { rubric: batch.rubric, rules: batch.rules, submission: name };
  const work = await readWork(submission, environment.folder);
  const grading = work.failure
    ? gradeUnbuilt(batch.game, work.failure, settings)
    : gradeJava(environment, compiler, batch.game, work, settings);
  const report = await grading.catch((error) => {
    if (environment.signal.aborted || error instanceof CliError) throw error;
    // One submission that the grader cannot cope with must not stop the rest of the class.
    const obstacle = `The grader itself failed (${reasonOf(error)}), so this is not a grade.`;
    return gradeUnbuilt(batch.game, { files: [], errors: [], obstacle }, settings);
  });
  return {
    ...report,
    files: report.files ?? [],
    ...(studentId !== undefined && { studentId }),
    ...(late !== undefined && { late }),
    ...(feedbackFile !== undefined && { feedbackFile }),
    provenance: {
      graderVersion: version,
      jdk: environment.jdk.version,
      sourceHash: hashOf(work.sources.map(({ path, text }) => [path, text])),
      contentHash: hashOf(work.sources.map(({ text }) => text).sort()),
      sandbox: environment.sandbox !== undefined,
    },
  };
}

function hashOf(value: unknown): string {
  return `sha256:${sha256(JSON.stringify(value))}`;
}
