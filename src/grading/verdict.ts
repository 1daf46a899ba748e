import type { CheckId } from "./checks";

/**
 * How a check came out. `"undecided"` keeps its points and asks for a person's review; `"skipped"`
 * could not be judged because of another failure, and earns none.
 */
export type CheckStatus = "passed" | "failed" | "skipped" | "undecided";

/** What shows a failure. Long texts are cut short. */
export interface Evidence {
  /** What was typed or called, where that is known. */
  readonly input?: string | undefined;
  /** What the rules ask for. */
  readonly expected: string;
  /** What came. */
  readonly actual: string;
  /** The line of the program's output, counted from 1. */
  readonly line?: number | undefined;
  /** The first character at which `actual` differs from `expected`, counted from 1. */
  readonly column?: number | undefined;
}

export interface Verdict {
  readonly status: CheckStatus;
  readonly message: string;
  readonly evidence?: Evidence;
}

export type Verdicts = Partial<Record<CheckId, Verdict>>;

/** What a game's judges found. Notes cost nothing. */
export interface Findings {
  readonly verdicts: Verdicts;
  readonly notes: readonly string[];
}

export const PASSED: Verdict = { status: "passed", message: "" };

export function failed(message: string, evidence: Evidence): Verdict {
  return { status: "failed", message, evidence };
}

export function undecided(message: string): Verdict {
  return { status: "undecided", message };
}

export function skipped(cause: CheckId): Verdict {
  return { status: "skipped", message: `This cannot be judged until ${cause} passes.` };
}

export function isFailed(verdict: Verdict | undefined): boolean {
  return verdict?.status === "failed";
}

/** The same verdict on each of these checks. */
export function forAll(ids: readonly CheckId[], verdict: Verdict): Verdicts {
  return Object.fromEntries(ids.map((id) => [id, verdict]));
}

const WEIGHT = ["skipped", "passed", "undecided"];

/**
 * One verdict for many cases: the first failure, else any doubt, else a pass. A case that the
 * judge has nothing to say about counts for nothing, and `otherwise` stands if none counts.
 */
export function judgeEach<T>(
  cases: Iterable<T>,
  judge: (item: T) => Verdict | undefined,
  otherwise: Verdict = PASSED,
): Verdict {
  let worst: Verdict | undefined;
  for (const item of cases) {
    const verdict = judge(item);
    if (verdict === undefined) continue;
    if (isFailed(verdict)) return verdict;
    if (!worst || WEIGHT.indexOf(verdict.status) > WEIGHT.indexOf(worst.status)) worst = verdict;
  }
  return worst ?? otherwise;
}

/** The notes that apply, from entries written as `condition && "note"`. */
export function notesOf(...entries: (string | false | undefined)[]): string[] {
  return entries.filter((entry) => typeof entry === "string");
}
