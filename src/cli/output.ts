import { isZip } from "../classroom/download/entry";
import { feedbackZip } from "../classroom/feedback";
import { formatReports, type Report } from "../grading/index";
import { headline, nameOf } from "../grading/report/explain";
import { formatGradescope } from "../grading/report/gradescope";
import { formatInFull } from "../grading/report/text";
import { visibleLine } from "../grading/report/visible";
import { CliError } from "../system/cli-error";
import { besideExisting, requireWritable, writeStdout, writeWhole } from "../system/write";
import type { ReportFlags } from "./options";

export function warn(text: string): void {
  console.error(`warning: ${visibleLine(text)}`);
}

/** The folder for feedback files, unless they go into a zip. */
export const feedbackFolder = ({ feedback }: ReportFlags): string | undefined =>
  feedback && !isZip(feedback) ? feedback : undefined;

interface Writing {
  /** Some reports are missing, so no earlier file is replaced. */
  readonly isPartial?: boolean;
  /** Takes the place of the formatted reports. */
  readonly gradebook?: Uint8Array | undefined;
  /** The text format shows each report's runs, also where there are several reports. */
  readonly inFull?: boolean;
}

/** Checks every output file before any work is done, and returns the function that writes them. */
export function openOutputs(
  flags: ReportFlags,
  inputs: readonly (string | undefined)[],
): (reports: readonly Report[], writing?: Writing) => void {
  const { format, visibility, save } = flags;
  const output = flags.output === "-" ? undefined : flags.output;
  const zip = feedbackFolder(flags) ? undefined : flags.feedback;
  const taken = [...inputs, flags.rubric, flags.rules];
  for (const path of [save, zip, output]) {
    if (path) requireWritable(path, taken);
    taken.push(path);
  }
  const formatted = (reports: readonly Report[], inFull: boolean): string => {
    if (format === "gradescope") return formatGradescope(reports, visibility);
    return format === "text" && inFull ? formatInFull(reports) : formatReports(reports, format);
  };

  return (reports, { isPartial = false, inFull = false, gradebook } = {}) => {
    const main = gradebook ?? `${formatted(reports, inFull)}\n`;
    const failures: string[] = [];
    const write = (path: string | undefined, content: () => string | Uint8Array): void => {
      if (path === undefined) return;
      try {
        const target = isPartial ? besideExisting(path) : path;
        writeWhole(target, content());
        if (target !== path) {
          console.error(`${path} was left as it was. The partial result is in ${target}.`);
        }
      } catch (error) {
        failures.push((error as Error).message);
      }
    };
    write(save, () => `${formatReports(reports, "json")}\n`);
    write(zip, () => feedbackZip(reports));
    write(output, () => main);
    if (output === undefined || failures.length > 0) writeStdout(main);
    if (failures.length > 0)
      throw new CliError(`${failures.join(" ")} The reports went to stdout.`);

    const unmatched = zip ? reports.filter((report) => !report.feedbackFile).map(nameOf) : [];
    if (unmatched.length > 0) {
      warn(`A bulk upload cannot match the feedback for: ${unmatched.join(", ")}.`);
    }
    if (output !== undefined && !isPartial && gradebook === undefined) pointTo(output, reports);
  };
}

/** Explains an exit status of 1, whose reasons went to a file. */
function pointTo(output: string, reports: readonly Report[]): void {
  const failed = reports.filter((report) => !report.passed);
  if (failed[0] === undefined) return;
  const summary =
    reports.length === 1
      ? headline(failed[0])
      : `${failed.length} of ${reports.length} submissions failed a check`;
  console.error(`${summary}. See ${output}.`);
}

export function exitStatusOf(reports: readonly Report[]): number {
  return reports.every((report) => report.passed) ? 0 : 1;
}

const BAR_WIDTH = 30;

/** Draws a bar on stderr, if that is a terminal. */
export function showProgress(done: number, total: number): void {
  const bar = "#".repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
  if (process.stderr.isTTY) process.stderr.write(`\rGrading [${bar}] ${done}/${total}`);
}

export function hideProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
}
