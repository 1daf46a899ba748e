import { CHECKS, type GameName } from "../checks";
import type { Check, Report } from "./report";
import { blockerOf, reasonsForReview } from "./review";
import { type Rubric, worthOf } from "./rubric";

type Totals = Pick<Report, "passed" | "needsReview" | "score" | "maxScore">;

/** What follows from the checks and from the teacher's decisions. */
export function totalsOf(
  report: Pick<Report, "checks" | "adjustment" | "teacherScore" | "doubts">,
): Totals {
  const { checks, adjustment, teacherScore } = report;
  const maxScore = total(checks.map((check) => check.maxPoints));
  const earned = total([...checks.map((check) => check.points), adjustment?.points ?? 0]);
  return {
    passed:
      teacherScore?.points === maxScore ||
      checks.every(({ status }) => status === "passed" || status === "undecided"),
    needsReview: reasonsForReview(report).length > 0,
    score: Math.min(Math.max(teacherScore?.points ?? earned, 0), maxScore),
    maxScore,
  };
}

/** A report with some fields changed, and its totals brought up to date. */
export function revised(report: Report, changes: Partial<Report>): Report {
  const changed = { ...report, ...changes };
  return { ...changed, ...totalsOf(changed) };
}

/** A report that also needs review for these reasons. */
export function withDoubts(report: Report, doubts: readonly string[]): Report {
  if (doubts.length === 0) return report;
  return revised(report, { doubts: [...new Set([...(report.doubts ?? []), ...doubts])] });
}

/** Gives checks their points by a rubric. One that is turned off stays only if it blocks another. */
export function weigh(checks: readonly Check[], rubric: Rubric): Check[] {
  const worth = ({ id }: Check): number => worthOf(id, rubric);
  const blockers = checks.filter((check) => worth(check) > 0).map(blockerOf);
  return checks
    .filter((check) => worth(check) > 0 || blockers.includes(check.id))
    .map((check) => {
      const scale = (points: number): number => scaled(points, check.maxPoints, worth(check));
      const weighed = { ...check, points: scale(check.points), maxPoints: worth(check) };
      if (!check.override) return weighed;
      const { comment, original } = check.override;
      return {
        ...weighed,
        override: { comment, original: { ...original, points: scale(original.points) } },
      };
    });
}

/** The points on offer for a program. */
export const maxScoreOf = (game: GameName, rubric: Rubric): number =>
  total(CHECKS[game].map(({ id }) => worthOf(id, rubric)));

/** The same share of another maximum. */
export function scaled(points: number, oldMaximum: number, newMaximum: number): number {
  return points && total([(points / oldMaximum) * newMaximum]);
}

/** The part of the points on offer that a report earned, from 0 to 1. */
export const shareOf = ({ score, maxScore }: Report): number =>
  maxScore === 0 ? 1 : score / maxScore;

/** Rounded, so that 0.1 + 0.2 points make 0.3. */
export function total(points: readonly number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toPrecision(12));
}
