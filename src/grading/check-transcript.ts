import { GameError } from "../errors";
import { refuse, requireOneOf } from "../validate";
import { CHECKS, GAMES, type GameName, type RulesInForce } from "./checks";
import { type CheckOf, type Finding, judgeLines } from "./engine/check";
import { type GradingOptions, handoutNote, mayFitHandout, readSettings } from "./grade";
import { buildReport, type Report } from "./report/report";
import { HANDOUT } from "./rules";
import { readPasted } from "./text/pasted";

/** What {@link checkTranscript} may be told besides the text. */
export interface TranscriptOptions extends GradingOptions {
  /** For dice, the typed wager: one for all runs, or one line a run. */
  readonly input?: string | undefined;
}

export const MAX_TRANSCRIPT = 10 * 2 ** 20;

/**
 * Judges what a program printed. The report holds only the checks that the text can speak to.
 * A text of over 10 MB is refused.
 *
 * @example
 * ```ts
 * import { checkTranscript } from "@course/games/grading";
 *
 * const text = "Enter your wager amount: 15\nSmall bet.\nYou rolled 3 and 2.\nDraw.\nYou won $15.0";
 * const failure = checkTranscript("dice", text).checks.find((check) => check.status === "failed");
 * console.log(failure?.id, failure?.evidence?.expected);
 * // → dice/tier Medium bet.
 * ```
 */
export function checkTranscript(
  game: GameName,
  text: string,
  options: TranscriptOptions = {},
): Report {
  requireOneOf("game", game, GAMES);
  if (typeof text !== "string") refuse("The transcript", "a string", text);
  if (text.length > MAX_TRANSCRIPT) {
    throw new GameError(
      "transcript-too-large",
      `A transcript may have at most 10 MB, but got ${text.length} characters.`,
    );
  }
  const settings = readSettings(game, options, "transcript", "input");
  const [lines, { input }] = [readPasted(text), options];
  const judge = (rules: RulesInForce): Finding[] =>
    judgeLines(CHECKS[game] as CheckOf<never>[], { lines, input, rules: rules[game] });
  const findings = judge(settings.rules);
  const notes = mayFitHandout(game, settings, findings)
    ? handoutNote(findings, judge(HANDOUT))
    : [];
  if (input !== undefined && game !== "dice") {
    notes.push("The input was not used: only dice has a wager.");
  }
  return buildReport(game, settings, findings, notes);
}
