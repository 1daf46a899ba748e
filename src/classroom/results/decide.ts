import { refuse, requireOneOf } from "../../games/validate";
import { nameOf } from "../../grading/report/explain";
import type { Decision, Report } from "../../grading/report/report";
import { MAX_POINTS } from "../../grading/report/rubric";
import { CliError } from "../../os/cli-error";
import { countingIn, historyOf, reportOf } from "./history";

/** A decision as a teacher gives it, in a command or in a file. */
export interface Request extends Pick<Decision, "target" | "comment"> {
  /** A number or "full", where the target takes points. */
  readonly points?: unknown;
  /** For a choice, the number of the hand-in. */
  readonly handIn?: number;
}

/** Adds a decision on the work that counts. One that may mean other work only holds the student. */
export function withDecision(report: Report, request: Request, isWorkKnown = true): Report {
  const { target, comment } = request;
  const history = historyOf(report);
  const after = history.handIns.length;
  const handIn = target === "accept" ? after : (request.handIn ?? countingIn(history));
  const work = history.handIns[handIn - 1];
  if (work === undefined) {
    throw new CliError(`${nameOf(report)} has no hand-in ${handIn}. The latest is ${after}.`);
  }
  if (work.ungraded && ["accept", "choice"].includes(target)) {
    throw new CliError(
      `That work of ${nameOf(report)} has no score to accept. Grade it again, or give a --score.`,
    );
  }
  const decision: Decision = {
    target,
    ...(isWorkKnown && { handIn }),
    after,
    ...pointsIn(request, work),
    comment,
    date: new Date().toISOString(),
  };
  return reportOf({ ...history, decisions: [...history.decisions, decision] });
}

/** What a check is worth, or for any other target the whole work. */
export const worthIn = ({ checks, maxScore }: Report, target: string): number =>
  checks.find(({ id }) => id === target)?.maxPoints ?? maxScore;

export function requireTarget(report: Report, target: string, ...others: string[]): string {
  const ids = report.checks.map(({ id }) => id);
  return requireOneOf(`A check of ${nameOf(report)}`, target, [...ids, ...others]);
}

function pointsIn({ target, points }: Request, work: Report): Pick<Decision, "points" | "outOf"> {
  if (["accept", "choice", "clear", "comment"].includes(target)) return {};
  const outOf = worthIn(work, target);
  const isAdjustment = target === "adjustment";
  if (points === "full" && !isAdjustment) return { points: outOf, outOf };
  const [least, most] = isAdjustment ? [-MAX_POINTS, MAX_POINTS] : [0, outOf];
  if (typeof points === "number" && points >= least && points <= most) return { points, outOf };
  return refuse(
    `The points for ${target.includes("/") ? target : `the ${target}`} of ${nameOf(work)}`,
    `a number from ${least} to ${most}${isAdjustment ? "" : ', or "full"'}`,
    points,
  );
}
