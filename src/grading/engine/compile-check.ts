import type { CheckOf } from "./check";
import type { Build, Subject } from "./subject";
import { failed, forReview, PASSED, type Verdict } from "./verdict";

const SHOWN_ERRORS = 3;

export function compiles(game: string, title: string): CheckOf<Subject> {
  return {
    id: `${game}/compiles`,
    title,
    part: "build",
    judge: async ({ subject }) => judgeBuild(subject.build as Build),
  };
}

function judgeBuild({ files, missing, misnamed, obstacle, errors }: Build): Verdict {
  const source = { input: files.join(", ") || "(no files)" };
  const shown = errors
    .slice(0, SHOWN_ERRORS)
    .map((error) => `${error.path}:${error.line}: ${error.message}\n    ${error.source}`.trimEnd())
    .join("\n");
  if (obstacle !== undefined) {
    const message = `${obstacle} This may not be your fault, so ask your teacher to look at it.`;
    return forReview(failed(source, message, "code that the grader can run", shown || "not run"));
  }
  const [first] = errors;
  if (first) {
    const message = `Fix the compiler error in ${first.path}, line ${first.line}.`;
    return failed(source, message, "no compiler errors", shown);
  }
  if (misnamed) {
    const { found, wanted } = misnamed;
    return failed(
      source,
      `Rename the class ${found} to ${wanted}.`,
      `class ${wanted}`,
      `class ${found}`,
    );
  }
  if (missing === undefined) return PASSED;
  // The grader may have overlooked it, so a zero for this is never final.
  const message = `The grader did not find ${missing} in: ${source.input}. Hand in its source file, or ask your teacher to look.`;
  return forReview(failed(source, message, missing, "not found"));
}
