import { isZip } from "../classroom/entry";
import { feedbackZip } from "../classroom/feedback";
import { headline, nameOf } from "../grading/formats/explain";
import { formatGradescope } from "../grading/formats/gradescope";
import { visibleLine } from "../grading/formats/visible";
import { formatReports, type Report } from "../grading/index";
import { Trouble } from "../system/trouble";
import { besideExisting, requireWritable, writeWhole } from "../system/write";
import type { ReportFlags } from "./options";

export function warn(text: string): void {
  console.error(`warning: ${visibleLine(text)}`);
}

/** The folder for feedback files, unless they go into a zip. */
export const feedbackFolder = ({ feedback }: ReportFlags): string | undefined =>
  feedback && !isZip(feedback) ? feedback : undefined;

/**
 * Checks every output file before any work is done, and returns the function that writes them all.
 * `render` makes the main output, which goes to stdout unless a file is named.
 */
export function openOutputs(
  flags: ReportFlags,
  inputs: readonly (string | undefined)[],
): (reports: readonly Report[], isPartial?: boolean, main?: string) => void {
  const { format, visibility, save } = flags;
  const output = flags.output === "-" ? undefined : flags.output;
  const zip = feedbackFolder(flags) ? undefined : flags.feedback;
  const paths = [save, zip, output];
  for (const [index, path] of paths.entries()) {
    if (path)
      requireWritable(path, [...inputs, flags.rubric, flags.rules, ...paths.slice(0, index)]);
  }

  return (reports, isPartial = false, given = undefined) => {
    const main =
      given ??
      `${format === "gradescope" ? formatGradescope(reports, visibility) : formatReports(reports, format)}\n`;
    const contents = [
      () => `${formatReports(reports, "json")}\n`,
      () => feedbackZip(reports),
      () => main,
    ];
    const failures: string[] = [];
    for (const [index, path] of paths.entries()) {
      if (path === undefined) continue;
      try {
        const target = isPartial ? besideExisting(path) : path;
        writeWhole(target, contents[index]?.() ?? "");
        if (target !== path)
          console.error(`${path} was left as it was. The partial result is in ${target}.`);
      } catch (error) {
        failures.push((error as Error).message);
      }
    }
    if (output === undefined || failures.length > 0) process.stdout.write(main);
    if (failures.length > 0) throw new Trouble(`${failures.join(" ")} The reports went to stdout.`);

    const unmatched = zip ? reports.filter((report) => !report.feedbackFile).map(nameOf) : [];
    if (unmatched.length > 0)
      warn(`A bulk upload cannot match the feedback for: ${unmatched.join(", ")}.`);
    const failed = reports.filter((report) => !report.passed);
    if (output === undefined || failed.length === 0 || isPartial || given !== undefined) return;
    const summary =
      reports.length === 1
        ? headline(failed[0] as Report)
        : `${failed.length} of ${reports.length} submissions failed a check`;
    console.error(`${summary}. See ${output}.`);
  };
}

export function exitStatusOf(reports: readonly Report[]): number {
  return reports.every((report) => report.passed) ? 0 : 1;
}
