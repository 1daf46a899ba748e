import type { Part, Subject } from "./subject";
import { shortened } from "./transcript";
import { isFailed, skipped, type Verdict } from "./verdict";

/** A line of output that is not blank. */
export interface Line {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
}

interface Shared<Rules> {
  /** The game's numbers, which a teacher may have changed. */
  readonly rules: Rules;
  /**
   * Calls a scenario the first time, and later returns that result. A scenario is a function that makes
   * some runs and returns what they showed. It leaves nothing behind that changes a later run.
   */
  once<T>(scenario: (context: this) => T): T;
}

/** What a check gets in order to judge a solution. */
export interface Context<S, Rules = unknown> extends Shared<Rules> {
  readonly subject: S;
  /** Whether a check further up the list has failed. */
  hasFailed(id: string): boolean;
  /** Tells the student of something that costs no points. */
  note(text: string): void;
}

/** What a check gets in order to judge a transcript. */
export interface TextContext<Rules = unknown> extends Shared<Rules> {
  readonly lines: readonly Line[];
  /** What the user says was typed. */
  readonly input: string | undefined;
}

/** One check of a game. */
export interface CheckOf<S, Rules = unknown> {
  /** Users store it in rubrics and reports, so it never changes. */
  readonly id: string;
  readonly title: string | ((rules: Rules) => string);
  /** The part of a solution that it needs. Defaults to `"core"`. */
  readonly part?: Part;
  judge(context: Context<S, Rules>): Promise<Verdict>;
  /** Returns nothing if the text shows nothing that this check is about. */
  judgeText?(context: TextContext<Rules>): Verdict | undefined;
}

export interface Finding extends Verdict {
  readonly id: string;
  readonly title: string;
  /** For a skip, the failed check that kept this one from being judged. */
  readonly blockedBy?: string;
}

/** Judges a solution by each check that it can support, in order. */
export async function judgeSubject<S extends Subject, Rules>(
  checks: readonly CheckOf<S, Rules>[],
  subject: S,
  rules: Rules,
  notes: string[] = [],
): Promise<Finding[]> {
  const findings: Finding[] = [];
  const context: Context<S, Rules> = {
    subject,
    rules,
    once: remember(() => context),
    hasFailed: (id) => isFailed(findings.find((finding) => finding.id === id)),
    note: (text) => notes.push(text),
  };
  const unbuilt = skipped(...checks.filter(({ part }) => part === "build").map(({ id }) => id));
  for (const check of checks) {
    const isBuilt = subject.parts[check.part ?? "core"];
    if (isBuilt === undefined) continue;
    const verdict = isBuilt ? await check.judge(context) : unbuilt;
    findings.push(findingOf(check, rules, located(verdict, subject)));
  }
  return assignBlame(findings);
}

/** Judges a transcript by each check that finds something to judge in it. */
export function judgeLines<Rules>(
  checks: readonly CheckOf<never, Rules>[],
  given: Omit<TextContext<Rules>, "once">,
): Finding[] {
  const context: TextContext<Rules> = { ...given, once: remember(() => context) };
  return assignBlame(
    checks.flatMap((check) => {
      const verdict = check.judgeText?.(context);
      return verdict ? [findingOf(check, given.rules, verdict)] : [];
    }),
  );
}

export function findingOf<R>(
  { id, title }: CheckOf<never, R>,
  rules: R,
  verdict: Verdict,
): Finding {
  const { evidence } = verdict;
  return {
    id,
    title: typeof title === "string" ? title : title(rules),
    ...verdict,
    ...(evidence?.transcript && {
      evidence: { ...evidence, transcript: shortened(evidence.transcript) },
    }),
  };
}

function located(verdict: Verdict, subject: Subject): Verdict {
  const { evidence, pointer } = verdict;
  const source = pointer && subject.locate?.(pointer.place);
  if (!evidence || !source) return verdict;
  return { ...verdict, evidence: { ...evidence, ...source, sourceKind: pointer.kind } };
}

function remember<C>(context: () => C): <T>(scenario: (context: C) => T) => T {
  const results = new Map<unknown, unknown>();
  return <T>(scenario: (context: C) => T): T => {
    if (!results.has(scenario)) results.set(scenario, scenario(context()));
    return results.get(scenario) as T;
  };
}

/**
 * Turns what another failure explains into a skip that names the failure at the root. Failures that
 * explain only each other all stay, so that there is always something to fix.
 */
function assignBlame(findings: readonly Finding[]): Finding[] {
  const behind = ({ causes = [] }: Finding, found = new Set<Finding>()): Finding[] => {
    for (const cause of causes) {
      const other = findings.find(({ id }) => id === cause);
      if (other && !found.has(other)) behind(other, found.add(other));
    }
    return [...found];
  };
  const isRoot = (finding: Finding): boolean =>
    isFailed(finding) &&
    behind(finding).every((other) => !isFailed(other) || behind(other).includes(finding));

  return findings.map((finding) => {
    const root = isRoot(finding) ? undefined : behind(finding).find(isRoot);
    if (root === undefined) return finding;
    const message = `This cannot be judged until ${root.id} passes.`;
    return { id: finding.id, title: finding.title, status: "skipped", message, blockedBy: root.id };
  });
}
