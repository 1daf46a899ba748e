import { GameError } from "../../games/errors";
import { CHECKS, type GameName } from "../../grading/checks";
import { nameOf } from "../../grading/report/explain";
import type { Report, Settings } from "../../grading/report/report";
import { type Rubric, worthOf } from "../../grading/report/rubric";
import { revised, weigh } from "../../grading/report/score";
import { isSameRules, readRules } from "../../grading/rules";
import { historyOf, reportOf } from "./history";

/** What must be the same for two scores to be comparable. */
export interface Terms extends Pick<Settings, "rules" | "rubric"> {
  readonly game: GameName;
}

/** The terms that a report was graded by. */
export function termsOf({ game, rules, checks }: Report): Terms {
  const points = CHECKS[game]
    .map(({ id }) => [id, checks.find((check) => check.id === id)?.maxPoints ?? 0] as const)
    .filter(([id, worth]) => worth !== worthOf(id, {}));
  return { game, rules: readRules(rules), rubric: Object.fromEntries(points) };
}

export function differenceIn(a: Terms, b: Terms): keyof Terms | undefined {
  if (a.game !== b.game) return "game";
  if (!isSameRules(a.game, a.rules, b.rules)) return "rules";
  const differs = ({ id }: { id: string }): boolean =>
    worthOf(id, a.rubric) !== worthOf(id, b.rubric);
  return CHECKS[a.game].some(differs) ? "rubric" : undefined;
}

/** A student's results under another rubric. Each decision keeps its share. */
export function withRubric(report: Report, rubric: Rubric): Report {
  const history = historyOf(report);
  return reportOf({ ...history, handIns: history.handIns.map((work) => reweighed(work, rubric)) });
}

function reweighed({ uncounted = [], ...work }: Report, rubric: Rubric): Report {
  const judged = [...work.checks, ...uncounted];
  // A report on source files started with every check. One on a transcript never had them all.
  const absent = CHECKS[work.game]
    .filter(({ id, judgeText }) => work.provenance || (judgeText && id in rubric))
    .find(({ id }) => worthOf(id, rubric) > 0 && !judged.some((check) => check.id === id));
  if (absent) {
    throw new GameError(
      "invalid-rubric",
      `The rubric needs ${absent.id}, which was not saved for ${nameOf(work)}. Set it to 0, or grade again into a new file.`,
    );
  }
  return revised(work, weigh(judged, rubric));
}
