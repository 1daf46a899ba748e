import { mkdtempSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { safely } from "../../grading/javascript/objects";
import type { Report } from "../../grading/report/report";
import { requireReports } from "../../grading/report/require-reports";
import { attempt, CliError } from "../../os/cli-error";
import { writeStdout, writeWhole } from "../../os/write";
import { readJson } from "../read-json";
import type { Results } from "./merge";

const LIMITS = { maxBytes: 256 * 2 ** 20, parse: JSON.parse };

const asJson = (reports: readonly Report[]): string => `${JSON.stringify(reports, null, 2)}\n`;

export async function readResults(path: string): Promise<Results> {
  return { path, reports: await readJson(path, "Saved results", requireReports, LIMITS) };
}

/** The results that `--save` adds to. There are none yet if the file is absent or empty. */
export async function readSaved(path: string): Promise<Results> {
  const stats = attempt(`read ${path}`, () => statSync(path, { throwIfNoEntry: false }));
  return stats?.isFile() && stats.size > 0 ? readResults(path) : { path, reports: [] };
}

export const writeResults = (path: string, reports: readonly Report[]): void =>
  writeWhole(path, asJson(reports));

/** Puts a grading that could not be saved somewhere else, and returns the error that says where. */
export function rescue(reports: readonly Report[], cause: Error): CliError {
  const elsewhere = safely(() => {
    const path = join(mkdtempSync(join(tmpdir(), "course-games-unsaved-")), "results.json");
    writeResults(path, reports);
    return path;
  });
  if (elsewhere === undefined) writeStdout(asJson(reports));
  const place = elsewhere ? `is in ${elsewhere}` : "went to stdout as JSON; put that in a file";
  return new CliError(
    `${cause.message} This grading ${place}. To add it later, run report on that file with --save.`,
  );
}
