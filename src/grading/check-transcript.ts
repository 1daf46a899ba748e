import { GameError } from "../games/errors";
import { refuse, requireOneOf } from "../games/validate";
import { CHECKS, GAMES, type GameName, type RulesInForce } from "./checks";
import { wagerClashes } from "./dice/read-round";
import { type CheckOf, type Finding, findingOf, judgeLines, type Line } from "./engine/check";
import { failed, forReview, isFailed } from "./engine/verdict";
import { type GradingOptions, handoutNote, mayFitHandout, readSettings } from "./grade";
import { buildReport } from "./report/build-report";
import type { Report } from "./report/report";
import { checksFor } from "./report/rubric";
import { HANDOUT } from "./rules";
import { readPasted } from "./text/pasted";

/** What {@link checkTranscript} may be told besides the text. */
export interface TranscriptOptions extends GradingOptions {
  /** For dice, the typed wager: one for all runs, or one line a run. */
  readonly input?: string | undefined;
}

export const MAX_TRANSCRIPT = 10 * 2 ** 20;
/** Enough for 15,000 rounds of dice, or 150 long games of whack-a-mole. */
const MAX_LINES = 100_000;
/** A longer text is not read again to see whether it is another game. */
const MAX_GUESSED_LINES = 10_000;
/** The end of `at Game.main(Game.java:50)`, or of `at main (dice.js:3:1)`. */
const STACK_FRAME = /\.(?:java|[cm]?[jt]s):\d+(?::\d+)?\)?$/;
/** The check of each game that plays it to its end. */
const CRASH_CHECKS = { dice: "dice/runs", wheel: "wheel/play-spins", mole: "mole/main-attempts" };

/**
 * Judges what a program printed. The report holds only the checks that the text can speak to.
 * A text of over 10 MB, or 100,000 lines, is refused.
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
  const nonBlank = /\S.*/g;
  for (let count = 1; nonBlank.test(text); count++) {
    if (count <= MAX_LINES) continue;
    throw new GameError(
      "transcript-too-large",
      `A transcript may have at most ${MAX_LINES} lines that are not blank.`,
    );
  }
  const settings = readSettings(game, options, "transcript", "input");
  const lines = readPasted(text);
  const { input } = options;
  const judge = (rules: RulesInForce, as = game): Finding[] =>
    judgeLines(checksFor(as, settings.rubric) as CheckOf<never>[], {
      lines,
      input: as === game ? input : undefined,
      rules: rules[as],
    });
  const findings = judge(settings.rules);
  const notes = mayFitHandout(game, settings, findings)
    ? handoutNote(findings, judge(HANDOUT))
    : [];
  if (input !== undefined && game !== "dice") {
    notes.push("The input was not used: only dice has a wager.");
  }
  if (input !== undefined && game === "dice") notes.push(...wagerClashes(lines, input));

  // Advice on a game's lines would mislead where the text is not that game at all.
  if (!findings.some(({ status }) => status === "passed")) {
    const other = (lines.length > MAX_GUESSED_LINES ? [] : GAMES).find(
      (each) =>
        each !== game && judge(settings.rules, each).some(({ status }) => status === "passed"),
    );
    const message = other
      ? `This looks like the ${other} game, but it was checked as ${game}.`
      : lines.length === 0 && "The text is empty, so there is nothing to check.";
    const first = findings.findIndex(isFailed);
    if (message && first >= 0) findings[first] = { ...(findings[first] as Finding), message };
  }
  return buildReport(game, settings, withCrash(game, settings.rules, findings, lines), notes);
}

/** Adds a failure for a stack trace in the text. It asks for review, since the input is unknown. */
function withCrash(
  game: GameName,
  rules: RulesInForce,
  findings: readonly Finding[],
  lines: readonly Line[],
): readonly Finding[] {
  const index = lines.findIndex(({ text }) => text.startsWith("at ") && STACK_FRAME.test(text));
  const error = lines[index - 1];
  if (error === undefined) return findings;
  const message = "The text shows a crash. Fix it, or run the program again if its input ran out.";
  const verdict = forReview(failed(error, message, "no crash", error.text));
  const checks = CHECKS[game] as CheckOf<never>[];
  return checks.flatMap((check) =>
    check.id === CRASH_CHECKS[game]
      ? findingOf(check, rules[game], verdict)
      : findings.filter(({ id }) => id === check.id),
  );
}
