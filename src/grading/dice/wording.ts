import {
  type DiceRules,
  multiplierOf,
  OUTCOME_SENTENCES,
  outcomeOf,
  PROMPT,
  rollSentence,
  TIER_SENTENCES,
  tierOf,
  winningsSentence,
} from "../../games/dice/rules";
import { formatJavaDouble } from "../../games/java-double";
import { failed, seenIn, type Verdict } from "../engine/verdict";
import { editDistance } from "../text/distance";
import { quote } from "../text/lines";
import { judgeLine } from "../text/mismatch";
import { PARTS, type Round, type SentencePart, wagerOf } from "./read-round";
import { modelOf, type Sentence } from "./read-sentence";

const PART_NAMES: Readonly<Record<SentencePart, string>> = {
  prompt: "the question for the wager",
  tier: "the comment on the wager",
  roll: "the line with the two dice",
  outcome: "the outcome",
  winnings: "the winnings",
};

export function judgeWording(
  round: Round,
  rules: DiceRules,
  parts: readonly SentencePart[] = PARTS,
): Verdict[] {
  let earlier: Sentence | undefined;
  const verdicts = parts.map((part) => {
    const [sentence] = round.said[part];
    if (sentence === undefined) return missingSentence(round, rules, part);
    if (earlier && round.sentences.indexOf(sentence) < round.sentences.indexOf(earlier)) {
      return failed(
        { line: sentence.line },
        `Print ${PART_NAMES[part]} after ${PART_NAMES[earlier.part as SentencePart]}.`,
        quote([earlier, sentence]),
        quote([sentence, earlier]),
      );
    }
    // What the player types ends the question's line, and pasted text may have lost its line ends.
    if (round.transcript && earlier?.line === sentence.line && earlier.part !== "prompt") {
      const shared = round.sentences.filter(({ line }) => line === sentence.line);
      const message = "Print each sentence on a line of its own.";
      const actual = `on one line: ${shared.map(({ text }) => text).join("")}`;
      return failed({ line: sentence.line }, message, quote(shared), actual);
    }
    earlier = sentence;
    return judgeLine(modelOf(sentence), sentence);
  });
  return verdicts.map((verdict) => seenIn(round, verdict));
}

/** A line counts as a try at a sentence if at most this share of it would have to change. */
const MAX_CHANGE = 0.6;

/** The failure of a round that lacks a sentence. It points at the line in its place, or before it. */
export function missingSentence(round: Round, rules: DiceRules, part: SentencePart): Verdict {
  const { previous, between, next } = gapAt(round, part);
  const gap = { ...round, line: previous?.line, isMissing: true };
  if (previous && !next && between.length === 0) {
    const first = PARTS[PARTS.indexOf(previous.part as SentencePart) + 1] as SentencePart;
    const message = `The output stops before ${PART_NAMES[first]}. Print the whole round for every wager.`;
    return failed(gap, message, expectedFor(round, rules, first), quote(round.sentences));
  }
  const model = modelFor(round, rules, part);
  const attempt = between.find(
    ({ text }) => editDistance(model, text) <= MAX_CHANGE * Math.max(model.length, text.length),
  );
  return failed(
    attempt ? { ...round, line: attempt.line } : gap,
    `Print ${PART_NAMES[part]}: it is missing, or too far from the handout's words.`,
    expectedFor(round, rules, part),
    quote(attempt ? [attempt] : round.sentences),
  );
}

function modelFor(round: Round, rules: DiceRules, part: SentencePart): string {
  const dice = round.dice ?? [3, 2];
  const outcome = outcomeOf(dice[0] + dice[1]);
  const wager = Math.max(0, wagerOf(round));
  return {
    prompt: PROMPT,
    tier: TIER_SENTENCES[tierOf(wager, rules)],
    roll: rollSentence(dice),
    outcome: OUTCOME_SENTENCES[outcome].rules,
    winnings: winningsSentence(formatJavaDouble(wager * multiplierOf(outcome, rules))),
  }[part];
}

/** Quotes the handout's sentence if the round shows what it should be, and else gives an example. */
function expectedFor(round: Round, rules: DiceRules, part: SentencePart): string {
  const { input, dice } = round;
  const isKnown = {
    prompt: true,
    tier: input,
    roll: false,
    outcome: dice,
    winnings: input && dice,
  };
  const model = modelFor(round, rules, part);
  return isKnown[part] ? model : `a line like "${model}"`;
}

/** Where a part belongs: the round's sentences on either side, and the other lines between them. */
interface Gap {
  readonly previous: Sentence | undefined;
  readonly between: readonly Sentence[];
  readonly next: Sentence | undefined;
}

function gapAt({ said, sentences }: Round, part: SentencePart): Gap {
  const saidIn = (parts: readonly SentencePart[]): Sentence[] =>
    parts.flatMap((each) => said[each][0] ?? []);
  const index = PARTS.indexOf(part);
  const previous = saidIn(PARTS.slice(0, index)).at(-1);
  const [next] = saidIn(PARTS.slice(index + 1));
  const start = previous ? sentences.indexOf(previous) + 1 : 0;
  const inside = sentences.slice(start, next && sentences.indexOf(next));
  return { previous, between: inside.filter((each) => each.part !== "rolling"), next };
}

/**
 * Finds the sentence that a round leaves out, with nothing in its place, though other rounds have
 * it. With `if (wager < 15) … else if (wager > 15) …`, a wager of 15 gets no comment. That is a
 * fault of logic and not of wording.
 */
export function holesIn(rounds: readonly Round[]): (round: Round) => SentencePart | undefined {
  const known = (["tier", "outcome"] as const).filter((part) =>
    rounds.some(({ said }) => said[part].length > 0),
  );
  return (round) =>
    known.find((part) => {
      if (round.said[part].length > 0) return false;
      const { previous, between, next } = gapAt(round, part);
      const isAlone =
        part === "tier" ? next?.part === "roll" : previous?.part === "roll" && next !== undefined;
      return isAlone && between.length === 0;
    });
}
