import { isZip } from "../classroom/download/entry";
import { type Feedback, feedbackFiles } from "../classroom/feedback";
import { nameOf } from "../grading/report/explain";
import { writeNew } from "../os/write";
import { zipOf } from "../os/zip";
import type { ReportFlags } from "./options";
import { writeOutput } from "./outputs";
import { warn } from "./warn";

/** Writes one file a student where `--feedback` says: into a folder, or a zip for a bulk upload. */
export function writeFeedback(
  { feedback: path }: ReportFlags,
  feedback: readonly Feedback[],
): void {
  if (path === undefined) return;
  if (!isZip(path)) {
    writeNew(path, feedbackFiles(feedback, false));
    return;
  }
  writeOutput(path, feedback.length > 0 ? zipOf(feedbackFiles(feedback, true)) : undefined);
  const unmatched = feedback.map(({ report }) => report).filter((each) => !each.feedbackFile);
  if (unmatched.length > 0) {
    warn(`A bulk upload cannot match the feedback for: ${unmatched.map(nameOf).join(", ")}.`);
  }
}
