import { brokeLimit, joined, type Step } from "./step";
import type { Subject } from "./subject";
import { typeLine } from "./transcript";

// Programs ask things that no handout mentions: a name, a menu choice, "Press Enter". The grader
// does not try to understand them. It tries replies, and keeps those that get the game going.

const MAX_PAUSES = 5;
const MAX_REPLIES = 6;
const MAX_SEARCH_RUNS = 60;
/** The "s" and "n" of "(s/n)", the "go" of "Type 'go'", or the "1" that starts "1. Play". */
const CHOICE = /[\p{L}\d]+(?= ?\/|[\])"'])|(?<=^\W?)\w(?=\W)/gmu;

/** The last line that a waiting program has printed. */
export function promptOf({ output }: Step): string {
  const text = output.trimEnd().slice(-300);
  return text.slice(text.lastIndexOf("\n") + 1).trim();
}

/** A line without its numbers, so that the lines from one print statement are equal. */
export const withoutNumbers = (line: string): string => line.replace(/-?\d[\d,.]*/g, "0").trim();

/** Replies to try at a prompt, in any language: Enter, the likely ones, its own choices, and then guesses. */
export function repliesTo(step: Step, likely: readonly string[] = []): string[] {
  const end = step.output.slice(-600);
  const choices = end.match(CHOICE) ?? [];
  const words = promptOf(step).match(/\p{L}+/gu) ?? [];
  return [...new Set(["", ...likely, ...choices.slice(-5), "y", "1", ...words.slice(-6)])];
}

/** Gets past the waits of a step with Enter or, where Enter alone is ignored, with a letter. */
export async function pressEnter(subject: Subject, first: Step): Promise<Step> {
  let step = first;
  let reply = "";
  for (let pauses = 0; subject.type && step.ending === "waiting" && pauses < MAX_PAUSES; pauses++) {
    const next = await typeLine(subject, reply);
    // The letter was the grader's guess, so a crash of `nextInt()` on it is not the program's fault.
    if (reply !== "" && next.ending === "threw") break;
    reply = next.output.trim() === "" ? "y" : "";
    step = joined(step, next);
  }
  return step;
}

interface Search<Run, Found> {
  /** Starts the program afresh, and types these replies. Its `wait` is what the last one led to. */
  run(replies: readonly string[]): Promise<Run>;
  /** The result of the search, if these replies get the program to where the grader wants it. */
  accept(replies: readonly string[], run: Run): Found | undefined | Promise<Found | undefined>;
  /** The replies to try next, at the wait that these led to. */
  candidates(replies: readonly string[], wait: Step): readonly string[];
}

/** Searches, depth first, for replies that are accepted. */
export async function findReplies<Run extends { readonly wait: Step }, Found>(
  search: Search<Run, Found>,
): Promise<Found | undefined> {
  let runsLeft = MAX_SEARCH_RUNS;
  const explore = async (replies: string[], previous?: Step): Promise<Found | undefined> => {
    const run = await search.run(replies);
    const step = run.wait;
    // A run that breaks a limit takes seconds, so the search ends at the second.
    runsLeft -= brokeLimit(step) ? MAX_SEARCH_RUNS / 2 : 1;
    const isRepeat = previous !== undefined && asksAgain(previous, step);
    const accepted = isRepeat ? undefined : await search.accept(replies, run);
    if (accepted) return accepted;
    const wasEnter = replies.at(-1) === "";
    const wasIgnored = wasEnter && promptOf(step) === "";
    if (step.ending !== "waiting" || wasIgnored || replies.length === MAX_REPLIES) return undefined;
    // A second "Play? (y/n)" has refused the reply, but a second "Press Enter" may be a new pause.
    if (isRepeat && !wasEnter) return undefined;
    for (const reply of isRepeat ? [""] : search.candidates(replies, step)) {
      const found = runsLeft > 0 && (await explore([...replies, reply], step));
      if (found) return found;
    }
    return undefined;
  };
  return explore([]);
}

/** A prompt without letters, such as "> ", may serve many questions. */
function asksAgain(earlier: Step, later: Step): boolean {
  const prompt = withoutNumbers(promptOf(later));
  return prompt === withoutNumbers(promptOf(earlier)) && /\p{L}/u.test(prompt);
}
