import { DiceGame } from "../../dice/dice-game";
import { type DiceRules, PROMPT } from "../../dice/rules";
import { failed, seenIn, type Verdict } from "../engine/verdict";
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

/** Quotes the handout's sentence if the round shows what it should be, and else describes it. */
export function missingSentence(round: Round, rules: DiceRules, part: SentencePart): Verdict {
  const { input, sentences, dice } = round;
  const isKnown = {
    prompt: true,
    tier: input,
    roll: false,
    outcome: dice,
    winnings: input && dice,
  };
  const game = new DiceGame({ wording: "rules", rules });
  const lines = game.format(game.resolve(wagerOf(round), dice ?? [3, 2])).split("\n");
  const model = [PROMPT, ...lines][PARTS.indexOf(part)] as string;
  return failed(
    { ...round, line: sentences[0]?.line },
    `Print ${PART_NAMES[part]}: it is missing, or too far from the handout's words.`,
    isKnown[part] ? model : `a line like "${model}"`,
    quote(sentences),
  );
}

/**
 * Finds the sentence that a round leaves out, with nothing in its place, though other rounds have
 * it. The program's conditions miss that case, which is a fault of logic and not of wording.
 */
export function holesIn(rounds: readonly Round[]): (round: Round) => SentencePart | undefined {
  const known = (["tier", "outcome"] as const).filter((part) =>
    rounds.some(({ said }) => said[part].length > 0),
  );
  return ({ said, sentences }) =>
    known.find((part) => {
      const at = (step: number): number =>
        sentences.indexOf(said[PARTS[PARTS.indexOf(part) + step] as SentencePart][0] as Sentence);
      if (said[part].length > 0 || at(1) < 0) return false;
      return sentences.slice(at(-1) + 1, at(1)).every((sentence) => sentence.part === "rolling");
    });
}
