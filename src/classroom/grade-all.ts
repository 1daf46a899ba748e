import { setMaxListeners } from "node:events";
import { chmodSync } from "node:fs";
import { version } from "../../package.json";
import type { GameName } from "../grading/checks";
import { gradeUnbuilt } from "../grading/grade";
import type { Report, Settings } from "../grading/report/report";
import { CliError, reasonOf } from "../os/cli-error";
import { withScratch } from "../run/environment";
import { findJdk } from "../run/java/jdk";
import type { Language } from "../run/work";
import { chooseWork, nothingIn } from "./choose/choose-work";
import { type HandIn, readHandIn } from "./download/hand-in";
import { named, type Submission } from "./download/submission";
import { type BatchEnvironment, Graders } from "./graders";
import { labelled, withProvenance } from "./labelled";
import { isOwnTrouble } from "./own-trouble";
import { historyOf } from "./results/history";
import { byStudent, studentOf } from "./results/students";

interface Batch extends Omit<BatchEnvironment, "signal" | "folder">, Omit<Settings, "submission"> {
  readonly game: GameName;
  readonly submissions: readonly Submission[];
  /** What students were to write, if the teacher has said. */
  readonly language: Language | undefined;
  readonly jobs: number;
  /** The saved results, whose reports serve again for work that is unchanged. */
  readonly saved?: readonly Report[];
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

interface Graded {
  readonly report: Report;
  readonly jdkError?: Error;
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
  setMaxListeners(2 * batch.jobs + 10, signal, process);

  const saved = byStudent(batch.saved ?? []);
  const graded = new Map<Submission, Graded>();
  const queue = batch.submissions.values();
  await withScratch(async (folder) => {
    if (batch.uid !== undefined) chmodSync(folder, 0o711);
    const graders = new Graders({ ...batch, signal, folder });
    const job = async (): Promise<void> => {
      for (const submission of queue) {
        signal.throwIfAborted();
        const handIn = await readHandIn(submission, folder);
        const report = unchangedIn(saved.get(studentOf(named(submission))), handIn);
        graded.set(
          submission,
          report ? { report } : await gradeOne(graders, batch, submission, handIn, signal),
        );
        batch.onProgress?.(graded.size);
      }
    };
    await Promise.all(Array.from({ length: batch.jobs }, () => job().catch(stop)));
    await graders.stop();
  }).catch(stop);

  const reports: Report[] = [];
  for (const submission of batch.submissions) {
    const report =
      graded.get(submission)?.report ??
      withProvenance(
        await notGraded(batch, submission, "Grading stopped before it got to this work"),
        [],
        { jdk: "" },
      );
    reports.push(labelled(report, submission));
  }
  const jdkError = [...graded.values()].find((each) => each.jdkError)?.jdkError;
  return { reports, stoppedBy: signal.reason, jdkError };
}

/** This grader's own earlier report on the same files, unless a failure in it may be the grader's. */
function unchangedIn(saved: Report | undefined, { hash }: HandIn): Report | undefined {
  return (saved ? historyOf(saved).handIns : []).findLast(
    ({ provenance, checks }) =>
      provenance?.workHash === hash &&
      provenance.graderVersion === version &&
      !checks.some((check) => check.needsReview),
  );
}

/** Whatever a submission holds, it gets a report. Only the grader's own trouble is thrown. */
async function gradeOne(
  graders: Graders,
  batch: Batch,
  submission: Submission,
  handIn: HandIn,
  signal: AbortSignal,
): Promise<Graded> {
  const { game } = batch;
  const settings = settingsFor(batch, submission);
  const work = chooseWork(handIn, batch);
  const finished = (report: Report, runtime = { jdk: "" }): Graded => ({
    report: withProvenance(report, work?.sources ?? [], { ...runtime, workHash: handIn.hash }),
  });
  try {
    if (!work) return finished(await gradeUnbuilt(game, nothingIn(handIn), settings));
    const { report, runtime } = await graders.grade(game, work, settings);
    return finished(report, runtime);
  } catch (error) {
    signal.throwIfAborted();
    if (!isOwnTrouble(error)) {
      return finished(
        await notGraded(batch, submission, `The grader itself failed (${reasonOf(error)})`),
      );
    }
    if (work?.language !== "java" || (await hasJdk())) throw error;
    const report = await notGraded(batch, submission, "The computer that graded this has no JDK");
    return { ...finished(report), jdkError: error as Error };
  }
}

const settingsFor = ({ rubric, rules }: Batch, { name }: Submission): Settings => ({
  rubric,
  rules,
  submission: name,
});

async function notGraded(batch: Batch, submission: Submission, reason: string): Promise<Report> {
  const build = { files: [], errors: [], obstacle: `${reason}, so this is not a grade.` };
  const report = await gradeUnbuilt(batch.game, build, settingsFor(batch, submission));
  return { ...report, ungraded: true };
}

const hasJdk = (): Promise<boolean> => findJdk().then(Boolean, () => false);
