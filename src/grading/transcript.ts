import { GameError } from "../errors";
import { refuse, requireKeys, requireOneOf } from "../validate";
import { GAMES, type GameName } from "./checks";
import { judgeDiceTranscript } from "./dice/transcript";
import { judgeMoleTranscript } from "./mole/transcript";
import { buildReport, type Report } from "./report";
import { type Rubric, requireRubric } from "./rubric";
import { readLines } from "./text/lines";
import { notesOf } from "./verdict";
import { judgeWheelTranscript } from "./wheel/transcript";

/** What {@link checkTranscript} may be told besides the text. */
export interface TranscriptOptions {
  /** For dice, the typed wager: one for all runs, or one line a run. */
  readonly input?: string | undefined;
  /** What each check is worth. */
  readonly rubric?: Rubric | undefined;
  /** The report's `submission`. Defaults to `"transcript"`. */
  readonly submission?: string | undefined;
}

export const MAX_TRANSCRIPT = 10 * 2 ** 20;

const JUDGES = {
  dice: judgeDiceTranscript,
  wheel: judgeWheelTranscript,
  mole: judgeMoleTranscript,
};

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
  requireKeys("options", options, ["input", "rubric", "submission"]);
  const { input, rubric = {}, submission = "transcript" } = options;
  for (const [name, value] of Object.entries({ input, submission })) {
    if (value !== undefined && typeof value !== "string") {
      refuse(name, "a string", value, "invalid-option");
    }
  }
  const points = requireRubric(rubric);

  const verdicts = JUDGES[game](readLines(text), input);
  const notes = notesOf(
    input !== undefined && game !== "dice" && "The input was not used: only dice has a wager.",
  );
  return buildReport(game, submission, { verdicts, notes }, points);
}
