import type { GameName, RulesInForce } from "../checks";
import type { Finding } from "../engine/check";
import type { CheckStatus, Evidence } from "../engine/verdict";
import { changedRules, type Rules } from "../rules";
import type { Rubric } from "./rubric";

/** One check of a report. */
export interface Check {
  /** The check's lasting name, such as `"dice/tier"`. */
  readonly id: string;
  /** What the check asks for. */
  readonly title: string;
  /** How it came out. */
  readonly status: CheckStatus;
  /** The points earned: all of `maxPoints` or none, unless a teacher overrode them. */
  readonly points: number;
  /** What the check is worth. */
  readonly maxPoints: number;
  /** What is wrong and what to do about it. Empty for a pass. */
  readonly message: string;
  /** Present on every failure. */
  readonly evidence?: Evidence;
  /** Present on a failure that may not be the student's. */
  readonly needsReview?: true;
  /** On a skip, the id of the failed check that kept this one from being judged. */
  readonly blockedBy?: string;
  /** Present if a teacher gave other points. `status` and `points` are then the teacher's. */
  readonly override?: Override;
}

/** A teacher's decision on a check. */
export interface Override {
  /** What the teacher tells the student. */
  readonly comment: string;
  /** The grader's own verdict. */
  readonly original: Pick<Check, "status" | "points">;
}

/** Points that a teacher gives or takes for a whole submission, as for lateness or style. */
export interface Adjustment {
  /** Negative to take points. */
  readonly points: number;
  /** What the teacher tells the student. */
  readonly comment: string;
}

/** What a regrade request needs to know about how a report came about. */
export interface Provenance {
  /** The version of `@course/games`. */
  readonly graderVersion: string;
  /** The version of the JDK. Empty if the submission has no Java. */
  readonly jdk: string;
  /** The version of Node, for a submission in TypeScript or JavaScript. */
  readonly node?: string;
  /** `sha256:` and a hash of the submission's source files, their paths included. */
  readonly sourceHash: string;
  /** The same without the paths, so that copies under other names have the same hash. */
  readonly contentHash?: string;
  /** Whether the code was graded with the sandbox on. */
  readonly sandbox?: boolean;
}

/** The verdict on one transcript or submission, as plain data. */
export interface Report {
  /** The format's version. */
  readonly version: 1;
  /** The game that was graded. */
  readonly game: GameName;
  /** The argument as given or, in a class, the student's name as the download spells it. */
  readonly submission: string;
  /** The id beside the student's name in a class's download. */
  readonly studentId?: string;
  /** Whether the work was late, if the download says. */
  readonly late?: boolean;
  /** The source files that were graded. */
  readonly files?: readonly string[];
  /** The name under which the course platform takes a feedback file for this student. */
  readonly feedbackFile?: string;
  /** The rules in force, if they were not the handout's. */
  readonly rules?: Rules;
  /** No check failed or was skipped. */
  readonly passed: boolean;
  /** Some check is undecided, or failed for a reason that may not be the student's. */
  readonly needsReview: boolean;
  /** The points earned, those of undecided checks and any adjustment included. */
  readonly score: number;
  /** The points on offer. */
  readonly maxScore: number;
  /** Present if a teacher adjusted the score, which stays from 0 to `maxScore`. */
  readonly adjustment?: Adjustment;
  /** The checks, in a fixed order. */
  readonly checks: readonly Check[];
  /** What is unusual or weak but costs nothing. */
  readonly notes: readonly string[];
  /** Present when source files were graded. */
  readonly provenance?: Provenance;
}

/** How one submission is graded, with every default filled in. */
export interface Settings {
  readonly rubric: Rubric;
  readonly rules: RulesInForce;
  readonly submission: string;
}

const MAX_TEXT = 2000;

export function buildReport(
  game: GameName,
  { submission, rubric, rules }: Settings,
  findings: readonly Finding[],
  notes: readonly string[],
): Report {
  const checks = findings.map(({ id, title, status, message, causes: _, ...rest }): Check => {
    const points = status === "passed" || status === "undecided" ? 1 : 0;
    const evidence = rest.evidence && { evidence: trim(rest.evidence) };
    return { id, title, status, points, maxPoints: 1, message, ...rest, ...evidence };
  });
  const changed = changedRules(game, rules);
  return {
    version: 1,
    game,
    submission,
    ...(changed && { rules: changed }),
    ...totalsOf(weigh(checks, rubric)),
    notes: [...new Set(notes)],
  };
}

/** Gives checks their points by a rubric. One that is turned off stays only if it blocks another. */
export function weigh(checks: readonly Check[], rubric: Rubric): Check[] {
  const worth = (check: Check): number => rubric[check.id] ?? 1;
  const blockers = checks.filter((check) => worth(check) > 0).map(blockerOf);
  return checks
    .filter((check) => worth(check) > 0 || blockers.includes(check.id))
    .map((check) => {
      const scale = (points: number): number =>
        points && total([(points / check.maxPoints) * worth(check)]);
      const scaled = { ...check, points: scale(check.points), maxPoints: worth(check) };
      if (!check.override) return scaled;
      const { comment, original } = check.override;
      return {
        ...scaled,
        override: { comment, original: { ...original, points: scale(original.points) } },
      };
    });
}

export function totalsOf(
  checks: readonly Check[],
  adjustment?: Adjustment,
): Pick<Report, "passed" | "needsReview" | "score" | "maxScore" | "adjustment" | "checks"> {
  const maxScore = total(checks.map((check) => check.maxPoints));
  const earned = total(checks.map((check) => check.points));
  const adjusted = total([earned, adjustment?.points ?? 0]);
  return {
    passed: checks.every(({ status }) => status === "passed" || status === "undecided"),
    needsReview: checks.some(awaitsReview),
    score: Math.min(Math.max(adjusted, 0), maxScore),
    maxScore,
    ...(adjustment && { adjustment }),
    checks,
  };
}

/** The check that a skip waits for. An override ends the wait. */
export function blockerOf({ status, blockedBy }: Check): string | undefined {
  return status === "skipped" ? blockedBy : undefined;
}

export function awaitsReview({ status, needsReview, override }: Check): boolean {
  return !override && (status === "undecided" || needsReview === true);
}

/** The part of the points on offer that a report earned, from 0 to 1. */
export const shareOf = ({ score, maxScore }: Report): number =>
  maxScore === 0 ? 1 : score / maxScore;

/** Rounded, so that 0.1 + 0.2 points make 0.3. */
export function total(points: readonly number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toPrecision(12));
}

/** Cuts long texts and drops absent values, which JSON would lose. A run comes shortened. */
function trim(evidence: Evidence): Evidence {
  const clip = (key: string, value: unknown): unknown =>
    typeof value === "string" && value.length > MAX_TEXT && key !== "transcript"
      ? `${value.slice(0, MAX_TEXT)}…`
      : value;
  return JSON.parse(JSON.stringify(evidence, clip));
}
