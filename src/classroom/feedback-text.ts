import type { GameName } from "../grading/checks";
import { explainAdjustment, explainer, nameOf } from "../grading/report/explain";
import { blockerOf, type Check, type Report, total } from "../grading/report/report";
import { visibleLine } from "../grading/report/visible";
import { counted } from "../plural";

const GAME_TITLES: Readonly<Record<GameName, string>> = {
  dice: "Dice",
  wheel: "Prize wheel",
  mole: "Whack-a-mole",
};

const isLost = ({ status }: Check): boolean => status === "failed" || status === "skipped";

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`.trimEnd())] : [];
}

/** A report as its student reads it: the score, what to fix, and then briefly what works. */
export function feedbackOn(report: Report): string {
  const { score, maxScore, checks, notes, game, late, needsReview } = report;
  const failed = checks.filter(({ status }) => status === "failed").map(({ id }) => id);
  const waitsFor = (check: Check): string | undefined =>
    failed.find((id) => id === blockerOf(check));

  const explain = explainer(true);
  const inFull = (check: Check): string[] => {
    const waiting = checks.filter((other) => waitsFor(other) === check.id);
    const worth = counted(total(waiting.map(({ maxPoints }) => maxPoints)), "more point");
    const details = [
      ...explain(check),
      ...(waiting.length > 0 ? [`Once this is fixed, these can be judged, for ${worth}:`] : []),
      ...waiting.map(({ title }) => `  ${visibleLine(title)}`),
    ];
    const head = `- ${check.title} (${check.id}, ${check.points} of ${check.maxPoints})`;
    return [visibleLine(head), ...details.map((line) => `  ${line}`)];
  };
  const toFix = checks.filter((check) => isLost(check) && !waitsFor(check));
  const kept = checks.filter((check) => !isLost(check));
  const isPlain = ({ status, override }: Check): boolean => status === "passed" && !override;

  const lines = [
    `Score: ${score} of ${maxScore}${needsReview ? " (your teacher may still change this)" : ""}`,
    `${GAME_TITLES[game]}, ${nameOf(report)}${late ? ", handed in late" : ""}`,
    ...section("From your teacher", explainAdjustment(report)),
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
