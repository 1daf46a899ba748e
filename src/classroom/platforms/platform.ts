import type { Entry } from "../download/entry";

/** Whose an entry is, and its path within that student's work. */
export interface Owner {
  readonly name: string;
  readonly studentId?: string | undefined;
  readonly path: string;
  /** A number for one upload, which rises with time. */
  readonly upload?: number | undefined;
  readonly late?: boolean;
  /** The name under which the platform takes a feedback file. */
  readonly feedbackFile?: string;
  /** Whether another upload is graded in its place. */
  readonly isReplaced?: boolean;
  /** Why the files that are graded may not be the right ones. It holds the score. */
  readonly doubt?: string | undefined;
  /** What the teacher must know of this submission. */
  readonly warning?: string;
  /** Why the owner cannot be told. It stops the grading. */
  readonly refusal?: string;
}

export type Owners = readonly (Owner | undefined)[];

/** All that we assume of one course platform. */
export interface Platform {
  /** The owner of each entry of a download that is named in this platform's way. */
  ownersOf(entries: readonly Entry[]): Owners | Promise<Owners>;
  /** Whether its names have no word of their own, so that names made by hand can look like them. */
  readonly isUnmarked?: boolean;
}
