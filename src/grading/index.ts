/**
 * Judges a solution or what a program printed, and writes reports. Nothing here does I/O or needs
 * Java.
 *
 * @module @course/games/grading
 */

export { checkSolution } from "./check-solution";
export { checkTranscript, type TranscriptOptions } from "./check-transcript";
export type { GameName } from "./checks";
export type { SourceKind } from "./engine/place";
export type { CheckStatus, Evidence, SourceLine } from "./engine/verdict";
export type { GradingOptions } from "./grade";
export type { DiceSolution, MoleSolution, WheelSolution } from "./javascript/solution";
export { formatReports, type ReportFormat } from "./report/format-reports";
export type {
  Adjustment,
  Check,
  Decision,
  Override,
  Provenance,
  Report,
  TeacherScore,
} from "./report/report";
export type { Rubric } from "./report/rubric";
export type { Rules } from "./rules";
