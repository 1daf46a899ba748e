/**
 * Judges what a program printed, and writes reports. Nothing here does I/O or needs Java.
 *
 * @module @course/games/grading
 */

export type { GameName } from "./checks";
export { formatReports, type ReportFormat } from "./formats/format-reports";
export type { Check, Provenance, Report } from "./report";
export type { Rubric } from "./rubric";
export { checkTranscript, type TranscriptOptions } from "./transcript";
export type { CheckStatus, Evidence } from "./verdict";
