import { nameOf } from "../../grading/report/explain";
import type { Report } from "../../grading/report/report";
import { scoreText } from "../../grading/report/score";
import { visibleLine } from "../../grading/report/visible";
import { describeDecision } from "./decided";
import { countingIn, handInOf, historyOf, inForce } from "./history";

const standingOf = (report: Report): string =>
  `${scoreText(report)}${report.needsReview ? " (held)" : ""}`;

/** As in "Bo (102): 0/13 (held) before, and 8/13 now." */
export const changeIn = (before: Report, after: Report): string =>
  `${nameOf(after)}: ${standingOf(before)} before, and ${standingOf(after)} now.`;

/** Whether a student has new work, a new decision or another score. */
export function hasChanged(before: Report, after: Report): boolean {
  const gist = (report: Report): string => {
    const { handIns, decisions } = historyOf(report);
    return `${standingOf(report)} ${handIns.length} ${decisions.length}`;
  };
  return gist(before) !== gist(after);
}

/** A student's hand-ins, each with the decisions on it. Nothing, for one hand-in without any. */
export function historyText(report: Report): string[] {
  const history = historyOf(report);
  const valid = inForce(history.decisions);
  const decisionsOn = (number: number | undefined): string[] =>
    history.decisions
      .filter(({ target, handIn }) => target !== "clear" && handIn === number)
      .map((decision) => {
        const date = decision.date ? ` on ${decision.date.slice(0, "YYYY-MM-DD".length)}` : "";
        const state = valid.includes(decision) ? "" : ", and taken back";
        return `  Decided${date}${state}: ${describeDecision(decision)}.`;
      });

  const lines = (report.handIns ?? []).flatMap((work, index) => {
    const number = index + 1;
    const { files = [], late } = work;
    const given = scoreText(handInOf(history, number));
    const facts = [
      work.ungraded ? "not graded" : `${scoreText(work)} from the grader`,
      given !== scoreText(work) && `${given} with your decisions`,
      late && "late",
      ...files,
    ];
    const counts = number === countingIn(history) ? ", which counts" : "";
    return [
      `Hand-in ${number}${counts}: ${facts.filter(Boolean).join(", ")}`,
      ...decisionsOn(number),
    ];
  });
  const open = decisionsOn(undefined);
  return [
    ...lines,
    ...(open.length > 0 ? ["From overrides, for no one hand-in:", ...open] : []),
  ].map(visibleLine);
}
