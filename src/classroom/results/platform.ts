import type { Report } from "../../grading/report/report";

/** The course platform that a report's work came from, as in "Canvas", if that is known. */
export function platformOf({ platform, feedbackFile }: Report): string | undefined {
  if (platform !== undefined) return platform.replace(/^./, (first) => first.toUpperCase());
  // Results from 0.1.0 name no platform, but only these two take feedback files.
  return feedbackFile && (feedbackFile.includes("_assignsubmission_") ? "Moodle" : "Canvas");
}

/** Canvas's number for the upload, as in "ann_101_9001_feedback.txt". It rises with time. */
export function uploadOf({ feedbackFile = "" }: Report): number | undefined {
  const number = /_(\d+)_feedback\.txt$/.exec(feedbackFile)?.[1];
  return number === undefined ? undefined : Number(number);
}
