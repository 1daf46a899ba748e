import { FACES, type Roll } from "../../games/dice/rules";
import { parseWager } from "../../games/dice/wager";
import { GameError } from "../../games/errors";
import type { Line, TextContext } from "../engine/check";
import { isExact, readSentences, type Sentence } from "./read-sentence";

/** The five sentences of a round, in order. */
export const PARTS = ["prompt", "tier", "roll", "outcome", "winnings"] as const;
export type SentencePart = (typeof PARTS)[number];

type Said = { readonly [P in SentencePart]: readonly (Sentence & { part: P })[] };

/** One run of a dice program, as read from its output. */
export interface Round {
  /** The wager as it was typed, if that is known. */
  readonly input: string | undefined;
  readonly transcript?: string;
  readonly sentences: readonly Sentence[];
  /** The sentences that count for each part. */
  readonly said: Said;
  /** The dice that it reports, if both are real faces. */
  readonly dice: Roll | undefined;
}

export function readRound(sentences: readonly Sentence[], input?: string): Round {
  const start = sentences.findIndex((each) => each.part === "prompt" && isExact(each));
  const chosen = PARTS.map((part) => [part, choose(sentences, part, start)]);
  const said: Said = Object.fromEntries(chosen);
  const dice = said.roll[0]?.dice;
  return { input, sentences, said, dice: dice?.every(isFace) ? dice : undefined };
}

const isFace = (die: number): boolean => Number.isInteger(die) && die >= 1 && die <= FACES;

/** The sentences that count as one part. A similar line counts only if no line is exact. */
function choose(sentences: readonly Sentence[], part: SentencePart, start: number): Sentence[] {
  const afterPrompt = sentences.filter((each, index) => each.part === part && index >= start);
  const all = afterPrompt.length > 0 ? afterPrompt : sentences.filter((each) => each.part === part);
  const exact = all.filter(isExact);
  return exact.length > 0 ? exact : all.slice(0, 1);
}

/** The wager that a terminal echoed: after the prompt or, where the prompt came late, before it. */
function echoOf({ sentences, said }: Round): string | undefined {
  const prompt = sentences.indexOf(said.prompt.at(-1) as Sentence);
  if (prompt < 0) return undefined;
  const reply = sentences.findIndex((each, index) => index > prompt && belongsToRound(each));
  const candidates = [...sentences.slice(prompt + 1, reply), sentences[prompt - 1]];
  return candidates.map(asWager).find((wager) => wager !== undefined);
}

/** The wager that the program took. The comma of "3,5" is a decimal mark, and that of "3,500" is not. */
export function wagerOf({ input = "1" }: Pick<Round, "input">): number {
  return parseWager(input.replace(/^([^,.]*),(\d\d?)$/, "$1.$2"));
}

function asWager(sentence: Sentence | undefined): string | undefined {
  if (sentence?.part !== "other" || !/^[-+$. ]*\d/.test(sentence.text)) return undefined;
  try {
    wagerOf({ input: sentence.text });
    return sentence.text;
  } catch {
    return undefined;
  }
}

/** Splits a transcript into its runs, and drops what only resembles one. */
function splitRuns(lines: readonly Line[]): Sentence[][] {
  let run: Sentence[] = [];
  const runs = [run];
  let seen = new Set<Sentence["part"]>();
  for (const line of lines) {
    for (const sentence of readSentences(line)) {
      if (startsAnother(sentence, seen)) {
        // A "50" that was echoed before its prompt belongs to the new run.
        run = run.slice(-1).filter(asWager);
        runs.push(run);
        seen = new Set();
      }
      run.push(sentence);
      // A look-alike, such as "Place your wager!" in a banner, does not open a run.
      if (sentence.part !== "prompt" || isExact(sentence)) seen.add(sentence.part);
    }
  }
  return runs.filter((each) => each.some(belongsToRound));
}

function startsAnother(sentence: Sentence, seen: ReadonlySet<Sentence["part"]>): boolean {
  const finished = seen.has("roll") && seen.has("winnings");
  if (sentence.part === "prompt") {
    return finished || (isExact(sentence) && seen.has("prompt") && seen.has("roll"));
  }
  return (
    finished && (sentence.part === "tier" || sentence.part === "roll") && seen.has(sentence.part)
  );
}

function belongsToRound(sentence: Sentence): boolean {
  return sentence.part === "roll" || (sentence.part !== "prompt" && isExact(sentence));
}

/** The rounds of a transcript, each with its wager if that is known. */
export function pastedRounds({ lines, input }: Pick<TextContext, "lines" | "input">): Round[] {
  const wagers = wagersIn(input);
  for (const wager of wagers) parseWager(wager);
  const runs = splitRuns(lines);
  if (runs.length > 0 && wagers.length > 1 && wagers.length !== runs.length) {
    const counts = `The input has ${wagers.length} wagers, but the text has ${runs.length} runs`;
    throw new GameError("invalid-option", `${counts}. Give one wager a run, or one for all.`);
  }
  return runs.map((run, index) => {
    const round = readRound(run);
    const given = wagers.length === runs.length ? wagers[index] : undefined;
    return { ...round, input: echoOf(round) ?? given ?? wagers[0] };
  });
}

export function rollsOf(rounds: readonly Round[]): Roll[] {
  return rounds.map(({ dice }) => dice).filter((dice) => dice !== undefined);
}

export function sumsIn(rounds: readonly Round[]): Set<number> {
  return new Set(rollsOf(rounds).map(([first, second]) => first + second));
}

export function isFinished({ said }: Round): boolean {
  return said.winnings.length > 0;
}

const wagersIn = (input?: string): string[] => input?.trim().split(/\s*[\r\n]\s*/) ?? [];

/** A note if the wagers that were given for each run are not those that the text shows. */
export function wagerClashes(lines: readonly Line[], input: string): string[] {
  const given = wagersIn(input);
  const rounds = pastedRounds({ lines, input });
  // One wager for several runs is meant only for those that show none.
  if (given.length !== rounds.length) return [];
  const index = rounds.findIndex((round, at) => wagerOf(round) !== parseWager(given[at] as string));
  return index < 0
    ? []
    : [
        `The wager ${given[index]} was given, but the text shows ${rounds[index]?.input}, which counts.`,
      ];
}
