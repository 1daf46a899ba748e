/**
 * Judges a solution or what a program printed, and writes reports. Nothing here does I/O or needs
 * Java.
 *
 * @module @course/games/grading
 */

export { checkSolution } from "./check-solution";
export { checkTranscript, type TranscriptOptions } from "./check-transcript";
export type { GameName } from "./checks";
export type { CheckStatus, Evidence } from "./engine/verdict";
export { formatReports, type ReportFormat } from "./formats/format-reports";
export type { GradingOptions } from "./grade";
export type { DiceSolution, MoleSolution, WheelSolution } from "./javascript/solution";
export type { Check, Override, Provenance, Report } from "./report";
export type { Rubric } from "./rubric";
export type { Rules } from "./rules";
