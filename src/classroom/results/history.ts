import { version } from "../../../package.json";
import type { Decision, Report } from "../../grading/report/report";
import { scoreText, withDoubts } from "../../grading/report/score";
import { decided, describeDecision } from "./decided";

/** All that the saved results hold on one student. The report that counts follows from it. */
export interface History {
  /** The grader's own reports, in the order of their arrival. */
  readonly handIns: readonly Report[];
  readonly decisions: readonly Decision[];
}

/** The decisions that say what a student is given. Any other only changes points or comments. */
const SETTLING = ["score", "accept", "choice"];

export const historyOf = (report: Report): History => ({
  handIns: report.handIns ?? [report],
  decisions: report.decisions ?? [],
});

/** The decisions that were not taken back. */
export function inForce(decisions: readonly Decision[]): Decision[] {
  const lastClearing = (after: number): number =>
    decisions.findLastIndex((each) => each.target === "clear" && each.after === after);
  return decisions.filter(({ after }, index) => index > lastClearing(after));
}

/** The teacher's last word on what counts, unless work has arrived since. */
function settlementOf({ handIns, decisions }: History): Decision | undefined {
  return inForce(decisions).findLast(
    ({ target, handIn, after }) => SETTLING.includes(target) && handIn && after === handIns.length,
  );
}

/** The number of the hand-in that counts. */
export const countingIn = (history: History): number =>
  settlementOf(history)?.handIn ?? history.handIns.length;

/** One hand-in, by its number, with the decisions on it. */
export function handInOf({ handIns, decisions }: History, number: number): Report {
  const own = inForce(decisions).filter(({ handIn }) => handIn === number);
  return decided(handIns[number - 1] as Report, own);
}

/** The report that counts, which carries the whole history. */
export function reportOf(history: History): Report {
  const { handIns, decisions } = history;
  const report = withDoubts(handInOf(history, countingIn(history)), [
    ...doubtsOnDecisions(history),
    ...(settlementOf(history) ? [] : doubtsOnLatest(handIns)),
  ]);
  if (handIns.length > 1) return { ...report, resubmitted: true, handIns, decisions };
  return decisions.length > 0 ? { ...report, handIns, decisions } : report;
}

/** A decision on other work neither carries over nor lapses until the teacher has seen both. */
function doubtsOnDecisions(history: History): string[] {
  const decisions = inForce(history.decisions);
  const counting = countingIn(history);
  return decisions
    .slice(decisions.indexOf(settlementOf(history) as Decision) + 1)
    .filter(({ handIn }) => handIn !== counting)
    .map(({ handIn, ...decision }) =>
      handIn === undefined
        ? `The overrides give ${describeDecision(decision)}, but cannot say for which hand-in.`
        : `This is hand-in ${counting}. For hand-in ${handIn}, you decided: ${describeDecision(decision)}.`,
    );
}

/** Why the work that arrived last may not be the one that should count. */
function doubtsOnLatest(handIns: readonly Report[]): string[] {
  const latest = handIns.at(-1) as Report;
  return handIns.slice(0, -1).flatMap((earlier, index) => {
    const other = `hand-in ${index + 1}, which has ${scoreText(earlier)}`;
    if (latest.score < earlier.score) return `The score is lower than that of ${other}.`;
    if (Number(latest.upload) < Number(earlier.upload)) return `The upload is older than ${other}.`;
    if (isSameWork(latest, earlier))
      return `It repeats ${other}, so the download may be an old one.`;
    return [];
  });
}

/** Whether grading stopped before it got to this student. */
export const isUnread = ({ ungraded, provenance }: Report): boolean =>
  ungraded === true && provenance?.workHash === undefined;

/** Older reports lack the upload or the hash of the whole work, so only what both have is compared. */
export function isSameWork(a: Report, b: Report): boolean {
  const hash = a.provenance?.workHash && b.provenance?.workHash ? "workHash" : "sourceHash";
  return (
    isUnread(a) === isUnread(b) &&
    a.provenance?.[hash] === b.provenance?.[hash] &&
    (a.upload ?? b.upload) === (b.upload ?? a.upload)
  );
}

/** This grader's own report on the same files, unless a failure in it may have been the grader's. */
export function unchangedIn(saved: Report | undefined, workHash: string): Report | undefined {
  return (saved ? historyOf(saved).handIns : []).findLast(
    ({ provenance, checks }) =>
      provenance?.workHash === workHash &&
      provenance.graderVersion === version &&
      !checks.some((check) => check.needsReview),
  );
}
