import { setMaxListeners } from "node:events";
import { join } from "node:path";
import type { GameName } from "../../grading/checks";
import type { Report } from "../../grading/report";
import type { Rubric } from "../../grading/rubric";
import type { Jdk } from "../java/jdk";
import { LazyJvm } from "../java/lazy-jvm";
import { withWorkshop } from "../java/workshop";
import type { Submission } from "../submissions/submission";
import { gradeOne } from "./grade-one";

export interface Batch {
  readonly jdk: Jdk;
  readonly game: GameName;
  readonly submissions: readonly Submission[];
  readonly rubric: Rubric;
  readonly jobs: number;
  /** Called as each submission finishes. */
  onReport(report: Report, index: number): void;
}

export interface Outcome {
  /** The finished reports, in the order of the submissions. */
  readonly reports: readonly Report[];
  /** The signal or the error that cut the batch short, if one did. */
  readonly stoppedBy?: NodeJS.Signals | Error | undefined;
}

const SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Grades several submissions at a time. Whatever stops it, the finished reports are kept. */
export async function gradeAll({
  jdk,
  game,
  submissions,
  rubric,
  jobs,
  onReport,
}: Batch): Promise<Outcome> {
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (reason: unknown): void => controller.abort(reason);
  for (const name of SIGNALS) process.on(name, stop);
  // Each job's two JVMs listen for the abort and for the end of the process.
  setMaxListeners(2 * jobs + 10, signal, process);

  const reports: Report[] = [];
  const queue = submissions.entries();
  await withWorkshop(jdk, signal, async (workshop) => {
    const work = async (compiler?: LazyJvm): Promise<void> => {
      for (const [index, submission] of queue) {
        signal.throwIfAborted();
        const report = await gradeOne(workshop, game, submission, rubric, compiler);
        reports[index] = report;
        onReport(report, index);
      }
    };
    const job = async (): Promise<void> => {
      // Warming up the compiler is most of a submission's time, so a job with several does it once.
      const compiler = new LazyJvm(workshop, join(workshop.folder, "compiler"));
      await work(submissions.length > jobs ? compiler : undefined).catch(stop);
      await compiler.stop();
    };
    await Promise.all(Array.from({ length: jobs }, job));
  }).catch(stop);
  // The handlers stay: a second Ctrl-C must not cut off the writing of the reports.
  return { reports: reports.filter(Boolean), stoppedBy: signal.reason };
}
