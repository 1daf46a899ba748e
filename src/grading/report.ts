import { CHECKS, checksOf, type GameName } from "./checks";
import type { Rubric } from "./rubric";
import type { CheckStatus, Evidence, Findings } from "./verdict";

/** One check of a report. */
export interface Check {
  /** The check's lasting name, such as `"dice/tier"`. */
  readonly id: string;
  /** What the check asks for. */
  readonly title: string;
  /** How it came out. */
  readonly status: CheckStatus;
  /** The points earned: all of `maxPoints` or none. */
  readonly points: number;
  /** What the check is worth. */
  readonly maxPoints: number;
  /** What is wrong and what to do about it. Empty for a pass. */
  readonly message: string;
  /** Present on every failure. */
  readonly evidence?: Evidence;
}

/** What a regrade request needs to know about how a report came about. */
export interface Provenance {
  /** The version of `@course/games`. */
  readonly graderVersion: string;
  /** The version of the JDK. */
  readonly jdk: string;
  /** `sha256:` and a hash of the submission's Java files, their paths included. */
  readonly sourceHash: string;
}

/** The verdict on one transcript or submission, as plain data. */
export interface Report {
  /** The format's version. */
  readonly version: 1;
  /** The game that was graded. */
  readonly game: GameName;
  /** The argument as given or, in a class, the student's name as the download spells it. */
  readonly submission: string;
  /** The number beside the student's name in a class's download. */
  readonly studentId?: string;
  /** No check failed. */
  readonly passed: boolean;
  /** Some check is undecided. */
  readonly needsReview: boolean;
  /** The points earned. */
  readonly score: number;
  /** The points on offer. */
  readonly maxScore: number;
  /** The checks, in a fixed order. */
  readonly checks: readonly Check[];
  /** What is unusual or weak but costs nothing. */
  readonly notes: readonly string[];
  /** Present when Java sources were graded. */
  readonly provenance?: Provenance;
}

const MAX_TEXT = 2000;

export function buildReport(
  game: GameName,
  submission: string,
  { verdicts, notes }: Findings,
  rubric: Rubric,
): Report {
  const checks = checksOf(game).flatMap((id): Check[] => {
    const verdict = verdicts[id];
    const maxPoints = rubric[id] ?? 1;
    if (verdict === undefined || maxPoints === 0) return [];
    const { status, message, evidence } = verdict;
    const points = status === "passed" || status === "undecided" ? maxPoints : 0;
    const check = { id, title: CHECKS[id], status, points, maxPoints, message };
    return [evidence ? { ...check, evidence: trim(evidence) } : check];
  });
  return {
    version: 1,
    game,
    submission,
    passed: checks.every((check) => check.status !== "failed"),
    needsReview: checks.some((check) => check.status === "undecided"),
    score: total(checks.map((check) => check.points)),
    maxScore: total(checks.map((check) => check.maxPoints)),
    checks,
    notes: [...new Set(notes)],
  };
}

/** Rounded, so that 0.1 + 0.2 points make 0.3. */
function total(points: number[]): number {
  return Number(points.reduce((sum, each) => sum + each, 0).toPrecision(12));
}

/** Cuts long texts and drops absent values, which JSON would lose. */
function trim(evidence: Evidence): Evidence {
  const clip = (_key: string, value: unknown): unknown =>
    typeof value === "string" && value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value;
  return JSON.parse(JSON.stringify(evidence, clip));
}
