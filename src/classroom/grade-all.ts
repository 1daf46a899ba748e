import { setMaxListeners } from "node:events";
import { chmodSync } from "node:fs";
import type { GameName } from "../grading/checks";
import { gradeUnbuilt } from "../grading/grade";
import type { Report, Settings } from "../grading/report/report";
import { reasonOf } from "../os/cli-error";
import { withScratch } from "../run/environment";
import { findJdk } from "../run/java/jdk";
import type { Language, SourceFile } from "../run/work";
import { chooseWork, nothingIn } from "./choose/choose-work";
import { type HandIn, readHandIn } from "./download/hand-in";
import type { Submission } from "./download/submission";
import { type BatchEnvironment, Graders } from "./graders";
import { labelled } from "./labelled";
import { isOwnTrouble } from "./own-trouble";

interface Batch extends Omit<BatchEnvironment, "signal" | "folder">, Omit<Settings, "submission"> {
  readonly game: GameName;
  readonly submissions: readonly Submission[];
  /** What students were to write, if the teacher has said. */
  readonly language: Language | undefined;
  readonly jobs: number;
  /** Called as each submission finishes. */
  onReport(report: Report, index: number): void;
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
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (reason: unknown): void => controller.abort(reason);
  for (const name of SIGNALS) process.on(name, stop);
  // Each job's child processes listen for the abort and for the end of the process.
  setMaxListeners(2 * batch.jobs + 10, signal, process);

  const reports: Report[] = [];
  const finish = (report: Report, index: number): void => {
    reports[index] = report;
    batch.onReport(report, index);
  };
  // These are held back, lest a command that ends in an error replace earlier feedback.
  const withoutJdk = new Map<number, Report>();
  let jdkError: Error | undefined;

  const queue = batch.submissions.entries();
  await withScratch(async (folder) => {
    if (batch.uid !== undefined) chmodSync(folder, 0o711);
    const graders = new Graders({ ...batch, signal, folder });
    const job = async (): Promise<void> => {
      for (const [index, submission] of queue) {
        signal.throwIfAborted();
        const handIn = await readHandIn(submission, folder);
        const result = await gradeOne(graders, batch, submission, handIn, signal);
        jdkError ??= result.jdkError;
        if (result.jdkError) withoutJdk.set(index, result.report);
        else finish(result.report, index);
      }
    };
    await Promise.all(Array.from({ length: batch.jobs }, () => job().catch(stop)));
    await graders.stop();

    const hasGrades = reports.some(({ provenance }) => provenance?.node);
    if (jdkError && !hasGrades) stop(jdkError);
    if (!signal.aborted) withoutJdk.forEach(finish);
  }).catch(stop);
  // The handlers stay: a second Ctrl-C must not cut off the writing of the reports.
  for (const [index, submission] of batch.submissions.entries()) {
    reports[index] ??= await notGraded(
      batch,
      submission,
      "Grading stopped before it got to this work",
    );
  }
  return { reports, stoppedBy: signal.reason, jdkError };
}

/** Whatever a submission holds, it gets a report. Only the grader's own trouble is thrown. */
async function gradeOne(
  graders: Graders,
  batch: Batch,
  submission: Submission,
  handIn: HandIn,
  signal: AbortSignal,
): Promise<{ report: Report; jdkError?: Error }> {
  const { game } = batch;
  const settings = settingsFor(batch, submission);
  const work = chooseWork(handIn, batch);
  const sources = work?.sources ?? [];
  try {
    const { report, runtime } = work
      ? await graders.grade(game, work, settings)
      : { report: await gradeUnbuilt(game, nothingIn(handIn), settings), runtime: { jdk: "" } };
    return { report: labelled(report, submission, sources, runtime) };
  } catch (error) {
    signal.throwIfAborted();
    if (!isOwnTrouble(error)) {
      const reason = `The grader itself failed (${reasonOf(error)})`;
      return { report: await notGraded(batch, submission, reason, sources) };
    }
    if (work?.language !== "java" || (await hasJdk())) throw error;
    const reason = "The computer that graded this has no JDK";
    const report = await notGraded(batch, submission, reason, sources);
    return { report, jdkError: error as Error };
  }
}

const settingsFor = ({ rubric, rules }: Batch, { name }: Submission): Settings => ({
  rubric,
  rules,
  submission: name,
});

async function notGraded(
  batch: Batch,
  submission: Submission,
  reason: string,
  sources: readonly SourceFile[] = [],
): Promise<Report> {
  const build = { files: [], errors: [], obstacle: `${reason}, so this is not a grade.` };
  const report = await gradeUnbuilt(batch.game, build, settingsFor(batch, submission));
  return labelled(report, submission, sources, { jdk: "" });
}

const hasJdk = (): Promise<boolean> => findJdk().then(Boolean, () => false);
