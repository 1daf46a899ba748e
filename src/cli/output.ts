import { closeSync, openSync, rmSync, statSync, writeFileSync } from "node:fs";
import { formatReports, type Report } from "../grading/index";
import type { ReportFlags } from "./options";
import { attempt, reasonOf, UsageError } from "./usage-error";

/** Refuses a file that cannot be written, or that is one of the inputs. It changes nothing. */
export function requireWritable(path: string, inputs: readonly (string | undefined)[]): void {
  attempt(`write ${path}`, () => {
    const existing = statSync(path, { throwIfNoEntry: false, bigint: true });
    if (existing && !existing.isFile() && !existing.isDirectory()) return;
    for (const input of existing ? inputs : []) {
      const stats =
        input === undefined ? undefined : statSync(input, { throwIfNoEntry: false, bigint: true });
      if (stats?.ino === existing?.ino && stats?.dev === existing?.dev) {
        throw new Error("it is also an input");
      }
    }
    closeSync(openSync(path, "a"));
    if (existing === undefined) rmSync(path);
  });
}

/** Checks `--output` before any work is done, and returns the function that writes the reports. */
export function openOutput(
  { format, output, rubric }: ReportFlags,
  inputs: readonly (string | undefined)[],
): (reports: readonly Report[]) => void {
  const file = output === "-" ? undefined : output;
  if (file !== undefined) requireWritable(file, [...inputs, rubric]);
  return (reports) => {
    const text = `${formatReports(reports, format)}\n`;
    try {
      if (file === undefined) process.stdout.write(text);
      else writeFileSync(file, text);
    } catch (error) {
      process.stdout.write(text);
      throw new UsageError(
        `Cannot write ${file}: ${reasonOf(error)}. The reports went to stdout instead.`,
      );
    }
  };
}

export function exitStatusOf(reports: readonly Report[]): number {
  return reports.every((report) => report.passed) ? 0 : 1;
}
