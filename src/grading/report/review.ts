import type { Check, Report } from "./report";

// A score is final, or it waits for a person. This file alone decides which.

export interface ReviewPolicy {
  /** Also give the scores and the feedback that wait for review. */
  readonly includeUnreviewed?: boolean | undefined;
}

/** Whether a score must stay out of gradebooks and feedback. */
export function isHeld({ needsReview }: Report, { includeUnreviewed }: ReviewPolicy): boolean {
  return needsReview && !includeUnreviewed;
}

/** Why a score is not final. There is no reason if it is. */
export function reasonsForReview({
  checks,
  doubts = [],
  teacherScore,
  accepted,
}: Pick<Report, "checks" | "doubts" | "teacherScore" | "accepted">): readonly string[] {
  if (teacherScore || accepted) return doubts;
  const overriddenBlockers = checks.filter(
    ({ id, override }) => override && checks.some((other) => blockerOf(other) === id),
  );
  return [
    ...doubts,
    ...overriddenBlockers.map(
      ({ id }) => `${id} is overridden, but the checks that waited for it were never judged.`,
    ),
    ...checks.filter(awaitsReview).map(({ id, message }) => `${id}: ${message}`),
  ];
}

export function awaitsReview({ status, needsReview, override }: Check): boolean {
  return !override && (status === "undecided" || needsReview === true);
}

/** The check that a skip waits for. An override of the skip ends the wait. */
export function blockerOf({ status, blockedBy }: Check): string | undefined {
  return status === "skipped" ? blockedBy : undefined;
}
