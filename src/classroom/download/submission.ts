import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import wildcardMatch from "wildcard-match";
import type { Named } from "../../grading/report/explain";
import { attempt, CliError } from "../../os/cli-error";
import type { Entry } from "./entry";
import { fileEntry, listFolder } from "./folder";

/** One student's work. Its files are read only when its turn comes. */
export interface Submission {
  readonly name: string;
  readonly studentId?: string | undefined;
  readonly platform?: string | undefined;
  /** The platform's number for the upload, which rises with time. */
  readonly upload?: number | undefined;
  /** Why the files that are graded may not be the right ones. */
  readonly doubt?: string | undefined;
  readonly late?: boolean | undefined;
  readonly feedbackFile?: string | undefined;
  entries(): readonly Entry[];
}

/** A submission, under the names that its report will have. */
export const named = (each: Submission): Submission & Named => ({ ...each, submission: each.name });

/** What a command-line argument names. Windows's shells leave it to us to expand `*.zip`. */
export function submissionsAt(path: string): Submission[] {
  const folder = dirname(path);
  if (existsSync(path) || !/[*?]/.test(basename(path)) || !existsSync(folder)) {
    return [submissionAt(path)];
  }
  const matches = wildcardMatch(basename(path), { separator: false, flags: "i" });
  const names = attempt(`read ${folder}`, () => readdirSync(folder)).filter(
    (name) => matches(name) && !name.startsWith("."),
  );
  return (names.length > 0 ? names.sort().map((name) => join(folder, name)) : [path]).map(
    submissionAt,
  );
}

/** A folder, a source file or a zip. */
function submissionAt(path: string): Submission {
  const stats = attempt(`read ${path}`, () => statSync(path));
  if (!stats.isDirectory() && !stats.isFile()) {
    throw new CliError(`${path} is neither a file nor a folder.`);
  }
  return {
    name: path,
    entries: () =>
      stats.isDirectory() ? listFolder(path) : [fileEntry(path, basename(path), stats)],
  };
}
