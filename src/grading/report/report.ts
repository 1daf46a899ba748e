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

/** One thing that a teacher decided, as the saved results keep it. */
export interface Decision {
  /**
   * A check's id, `"score"`, `"adjustment"` or `"comment"`. Or `"accept"`, for the work's own score;
   * `"choice"`, of the hand-in that counts; or `"clear"`, which takes back those with the same `after`.
   */
  readonly target: string;
  /** The hand-in that it is for, from 1. Absent if a file of overrides left that open. */
  readonly handIn?: number;
  /** How many hand-ins the student had when it was made. */
  readonly after: number;
  /** The points as they were given. Under another rubric they keep their share of `outOf`. */
  readonly points?: number;
  /** What the check, or the whole work, was worth then. */
  readonly outOf?: number;
  /** What the teacher tells the student. */
  readonly comment: string;
  /** When it was made, in ISO form, if that is known. */
  readonly date?: string;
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
  /** A hash of all that was handed in, by which unchanged work is known. */
  readonly workHash?: string;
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
  /** The platform's number for the upload, which rises with time. */
  readonly upload?: number;
  /** Whether the work was late, if the download says. */
  readonly late?: boolean;
  /** The source files that were graded. */
  readonly files?: readonly string[];
  /** The name under which the course platform takes a feedback file for this student. */
  readonly feedbackFile?: string;
  /** The rules in force, if they were not the handout's. */
  readonly rules?: Rules;
  /** Present if the student has handed in more than once. */
  readonly resubmitted?: true;
  /** Present if the grader was stopped or had trouble of its own, so that this is no grade. */
  readonly ungraded?: true;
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
  /** Present if a teacher accepted this score, which settles any review. */
  readonly accepted?: true;
  /** The checks, in a fixed order. */
  readonly checks: readonly Check[];
  /** The checks that were judged but are worth 0, kept for a later rubric. */
  readonly uncounted?: readonly Check[];
  /** What is unusual or weak but costs nothing. */
  readonly notes: readonly string[];
  /** Present when source files were graded. */
  readonly provenance?: Provenance;
  /**
   * The grader's own report on each hand-in, in the order of their arrival. Present once there is a
   * second one or a decision. The other fields then follow from these and from `decisions`.
   */
  readonly handIns?: readonly Report[];
  /** All that the teacher has decided, oldest first. */
  readonly decisions?: readonly Decision[];
}

/** How one submission is graded, with every default filled in. */
export interface Settings {
  readonly rubric: Rubric;
  readonly rules: RulesInForce;
  readonly submission: string;
}
