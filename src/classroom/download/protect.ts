import { existsSync, realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import { CliError } from "../../os/cli-error";
import { listFolder } from "./folder";

/** Refuses a feedback folder that is a student's own. It would be taken for an output, and not graded. */
export function requireNoWorkIn(folder: string | undefined, inputs: readonly string[]): void {
  if (folder === undefined || !existsSync(folder) || !statSync(folder).isDirectory()) return;
  const isInside = inputs.some((input) =>
    realpathSync(folder).startsWith(realpathSync(input) + sep),
  );
  if (isInside && listFolder(folder).some(({ path }) => !/^[^/.]+\.txt$/.test(path))) {
    throw new CliError(`Cannot write ${folder}: it holds someone's work. Choose another name.`);
  }
}
