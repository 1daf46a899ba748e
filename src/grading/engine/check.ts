import type { RulesInForce } from "../rules";
import type { Line } from "../text/lines";
import type { Part, Subject } from "./subject";
import { isFailed, skipMessage, skipped, type Verdict } from "./verdict";

interface Shared {
  readonly rules: RulesInForce;
  /** Runs a scenario, or gives what it gave before. This is how checks share their runs. */
  once<T>(scenario: (context: this) => T): T;
}

export interface Context<S> extends Shared {
  readonly subject: S;
  /** Whether a check further up the list has failed. */
  hasFailed(id: string): boolean;
  /** Tells the student of something that costs nothing. */
  note(text: string): void;
}

export interface TextContext extends Shared {
  readonly lines: readonly Line[];
  /** What the user says was typed. */
  readonly input: string | undefined;
}

/** All that there is to one check. */
export interface CheckOf<S> {
  /** Public, and for ever. */
  readonly id: string;
  title(rules: RulesInForce): string;
  /** The part of a solution that it needs. Defaults to `"core"`. */
  readonly part?: Part;
  judge(context: Context<S>): Promise<Verdict>;
  /** Gives nothing if the text does not speak to this check. */
  judgeText?(context: TextContext): Verdict | undefined;
}

export interface Finding extends Verdict {
  readonly id: string;
  readonly title: string;
}

/** Judges a solution by each check that it can support, in order. */
export async function judgeSubject<S extends Subject>(
  checks: readonly CheckOf<S>[],
  subject: S,
  rules: RulesInForce,
  notes: string[],
): Promise<Finding[]> {
  const findings: Finding[] = [];
  const context: Context<S> = {
    subject,
    rules,
    once: remember(() => context),
    hasFailed: (id) => isFailed(findings.find((finding) => finding.id === id)),
    note: (text) => notes.push(text),
  };
  for (const { id, title, part = "core", judge } of checks) {
    if (subject.parts[part] === undefined) continue;
    const verdict = subject.parts[part]
      ? await judge(context)
      : skipped(id.replace(/\/.*/, "/compiles"));
    findings.push({ id, title: title(rules), ...verdict });
  }
  return assignBlame(findings);
}

/** Judges a text by each check that it speaks to. */
export function judgeLines(
  checks: readonly CheckOf<never>[],
  given: Omit<TextContext, "once">,
): Finding[] {
  const context: TextContext = { ...given, once: remember(() => context) };
  return assignBlame(
    checks.flatMap(({ id, title, judgeText }) => {
      const verdict = judgeText?.(context);
      return verdict ? [{ id, title: title(given.rules), ...verdict }] : [];
    }),
  );
}

function remember<C>(context: () => C): <T>(scenario: (context: C) => T) => T {
  const results = new Map<unknown, unknown>();
  return <T>(scenario: (context: C) => T): T => {
    if (!results.has(scenario)) results.set(scenario, scenario(context()));
    return results.get(scenario) as T;
  };
}

/** Turns what another failure explains into a skip that names the failure at the root. */
function assignBlame(findings: readonly Finding[]): Finding[] {
  const rootOf = ({ id, causes = [] }: Finding, path: readonly string[]): string | undefined => {
    for (const cause of causes.filter((each) => !path.includes(each))) {
      const other = findings.find((finding) => finding.id === cause);
      const root = other && (rootOf(other, [...path, id]) ?? (isFailed(other) && cause));
      if (root) return root;
    }
    return undefined;
  };
  return findings.map((finding) => {
    const root = rootOf(finding, []);
    const { causes: _, ...own } = finding;
    return root
      ? { id: own.id, title: own.title, status: "skipped", message: skipMessage(root) }
      : own;
  });
}
