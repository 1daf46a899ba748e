import { setMaxListeners } from "node:events";
import { chmodSync } from "node:fs";
import { version } from "../../package.json";
import type { GameName } from "../grading/checks";
import type { Build } from "../grading/engine/subject";
import { gradeUnbuilt } from "../grading/grade";
import type { Report, Settings } from "../grading/report/report";
import { sha256 } from "../system/cache";
import { reasonOf } from "../system/cli-error";
import { withScratch } from "../system/environment";
import type { Language, Work } from "../system/work";
import { readWork } from "./download/sources";
import type { Submission } from "./download/submission";
import { Graders, type Setting } from "./graders";
import { isOwnTrouble } from "./own-trouble";

interface Batch extends Omit<Setting, "signal" | "folder">, Omit<Settings, "submission"> {
  readonly game: GameName;
  readonly submissions: readonly Submission[];
  /** For a submission that has sources in both languages. */
  readonly language: Language | undefined;
  readonly jobs: number;
  /** Called as each submission finishes. */
  onReport(report: Report, index: number): void;
}

interface BatchResult {
  /** The finished reports, in the order of the submissions. */
  readonly reports: readonly Report[];
  /** The signal or the error that cut the batch short, if one did. */
  readonly stoppedBy?: NodeJS.Signals | Error | undefined;
}

const SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Grades several submissions at a time. Whatever stops it, the finished reports are kept. */
export async function gradeAll(batch: Batch): Promise<BatchResult> {
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (reason: unknown): void => controller.abort(reason);
  for (const name of SIGNALS) process.on(name, stop);
  // Each job's child processes listen for the abort and for the end of the process.
  setMaxListeners(2 * batch.jobs + 10, signal, process);

  const reports: Report[] = [];
  const queue = batch.submissions.entries();
  await withScratch(async (folder) => {
    if (batch.uid !== undefined) chmodSync(folder, 0o711);
    const graders = new Graders({ ...batch, signal, folder });
    const job = async (): Promise<void> => {
      for (const [index, submission] of queue) {
        signal.throwIfAborted();
        const work = await readWork(submission, folder, batch.language);
        reports[index] = await gradeOne(graders, batch, submission, work, signal);
        batch.onReport(reports[index], index);
      }
    };
    await Promise.all(Array.from({ length: batch.jobs }, () => job().catch(stop)));
    await graders.stop();
  }).catch(stop);
  // The handlers stay: a second Ctrl-C must not cut off the writing of the reports.
  return { reports: reports.filter(Boolean), stoppedBy: signal.reason };
}

async function gradeOne(
  graders: Graders,
  batch: Batch,
  submission: Submission,
  work: Work,
  signal: AbortSignal,
): Promise<Report> {
  const { name, studentId, late, feedbackFile } = submission;
  const settings = { rubric: batch.rubric, rules: batch.rules, submission: name };
  const unbuilt = async (build: Build) => ({
    report: await gradeUnbuilt(batch.game, build, settings),
    runtime: { jdk: "" },
  });
  const grading = work.language
    ? graders.grade(work.language, batch.game, work, settings)
    : unbuilt(work.failure as Build);
  const { report, runtime } = await grading.catch((error) => {
    if (signal.aborted || isOwnTrouble(error)) throw error;
    // One submission that the grader cannot cope with must not stop the rest of the class.
    const obstacle = `The grader itself failed (${reasonOf(error)}), so this is not a grade.`;
    return unbuilt({ files: [], errors: [], obstacle });
  });
  return {
    ...report,
    files: report.files ?? [],
    ...(studentId !== undefined && { studentId }),
    ...(late !== undefined && { late }),
    ...(feedbackFile !== undefined && { feedbackFile }),
    provenance: {
      graderVersion: version,
      ...runtime,
      sourceHash: hashOf(work.sources.map(({ path, text }) => [path, text])),
      contentHash: hashOf(work.sources.map(({ text }) => text).sort()),
    },
  };
}

function hashOf(value: unknown): string {
  return `sha256:${sha256(JSON.stringify(value))}`;
}
