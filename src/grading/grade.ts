import { refuse, requireKeys } from "../games/validate";
import type { GameName, RulesInForce, Subjects } from "./checks";
import { type Finding, judgeSubject } from "./engine/check";
import type { Build } from "./engine/subject";
import { isFailed } from "./engine/verdict";
import { buildReport } from "./report/build-report";
import type { Report, Settings } from "./report/report";
import { checksFor, type Rubric, requireRubric } from "./report/rubric";
import { changedRules, HANDOUT, type Rules, readRules } from "./rules";

/** How to grade. */
export interface GradingOptions {
  /** What each check is worth. */
  readonly rubric?: Rubric | undefined;
  /** The teacher's numbers, where they differ from the handout's. */
  readonly rules?: Rules | undefined;
  /** The report's `submission`. Defaults to `"transcript"` or `"solution"`. */
  readonly submission?: string | undefined;
}

/** Validates the options and fills in the defaults. `texts` names other options that take a string. */
export function readSettings(
  game: GameName,
  options: GradingOptions,
  unnamed: string,
  ...texts: string[]
): Settings {
  requireKeys("options", options, [...texts, "rubric", "rules", "submission"]);
  for (const name of [...texts, "submission"]) {
    const { [name]: value = "" } = options as Record<string, unknown>;
    if (typeof value !== "string") refuse(name, "a string", value, "invalid-option");
  }
  const { rubric = {}, rules, submission = unnamed } = options;
  return { rubric: requireRubric(rubric), rules: readRules(rules, game), submission };
}

export async function gradeSubject<G extends GameName>(
  game: G,
  subject: Subjects[G],
  settings: Settings,
  earlierNotes: readonly string[] = [],
): Promise<Report> {
  const notes = [...earlierNotes];
  const checks = checksFor(game, settings.rubric);
  const judge = (rules: RulesInForce, noted?: string[]): Promise<Finding[]> =>
    judgeSubject<Subjects[G], RulesInForce[G]>(checks, subject, rules[game], noted);
  const findings = await judge(settings.rules, notes);
  if (mayFitHandout(game, settings, findings)) {
    notes.push(...handoutNote(findings, await judge(HANDOUT)));
  }
  return buildReport(game, settings, findings, notes);
}

export function mayFitHandout(game: GameName, { rules }: Settings, findings: Finding[]): boolean {
  return changedRules(game, rules) !== undefined && findings.some(isFailed);
}

/** Names the checks that fail only because the numbers were changed. */
export function handoutNote(findings: readonly Finding[], original: readonly Finding[]): string[] {
  const ids = original
    .filter(({ id, status }) => status === "passed" && isFailed(findings.find((f) => f.id === id)))
    .map(({ id }) => id);
  const note = `In ${ids.join(", ")}, this fits the usual numbers, but this assignment has others.`;
  return ids.length > 0 ? [note] : [];
}

/** The report on a submission of which nothing can be run. */
export function gradeUnbuilt(
  game: GameName,
  build: Build,
  settings: Settings,
  notes?: readonly string[],
): Promise<Report> {
  const parts = { build: true, core: false, driver: false };
  return gradeSubject(game, { parts, build } as Subjects[GameName], settings, notes);
}
