import type { Check, Decision, Report } from "./report";
import { blockerOf, reasonsForReview } from "./review";
import { revised } from "./score";

// All that differs in the reports of earlier releases is in this file.

/** A stored report as this release would have written it. */
export const upgraded = (report: Report): Report =>
  report.handIns ? report : withDecisionsApart(withUpload(withBlockers(report)));

/**
 * 0.1.0 named a skip's blocker only in its message. It also let two checks wait for each other, which
 * leaves the student nothing to fix, so such a report needs review.
 */
function withBlockers(report: Report): Report {
  const named = report.checks.map((check) => {
    const blockedBy = /^This cannot be judged until (\S+) passes/.exec(check.message)?.[1];
    return blockedBy ? { ...check, blockedBy } : check;
  });
  const waiting = new Set(named.filter(blockerOf).map(({ id }) => id));
  const isStuck = (check: Check): boolean => waiting.has(blockerOf(check) ?? "");
  const forReview = ({ blockedBy: _, ...check }: Check): Check => ({
    ...check,
    message: "This could not be judged. Ask your teacher to look at it.",
    needsReview: true,
  });
  const checks = named.map((check) => (isStuck(check) ? forReview(check) : check));
  const isOpen = !report.teacherScore && reasonsForReview({ ...report, checks }).length > 0;
  return { ...report, needsReview: report.needsReview || isOpen, checks };
}

/** Up to 0.2.0, only a feedback file's name told of the upload, and only a message of an interruption. */
function withUpload(report: Report): Report {
  const { feedbackFile, checks } = report;
  const platform = feedbackFile?.includes("_assignsubmission_") ? "moodle" : "canvas";
  const upload = /_(\d+)_feedback\.txt$/.exec(feedbackFile ?? "")?.[1];
  const wasNotReached = checks[0]?.message.includes("Grading stopped before it got to this work");
  return {
    ...report,
    ...(feedbackFile && { platform: report.platform ?? platform }),
    ...(upload && { upload: report.upload ?? Number(upload) }),
    ...(wasNotReached && { ungraded: true }),
  };
}

/** Up to 0.2.0, a decision was only written into the report that it changed. */
function withDecisionsApart(report: Report): Report {
  const { adjustment, teacherScore, ...own } = report;
  const given = [
    ...report.checks.flatMap(({ id, override, points, maxPoints }) =>
      override ? { target: id, points, outOf: maxPoints, comment: override.comment } : [],
    ),
    ...(adjustment ? [{ target: "adjustment", ...adjustment, outOf: report.maxScore }] : []),
    ...(teacherScore ? [{ target: "score", ...teacherScore, outOf: report.maxScore }] : []),
  ];
  if (given.length === 0) return report;
  const checks = report.checks.map(({ override, ...check }) => ({
    ...check,
    ...override?.original,
  }));
  const { doubts: _, ...settled } = report;
  return {
    ...(teacherScore ? settled : report),
    handIns: [revised(own, { checks })],
    decisions: given.map((each): Decision => ({ ...each, handIn: 1, after: 1 })),
  };
}
