import type { Report } from "../grading/report/report";
import { isHeld } from "../grading/report/review";
import { isZip } from "./download/entry";
import type { Feedback } from "./feedback";
import { type Filled, fillGradebook, type MarkPolicy } from "./gradebook/fill";
import type { Gradebook } from "./gradebook/gradebook";
import { matchRows } from "./gradebook/match";
import type { Matches } from "./platforms/platform";

interface Request extends MarkPolicy {
  readonly gradebook?: Gradebook | undefined;
  /** The folder or zip that the feedback goes to. */
  readonly feedback?: string | undefined;
}

interface HandedBack {
  readonly feedback: readonly Feedback[];
  readonly filled?: Filled;
}

/**
 * Decides what students are given: the marks to upload, and who gets feedback. `named` are those whom
 * the teacher has picked out of `all`. It writes nothing.
 */
export function handBack(
  all: readonly Report[],
  request: Request,
  named?: readonly Report[],
): HandedBack {
  const { gradebook } = request;
  const final = (named ?? all).filter((report) => !isHeld(report, request));
  if (gradebook === undefined) return { feedback: final.map((report) => ({ report })) };

  const matches = matchRows(gradebook, all);
  const filled = fillGradebook(gradebook, named ?? all, matches, {
    ...request,
    isNamed: named !== undefined,
  });
  // A platform may add a comment for each upload, so feedback goes out once: with its mark.
  const due = final.filter((report) => named || filled.changed.has(report));
  const risks = due.map((report) =>
    isZip(request.feedback ?? "") ? riskTo(report, matches) : undefined,
  );
  const warnings = [...filled.warnings, ...risks.filter((risk) => risk !== undefined)];
  const feedback = due
    .filter((_, index) => risks[index] === undefined)
    .map((report) => ({ report, mark: filled.shown.get(report) }));
  return { feedback, filled: { ...filled, warnings } };
}

/** Why a group's feedback must stay out of a zip. */
function riskTo(report: Report, { namesakeOf, reportOf }: Matches): string | undefined {
  const namesake = namesakeOf?.(report);
  if (namesake === undefined || reportOf(namesake) === report) return undefined;
  return `The feedback for ${report.submission} is not in the zip: it could reach ${namesake.label}, who has the group's number. To hand it over yourself, give --feedback a folder.`;
}
