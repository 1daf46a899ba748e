import { existsSync } from "node:fs";
import { isZip } from "../classroom/download/entry";
import { type Feedback, feedbackZip } from "../classroom/feedback";
import { type Replacement, requireReplaceable } from "../classroom/replaceable";
import { formatReports, type Report } from "../grading/index";
import { headline, nameOf } from "../grading/report/explain";
import { formatGradescope } from "../grading/report/gradescope";
import { reviewList } from "../grading/report/summary";
import { visibleLine } from "../grading/report/visible";
import { CliError } from "../os/cli-error";
import { besideExisting, requireWritable, writeStdout, writeWhole } from "../os/write";
import type { ReportFlags } from "./options";

export function warn(text: string): void {
  console.error(`warning: ${visibleLine(text)}`);
}

/** The folder for feedback files, unless they go into a zip. */
export const feedbackFolder = ({ feedback }: ReportFlags): string | undefined =>
  feedback && !isZip(feedback) ? feedback : undefined;

interface Writing {
  /** For a zip. */
  readonly feedback?: readonly Feedback[];
  /** Some students were not graded, so no earlier file is replaced. */
  readonly isPartial?: boolean;
  /** What takes the place of the text format. */
  readonly asText?: ((reports: readonly Report[]) => string) | undefined;
  /** The file for the gradebook. */
  readonly upload?: Uint8Array | undefined;
}

/** Checks every output file before any is written, and returns the function that writes them. */
export function openOutputs(
  flags: ReportFlags,
  inputs: readonly (string | undefined)[],
  { students, isGradebook = false }: Replacement,
): (reports: readonly Report[], writing?: Writing) => void {
  const { format, visibility, save } = flags;
  const output = flags.output === "-" ? undefined : flags.output;
  const zip = feedbackFolder(flags) ? undefined : flags.feedback;
  const taken = [...inputs, flags.rubric, flags.rules];
  for (const path of [save, zip, output].filter((each) => each !== undefined)) {
    requireWritable(path, taken);
    const isResults = path === save || (path === output && format === "json");
    requireReplaceable(
      path,
      isResults ? { students } : { isGradebook: isGradebook && path === output },
    );
    taken.push(path);
  }

  return (reports, { feedback = [], isPartial = false, asText, upload } = {}) => {
    const formatted = (): string => {
      if (format === "gradescope") return formatGradescope(reports, visibility);
      return format === "text" && asText ? asText(reports) : formatReports(reports, format);
    };
    const main = isGradebook ? upload : `${formatted()}\n`;
    const failures = [
      write(save, () => `${formatReports(reports, "json")}\n`, isPartial),
      write(zip, () => (feedback.length > 0 ? feedbackZip(feedback) : undefined), isPartial),
      write(output, () => main, isPartial),
    ].filter(Boolean);
    if (main && (output === undefined || failures.length > 0)) writeStdout(main);
    if (failures.length > 0)
      throw new CliError(`${failures.join(" ")} The reports went to stdout.`);

    const unmatched = feedback.map(({ report }) => report).filter((each) => !each.feedbackFile);
    if (zip && unmatched.length > 0) {
      warn(`A bulk upload cannot match the feedback for: ${unmatched.map(nameOf).join(", ")}.`);
    }
    const hasListed = !isGradebook && !output && format === "text" && reports.length > 1;
    if ((isGradebook || flags.feedback) && !hasListed) {
      for (const line of reviewList(reports, flags)) console.error(line);
    }
    if (output !== undefined && !isPartial && !isGradebook) pointTo(output, reports);
  };
}

/** Writes a file, unless there is nothing to put in it. Returns the reason if that fails. */
function write(
  path: string | undefined,
  make: () => string | Uint8Array | undefined,
  isPartial: boolean,
): string | undefined {
  if (path === undefined) return;
  try {
    const content = make();
    if (content === undefined) {
      const stale = existsSync(path) ? " The file there is an earlier one: do not upload it." : "";
      console.error(`There is nothing to put in ${path}, so it was not written.${stale}`);
      return;
    }
    const target = isPartial ? besideExisting(path) : path;
    writeWhole(target, content);
    if (target !== path) {
      console.error(`${path} was left as it was. The partial result is in ${target}.`);
    }
  } catch (error) {
    return (error as Error).message;
  }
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
