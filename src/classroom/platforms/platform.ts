import type { Report } from "../../grading/report/report";
import type { Entry } from "../download/entry";
import type { Row } from "../gradebook/table";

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

/** A student's row in a gradebook. */
export interface Student {
  readonly id: string;
  /** Absent where the marking is blind. */
  readonly name: string | undefined;
  /** What messages call the student. */
  readonly label: string;
  /** Other cells that say who it is, such as a login or an e-mail address. */
  readonly logins: readonly string[];
  readonly row: Row;
}

/** A column that takes a score. */
export interface Column {
  readonly index: number;
  /** As the file writes it. */
  readonly maximum: string;
  /** The decimals to which the export rounds a mark. */
  readonly decimals: number;
  /** The columns of the file to upload, this one included. */
  readonly uploaded: readonly number[];
  /** Why the platform would not import it. */
  readonly refusal?: string | undefined;
  /** Why a student's cell must stay as it is, as in "the grade is locked". */
  obstacleTo?(student: Student): string | undefined;
}

/** A student's report, or what to say in its place, as in "was left: …", or nothing if there is none. */
export type Match = Report | string | undefined;

export interface Matches {
  reportOf(student: Student): Match;
  /** For a group's report, the student who has the same number as the group. */
  namesakeOf?(report: Report): Student | undefined;
}

/** How the file to upload is written. */
export interface Notation {
  readonly delimiter: string;
  readonly decimalMark: string;
}

/** A platform's gradebook, as it was exported. */
export interface Sheet {
  readonly platform: string;
  /** The rows that an upload needs above the students', the header first. */
  readonly head: readonly [Row, ...Row[]];
  readonly students: readonly Student[];
  readonly columns: readonly Column[];
  /** Whether "1,500" may be 1500. */
  readonly groupsThousands: boolean;
  /** Why no column can be filled. */
  readonly refusal?: string | undefined;
  /** What the teacher must know of the whole file. */
  readonly warning?: string | undefined;
  /** The nearest that the import takes by default. */
  notationFor(exported: Notation): Notation;
  /** Finds the rows of the reports that came from a download, and not from folders. */
  match(reports: readonly Report[]): Matches;
  /** What the platform may do with a mark that the teacher would not expect. */
  cautionOn(student: Student, report: Report, points: number): string | undefined;
}

/** All that we assume of one course platform. */
export interface Platform {
  /** The owner of each entry of a download that is named in this platform's way. */
  ownersOf(entries: readonly Entry[]): Owners | Promise<Owners>;
  /** Whether its names have no word of their own, so that names made by hand can look like them. */
  readonly isUnmarked?: boolean;
  /** The same for a student's name and for that name as a download spells it. */
  nameKey?(name: string): string;
  readonly gradebook?: {
    /** What the file is, and where a teacher gets it. */
    readonly description: string;
    /** Nothing, if the rows are not this platform's. */
    sheetOf(rows: readonly Row[]): Sheet | undefined;
  };
}
