import type { GameName } from "../checks";
import type { Finding } from "../engine/check";
import type { Evidence } from "../engine/verdict";
import { changedRules } from "../rules";
import type { Check, Report, Settings } from "./report";
import { totalsOf, weigh } from "./score";

const MAX_TEXT = 2000;

export function buildReport(
  game: GameName,
  { submission, rubric, rules }: Settings,
  findings: readonly Finding[],
  notes: readonly string[],
): Report {
  const weighed = weigh(findings.map(asCheck), rubric);
  const changed = changedRules(game, rules);
  return {
    version: 1,
    game,
    submission,
    ...(changed && { rules: changed }),
    ...totalsOf(weighed),
    ...weighed,
    notes: [...new Set(notes)],
  };
}

function asCheck({ id, title, status, message, evidence, needsReview, blockedBy }: Finding): Check {
  return {
    id,
    title,
    status,
    // The rubric gives both.
    points: 0,
    maxPoints: 0,
    message,
    ...(evidence && { evidence: trim(evidence) }),
    ...(needsReview && { needsReview }),
    ...(blockedBy && { blockedBy }),
  };
}

/** Cuts long texts and drops absent values, which JSON would lose. A run comes shortened. */
function trim(evidence: Evidence): Evidence {
  const clip = (key: string, value: unknown): unknown =>
    typeof value === "string" && value.length > MAX_TEXT && key !== "transcript"
      ? `${value.slice(0, MAX_TEXT)}…`
      : value;
  return JSON.parse(JSON.stringify(evidence, clip));
}
