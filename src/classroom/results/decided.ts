import type { Check, Decision, Report } from "../../grading/report/report";
import { revised, total } from "../../grading/report/score";

/** The grader's report with a teacher's decisions on that work. Of two on one thing, the later counts. */
export function decided(work: Report, decisions: readonly Decision[]): Report {
  if (decisions.length === 0) return work;
  const last = (...targets: string[]): Decision | undefined =>
    decisions.findLast(({ target }) => targets.includes(target));

  const checks = work.checks.map((check) => overridden(check, last(check.id)));
  const adjusting = last("adjustment");
  const adjustment = {
    points: adjusting ? pointsOf(adjusting, work.maxScore) : 0,
    comment: [adjusting?.comment, last("comment")?.comment].filter(Boolean).join("\n"),
  };
  const report = revised(work, { checks, ...(last("adjustment", "comment") && { adjustment }) });

  const whole = last("score", "accept");
  if (whole?.target !== "score") return last("accept", "choice") ? accepted(report) : report;
  // A whole score takes the place of an earlier adjustment, and a later one is added to it.
  const added = last("score", "adjustment") === whole ? 0 : adjustment.points;
  const sum = total([pointsOf(whole, work.maxScore), added]);
  const points = Math.min(Math.max(sum, 0), work.maxScore);
  return revised(undoubted(report), { teacherScore: { points, comment: whole.comment } });
}

/** A decision's points, as the same share of what is on offer now. */
function pointsOf({ points = 0, outOf }: Decision, maximum: number): number {
  if (points === outOf) return maximum;
  return outOf ? total([(points / outOf) * maximum]) : points;
}

function overridden(check: Check, decision: Decision | undefined): Check {
  if (decision === undefined) return check;
  const points = pointsOf(decision, check.maxPoints);
  const original = { status: check.status, points: check.points };
  const status = points === check.maxPoints ? "passed" : "failed";
  return { ...check, status, points, override: { comment: decision.comment, original } };
}

const undoubted = ({ doubts: _, ...report }: Report): Report => report;

/** What was undecided has passed, and what failed is the student's fault. */
function accepted(report: Report): Report {
  const checks = report.checks.map(
    ({ needsReview: _, ...check }): Check =>
      check.status === "undecided" ? { ...check, status: "passed", message: "" } : check,
  );
  return revised(undoubted(report), { checks, accepted: true });
}

/** As in `a score of 8/13 ("Works by hand")`. */
export function describeDecision({ target, points, outOf, comment }: Decision): string {
  const words: Readonly<Record<string, string>> = {
    score: `a score of ${points}/${outOf}`,
    adjustment: `an adjustment of ${points}`,
    comment: "a comment",
    accept: "its own score is final",
    choice: "it is the one that counts",
  };
  return `${words[target] ?? `${points}/${outOf} for ${target}`}${comment && ` ("${comment}")`}`;
}
