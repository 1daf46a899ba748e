import type { GameName, RulesInForce } from "../checks";
import type { CheckStatus, Evidence } from "../engine/verdict";
import type { Rules } from "../rules";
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

/** Points that a teacher gives or takes for a whole submission, as for style. */
export interface Adjustment {
  /** Negative to take points. */
  readonly points: number;
  /** What the teacher tells the student. */
  readonly comment: string;
}

/** A whole score that a teacher gave. It takes the place of the checks' points and of any adjustment. */
export interface TeacherScore {
  /** From 0 to the report's `maxScore`. */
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
  /** A hash of the graded files' texts, less the starter's own. Copies share it. Empty if none is left. */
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
  /** The course platform whose download held the work, such as `"canvas"`. */
  readonly platform?: string;
  /** Whether the work was late, if the download says. */
  readonly late?: boolean;
  /** The source files that were graded. */
  readonly files?: readonly string[];
  /** The name under which the course platform takes a feedback file for this student. */
  readonly feedbackFile?: string;
  /** The rules in force, if they were not the handout's. */
  readonly rules?: Rules;
  /** Present if this report took the place of one on other work by the same student. */
  readonly resubmitted?: true;
  /** No check failed or was skipped, or a teacher gave the full score. */
  readonly passed: boolean;
  /** The score is not final until a person has looked, for a reason in a check or in `doubts`. */
  readonly needsReview: boolean;
  /** The reasons for review that belong to no one check, such as a lower score on a resubmission. */
  readonly doubts?: readonly string[];
  /** The points earned, those of undecided checks and any adjustment included. */
  readonly score: number;
  /** The points on offer. */
  readonly maxScore: number;
  /** Present if a teacher adjusted the score, which stays from 0 to `maxScore`. */
  readonly adjustment?: Adjustment;
  /** Present if a teacher gave the whole score, which settles any review. */
  readonly teacherScore?: TeacherScore;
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
