import type { Report } from "../grading/report/report";
import { isHeld } from "../grading/report/review";
import { CliError } from "../os/cli-error";
import { isZip } from "./download/entry";
import type { Feedback } from "./feedback";
import { type Filled, fillGradebook, type MarkPolicy } from "./gradebook/fill";
import type { Gradebook } from "./gradebook/gradebook";
import { type Matches, matchRows } from "./gradebook/match";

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
  // Canvas adds a comment for each upload, so feedback goes out once: with its mark.
  const feedback = final
    .filter((report) => named || filled.changed.has(report))
    .map((report) => ({ report, mark: filled.shown.get(report) }));
  if (isZip(request.feedback ?? "")) requireOwnNumbers(final, matches);
  return { feedback, filled };
}

/** An older Moodle takes the number in the name of a group's feedback file for a participant's. */
function requireOwnNumbers(reports: readonly Report[], { namesakeOf, reportOf }: Matches): void {
  for (const report of reports) {
    const namesake = namesakeOf(report);
    if (namesake === undefined || reportOf(namesake) === report) continue;
    throw new CliError(
      `In a zip, the feedback for the group ${report.submission} could reach ${namesake.label}, who has the group's number. Put the feedback in the worksheet instead, with --comments and the name of its column.`,
    );
  }
}
