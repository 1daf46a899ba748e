import { counted } from "../../games/plural";
import { groupBy } from "../group";
import type { CheckOf } from "./check";
import type { Build, CompileError, Subject } from "./subject";
import { failed, forReview, PASSED, type Verdict } from "./verdict";

const SHOWN_ERRORS = 3;
const INDENT = "    ";

export function compiles(game: string, title: string): CheckOf<Subject> {
  return {
    id: `${game}/compiles`,
    title,
    part: "build",
    judge: async ({ subject }) => judgeBuild(subject.build as Build),
  };
}

function judgeBuild({ files, missing, misnamed, obstacle, errors }: Build): Verdict {
  const seen = { input: files.join(", ") || "(no files)" };
  const [first] = errors;
  const withErrors = (message: string, expected: string): Verdict => {
    const source = first && { file: first.path, line: first.line };
    const evidence = { ...seen, expected, actual: listed(errors) || "not run", source };
    return { status: "failed", message, evidence };
  };
  if (obstacle !== undefined) {
    const message = `${obstacle} This may not be your fault, so ask your teacher to look at it.`;
    return forReview(withErrors(message, "code that the grader can run"));
  }
  if (first) {
    const message = `Fix the compiler error in ${first.path}, line ${first.line}.`;
    return withErrors(message, "no compiler errors");
  }
  if (misnamed) {
    const { found, wanted } = misnamed;
    return failed(
      seen,
      `Rename the class ${found} to ${wanted}.`,
      `class ${wanted}`,
      `class ${found}`,
    );
  }
  if (missing === undefined) return PASSED;
  // The grader may have overlooked it, so a zero for this is never final.
  const message = `The grader did not find ${missing} in: ${seen.input}. Hand in its source file, or ask your teacher to look.`;
  return forReview(failed(seen, message, missing, "not found"));
}

/** The first few errors, and a count of the rest. One slip can give one line the same error twice. */
function listed(errors: readonly CompileError[]): string {
  const alike = groupBy(errors, ({ path, line, message }) => `${path}:${line}: ${message}`);
  const distinct = [...alike.values()].flatMap((each) => each.slice(0, 1));
  const rest = distinct.length - SHOWN_ERRORS;
  return [
    ...distinct.slice(0, SHOWN_ERRORS).flatMap(withCaret),
    ...(rest > 0 ? [`and ${counted(rest, "more error")}`] : []),
  ].join("\n");
}

/** As javac shows an error: what is wrong, the line, a caret under the place, and any details. */
function withCaret({ path, line, column, message, source }: CompileError): string[] {
  const [summary, ...details] = message.split("\n");
  // A tab would be wider than the one space that stands under it.
  const code = source.trim().replaceAll("\t", " ");
  const caret = column && "^".padStart(column - source.search(/\S/));
  const quoted = code === "" ? [] : [code, ...(caret ? [caret] : [])];
  return [`${path}:${line}: ${summary}`, ...quoted.map((each) => INDENT + each), ...details];
}
