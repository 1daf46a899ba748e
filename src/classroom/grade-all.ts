import { setMaxListeners } from "node:events";
import { chmodSync } from "node:fs";
import type { Report, Settings } from "../grading/report/report";
import { CliError, reasonOf } from "../os/cli-error";
import { withStrayErrors } from "../os/stray-errors";
import { withScratch } from "../run/environment";
import type { Assignment } from "./choose/best-program";
import { readHandIn } from "./download/hand-in";
import type { Submission } from "./download/submission";
import { type Graded, gradeOne, notGraded } from "./grade-one";
import { type BatchEnvironment, Graders } from "./graders";
import { labelled } from "./labelled";
import { isOwnTrouble } from "./own-trouble";

interface Batch
  extends Omit<BatchEnvironment, "signal" | "folder">,
    Assignment,
    Pick<Settings, "rubric"> {
  readonly submissions: readonly Submission[];
  readonly jobs: number;
  /** An earlier report on the work with this hash, which saves grading it again. */
  known?(submission: Submission, hash: string): Report | undefined;
  /** Called as each submission finishes. */
  onProgress?(done: number): void;
}

interface BatchResult {
  /** One for each submission, in order. Any that was not reached needs review. */
  readonly reports: readonly Report[];
  /** The signal or the error that cut the batch short, if one did. */
  readonly stoppedBy?: NodeJS.Signals | Error | undefined;
  /** Why submissions in Java could not be graded, if some could not. */
  readonly jdkError?: Error | undefined;
}

const SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Grades several submissions at a time. Whatever stops it, the finished reports are kept. */
export async function gradeAll(batch: Batch): Promise<BatchResult> {
  // Bun reads zips otherwise, and neither it nor Deno takes the flags of a submission's process.
  if (process.versions.bun ?? process.versions.deno) {
    throw new CliError("Grading needs Node 20 or later, and does not work in Bun or Deno.");
  }
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (reason: unknown): void => controller.abort(reason);
  // The handlers stay: a second Ctrl-C must not cut off the writing of the reports.
  for (const name of SIGNALS) process.on(name, stop);
  // Each job's child processes listen for the abort and for the end of the process.
  setMaxListeners(4 * batch.jobs + 10, signal, process);

  const settingsFor = ({ name }: Submission) => ({ ...batch, submission: name });
  const graded = new Map<Submission, Graded>();
  await withScratch(async (folder) => {
    if (batch.uid !== undefined) chmodSync(folder, 0o711);
    const graders = new Graders({ ...batch, signal, folder });
    const job = async (queue: Iterable<Submission>, isLastTry: boolean): Promise<void> => {
      for (const submission of queue) {
        signal.throwIfAborted();
        const settings = settingsFor(submission);
        let hash = "unknown";
        const result = await withStrayErrors(async (): Promise<Graded> => {
          const handIn = await readHandIn(submission, folder);
          hash = handIn.hash;
          const report = batch.known?.(submission, hash);
          return report ? { report } : gradeOne(graders, settings, handIn);
        }).catch(async (error) => {
          signal.throwIfAborted();
          if (isOwnTrouble(error)) throw error;
          const reason = `The grader itself failed (${reasonOf(error)})`;
          return isLastTry && { report: await notGraded(settings, reason, hash) };
        });
        if (result) graded.set(submission, result);
        batch.onProgress?.(graded.size);
      }
    };
    const queue = batch.submissions.values();
    await Promise.all(Array.from({ length: batch.jobs }, () => job(queue, false).catch(stop)));
    // An error outside a promise fails all that are being graded, so each of them gets a try by itself.
    await job(
      batch.submissions.filter((each) => !graded.has(each)),
      true,
    ).catch(stop);
    await graders.stop();
  }).catch(stop);
  const stoppedBy = signal.reason;
  // This ends the processes of any try that was given up.
  controller.abort();

  const reports: Report[] = [];
  for (const submission of batch.submissions) {
    const report =
      graded.get(submission)?.report ??
      (await notGraded(settingsFor(submission), "Grading stopped before it got to this work"));
    reports.push(labelled(report, submission));
  }
  const jdkError = [...graded.values()].find((each) => each.jdkError)?.jdkError;
  return { reports, stoppedBy, jdkError };
}
