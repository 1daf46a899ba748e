import { win32 } from "node:path";
import { counted } from "../games/plural";
import type { GameName } from "../grading/checks";
import { explainDecisions, explainer, nameOf } from "../grading/report/explain";
import type { Check, Report } from "../grading/report/report";
import { awaitsReview, blockerOf } from "../grading/report/review";
import { isEarned, rounded, total } from "../grading/report/score";
import { visibleLine } from "../grading/report/visible";

const GAME_TITLES: Readonly<Record<GameName, string>> = {
  dice: "Dice",
  wheel: "Prize wheel",
  mole: "Whack-a-mole",
};

const isLost = (check: Check): boolean => !isEarned(check);

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`.trimEnd())] : [];
}

/** With the teacher's own score, the grader's doubts are settled. With a full one, so are its failures. */
function checksToShow({ checks, teacherScore, passed }: Report): readonly Check[] {
  if (!teacherScore) return checks;
  const settled = checks.filter((check) => awaitsReview(check) || (passed && isLost(check)));
  return checks.filter(
    (check) => !settled.some(({ id }) => [check.id, blockerOf(check)].includes(id)),
  );
}

/**
 * A report as its student reads it: the score, what to fix, and then briefly what works. `mark` is
 * the score on the gradebook's scale, as in "17.50 of 20.00".
 */
export function feedbackOn(report: Report, mark?: string): string {
  const { score, maxScore, notes, game, late, needsReview } = report;
  const checks = checksToShow(report);
  // A path's folders are the teacher's own. Windows's rules read a Unix path too.
  const submission = win32.basename(report.submission);
  const failed = checks.filter(({ status }) => status === "failed").map(({ id }) => id);
  const waitsFor = (check: Check): string | undefined =>
    failed.find((id) => id === blockerOf(check));

  const explain = explainer(true);
  const inFull = (check: Check): string[] => {
    const waiting = checks.filter((other) => waitsFor(other) === check.id);
    const points = total(waiting.map(({ maxPoints }) => maxPoints));
    // The teacher's own score does not follow from the checks.
    const worth = report.teacherScore ? "" : `, for ${counted(points, "more point")}`;
    const details = [
      ...explain(check),
      ...(waiting.length > 0 ? [`Once this is fixed, these can be judged${worth}:`] : []),
      ...waiting.map(({ title }) => `  ${visibleLine(title)}`),
    ];
    const head = `- ${check.title} (${check.id}, ${rounded(check.points)} of ${check.maxPoints})`;
    return [visibleLine(head), ...details.map((line) => `  ${line}`)];
  };
  const toFix = checks.filter((check) => isLost(check) && !waitsFor(check));
  const kept = checks.filter((check) => !isLost(check));
  const isPlain = ({ status, override }: Check): boolean => status === "passed" && !override;

  const lines = [
    `Score: ${rounded(score)} of ${maxScore}${needsReview ? " (your teacher may still change this)" : ""}`,
    `${GAME_TITLES[game]}, ${nameOf({ ...report, submission })}${late ? ", handed in late" : ""}`,
    ...(mark
      ? [`On the gradebook's scale: ${mark}${late ? ", before any late penalty" : ""}`]
      : []),
    ...section("From your teacher", explainDecisions(report)),
    ...section("What to fix", toFix.flatMap(inFull)),
    ...section(
      "Points that depend on your teacher",
      kept.filter((check) => !isPlain(check)).flatMap(inFull),
    ),
    ...section(
      "Notes, which cost no points",
      notes.map((note) => `- ${visibleLine(note)}`),
    ),
    ...section(
      "What works",
      kept.filter(isPlain).map(({ title }) => `- ${visibleLine(title)}`),
    ),
  ];
  return `${lines.join("\n")}\n`;
}
