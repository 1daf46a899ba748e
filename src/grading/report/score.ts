import { CHECK_IDS, CHECKS, type GameName } from "../checks";
import type { Check, Report } from "./report";
import { blockerOf, reasonsForReview } from "./review";
import { type Rubric, worthOf } from "./rubric";

type Totals = Pick<Report, "passed" | "needsReview" | "score" | "maxScore">;

export const isEarned = ({ status }: Check): boolean =>
  status === "passed" || status === "undecided";

/** What follows from the checks and from the teacher's decisions. */
export function totalsOf(
  report: Pick<Report, "checks" | "adjustment" | "teacherScore" | "accepted" | "doubts">,
): Totals {
  const { checks, adjustment, teacherScore } = report;
  const maxScore = total(checks.map((check) => check.maxPoints));
  const earned = total([...checks.map((check) => check.points), adjustment?.points ?? 0]);
  return {
    passed: teacherScore?.points === maxScore || checks.every(isEarned),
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

/** Gives checks their points by a rubric. One that is turned off is listed only if it blocks another. */
export function weigh(all: readonly Check[], rubric: Rubric): Pick<Report, "checks" | "uncounted"> {
  const weighed = [...all]
    .sort((a, b) => CHECK_IDS.indexOf(a.id) - CHECK_IDS.indexOf(b.id))
    .map((check) => {
      const maxPoints = worthOf(check.id, rubric);
      return { ...check, points: isEarned(check) ? maxPoints : 0, maxPoints };
    });
  const blockers = weighed.filter(({ maxPoints }) => maxPoints > 0).map(blockerOf);
  const checks = weighed.filter(({ id, maxPoints }) => maxPoints > 0 || blockers.includes(id));
  const uncounted = weighed.filter((check) => !checks.includes(check));
  return uncounted.length > 0 ? { checks, uncounted } : { checks };
}

/** The points on offer for a program. */
export const maxScoreOf = (game: GameName, rubric: Rubric): number =>
  total(CHECKS[game].map(({ id }) => worthOf(id, rubric)));

/** The part of the points on offer that a report earned, from 0 to 1. */
export const shareOf = ({ score, maxScore }: Report): number =>
  maxScore === 0 ? 1 : score / maxScore;

/** Rounded, so that 0.1 + 0.2 points make 0.3. */
export function total(points: readonly number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toPrecision(12));
}

/** Points for people to read. A share of another rubric's points may have endless decimals. */
export const rounded = (points: number): number => Number(points.toFixed(3));

export const scoreText = ({ score, maxScore }: Pick<Report, "score" | "maxScore">): string =>
  `${rounded(score)}/${maxScore}`;
