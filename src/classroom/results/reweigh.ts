import { GameError } from "../../games/errors";
import { CHECKS } from "../../grading/checks";
import { nameOf } from "../../grading/report/explain";
import type { Report } from "../../grading/report/report";
import { type Rubric, worthOf } from "../../grading/report/rubric";
import { revised, scaled, weigh } from "../../grading/report/score";

/** A stored report under another rubric. */
export function withRubric(report: Report, rubric: Rubric): Report {
  // A report on source files started with every check. One on a transcript never had them all.
  const absent = CHECKS[report.game]
    .filter(({ id, judgeText }) => report.provenance || (judgeText && id in rubric))
    .find(({ id }) => worthOf(id, rubric) > 0 && !report.checks.some((check) => check.id === id));
  if (absent) {
    throw new GameError(
      "invalid-rubric",
      `The rubric needs ${absent.id}, which was not saved for ${nameOf(report)}. Set it to 0, or grade again.`,
    );
  }
  const weighed = revised(report, { checks: weigh(report.checks, rubric) });
  const { teacherScore } = report;
  if (!teacherScore) return weighed;
  const points = scaled(teacherScore.points, report.maxScore, weighed.maxScore);
  return revised(weighed, { teacherScore: { ...teacherScore, points } });
}
