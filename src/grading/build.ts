import { type CheckId, checksOf, type GameName } from "./checks";
import { failed, forAll, PASSED, skipped, type Verdict, type Verdicts } from "./verdict";

export interface CompileError {
  /** The student's own path and line. */
  readonly path: string;
  readonly line: number;
  readonly message: string;
  /** The text of that line. */
  readonly source: string;
}

/** What came of finding and compiling a game's classes. */
export interface Build {
  /** The files that were looked at. */
  readonly files: readonly string[];
  /** What should have been among them, and is not. */
  readonly missing?: string | undefined;
  /** Why the submission could not be read. */
  readonly unreadable?: string | undefined;
  readonly errors: readonly CompileError[];
}

const SHOWN_ERRORS = 3;

function judgeBuild({ files, missing, unreadable, errors }: Build): Verdict {
  const input = files.join(", ") || "(no files)";
  if (unreadable !== undefined) {
    return failed("The submission could not be read; hand in the .java files again.", {
      input,
      expected: "Java source files",
      actual: unreadable,
    });
  }
  if (missing !== undefined) {
    return failed(`Hand in the .java file with ${missing}.`, {
      input,
      expected: missing,
      actual: "not found",
    });
  }
  const [first] = errors;
  if (first === undefined) return PASSED;
  const shown = errors
    .slice(0, SHOWN_ERRORS)
    .map(({ path, line, message, source }) =>
      `${path}:${line}: ${message}\n    ${source}`.trimEnd(),
    );
  return failed(`Mend the compiler error in ${first.path}, line ${first.line}.`, {
    input,
    expected: "no compiler errors",
    actual: shown.join("\n"),
  });
}

/** The verdict on compiling, with every other check skipped until a judge says otherwise. */
export function buildVerdicts(game: GameName, build: Build): Verdicts {
  const compiles: CheckId = `${game}/compiles`;
  return { ...forAll(checksOf(game), skipped(compiles)), [compiles]: judgeBuild(build) };
}
