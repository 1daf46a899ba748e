import { GameError } from "../../errors";
import { groupBy } from "../../group";
import { nameOf } from "./explain";
import type { Report } from "./report";

const studentOf = ({ studentId, submission }: Report): string =>
  studentId === undefined ? `name ${submission.normalize()}` : `id ${studentId}`;

/** What must be the same for two scores to be comparable. */
function termsOf({ game, rules, checks }: Report): Record<string, string> {
  const points = checks.filter(({ maxPoints }) => maxPoints > 0);
  return {
    "for another game": game,
    "by other rules": JSON.stringify(rules ?? {}),
    "with other points; give one --rubric for all": points
      .map(({ id, maxPoints }) => `${id} ${maxPoints}`)
      .join(),
  };
}

function requireSameTerms(earlier: Report, later: Report, source: string): void {
  const terms = termsOf(earlier);
  for (const [difference, value] of Object.entries(termsOf(later))) {
    if (value === terms[difference]) continue;
    throw new GameError("invalid-argument", `Cannot merge ${source}: it was graded ${difference}.`);
  }
}

/** Adds the `later` results, from the file `source`. Each replaces that student's earlier one whole. */
export function merge(
  earlier: readonly Report[],
  later: readonly Report[],
  source: string,
): { reports: Report[]; replacements: string[] } {
  const before = groupBy(earlier, studentOf);
  const successors = new Map<Report, Report>();
  const added: Report[] = [];
  for (const report of later) {
    const [old, namesake] = before.get(studentOf(report)) ?? [];
    const model = old ?? earlier[0];
    if (model) requireSameTerms(model, report, source);
    if (namesake || (old && successors.has(old))) {
      const message = `Cannot merge ${source}: several submissions are called ${nameOf(report)}.`;
      throw new GameError("invalid-argument", message);
    }
    if (old) successors.set(old, report);
    else added.push(report);
  }
  return {
    reports: [...earlier.map((old) => successors.get(old) ?? old), ...added],
    replacements: [...successors].map(([old, report]) => replacement(old, report, source)),
  };
}

function replacement(old: Report, report: Report, source: string): string {
  const wasChanged = old.adjustment || old.checks.some((check) => check.override);
  const from = `${old.score}/${old.maxScore}${wasChanged ? ", with its overrides," : ""}`;
  const author = nameOf(report) === nameOf(old) ? "" : `, where the name is ${nameOf(report)}`;
  return `${nameOf(old)}: ${from} is replaced by ${report.score}/${report.maxScore} from ${source}${author}.`;
}
