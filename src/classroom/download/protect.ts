import { existsSync, realpathSync } from "node:fs";
import { basename, sep } from "node:path";
import { CliError } from "../../os/cli-error";
import { isSource, isZip } from "./entry";
import { FEEDBACK_NAME } from "./roster";

/** Refuses an output in the place of a file that is to be graded, which the next grading would miss. */
export function requireNoWorkAt(outputs: readonly string[], inputs: readonly string[]): void {
  const isWork = (path: string): boolean =>
    (isSource(basename(path)) || isZip(path)) &&
    !FEEDBACK_NAME.test(basename(path)) &&
    inputs.some((input) => realpathSync(path).startsWith(realpathSync(input) + sep));
  const taken = outputs.filter(existsSync).find(isWork);
  if (taken) throw new CliError(`Cannot write ${taken}: it is among the work to grade.`);
}
