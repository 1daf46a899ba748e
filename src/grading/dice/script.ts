import { findReplies, pressEnter, promptOf, repliesTo } from "../engine/prompts";
import { brokeLimit, hasEnded, joined, type Step } from "../engine/step";
import { typeLine, withTyped } from "../engine/transcript";
import { readLines } from "../text/lines";
import { isFinished, type Round, readRound } from "./read-round";
import { isExact, readSentences } from "./read-sentence";
import type { DiceSubject } from "./subject";

/** Stands for the wager among the lines to type. */
const WAGER = "\0";
const COMMA_TRIES = 8;

/** How a dice program wants a round to be typed. */
export interface RoundScript {
  readonly lines: readonly string[];
  /** `new Scanner(System.in).useLocale(Locale.GERMANY)` reads 3,5 and not 3.5. */
  readonly decimalMark: "." | ",";
}

const roundIn = ({ output }: Step): Round => readRound(readLines(output).flatMap(readSentences));
const asksForWager = (step: Step): boolean => roundIn(step).said.prompt.some(isExact);

/** Types lines into a fresh run until its round is over. Returns the start and each later step. */
async function typeRound(
  subject: DiceSubject,
  lines: readonly string[],
  wager: string,
): Promise<Step[]> {
  const steps = [await (subject as Required<DiceSubject>).main()];
  for (const line of lines) {
    if (!subject.type || steps.at(-1)?.ending !== "waiting") break;
    steps.push(await typeLine(subject, line === WAGER ? wager : line));
  }
  return steps;
}

/** A program may end without reading the wager that was typed ahead. */
const shown = (step: Step, wager: string): Step =>
  typeof step.typedAt === "number" ? withTyped(step, wager) : step;

/** Plays rounds with the first of these wagers and, if they can be typed ahead, with more. */
export async function playRounds(
  subject: DiceSubject,
  lines: readonly string[],
  wagers: readonly string[],
): Promise<Step[]> {
  const steps =
    lines.length === 1
      ? (await subject.rounds(wagers)).map((step, index) => shown(step, wagers[index] as string))
      : [(await typeRound(subject, lines, wagers[0] as string)).reduce(joined)];
  // A pause may come only with some dice, as in `if (won) input.nextLine();`, so the script lacks it.
  const last = steps.pop() as Step;
  const isPaused = last.ending === "waiting" && !isFinished(roundIn(last));
  return [...steps, isPaused ? await pressEnter(subject, last) : last];
}

/** Finds out where a program asks for the wager, what else it asks, and how it reads cents. */
export async function findScript(subject: DiceSubject): Promise<RoundScript> {
  let lines: readonly string[] = [WAGER];
  if (!subject.main) return { lines, decimalMark: "." };
  const found = await findReplies({
    async run(replies) {
      const steps = await typeRound(subject, replies, "50");
      return { wait: steps.at(-1) as Step, round: roundIn(steps.reduce(joined)) };
    },
    accept(replies, { wait, round }) {
      const hasRolled = round.said.roll.length > 0 && wait.ending !== "waiting";
      return replies.includes(WAGER) && (isFinished(round) || hasRolled) ? replies : undefined;
    },
    candidates(replies, step) {
      if (replies.includes(WAGER)) {
        // A second wager, or a `nextDouble();` with no question, is an extra read and not a pause.
        return asksForWager(step) || promptOf(step) === "" ? [] : repliesTo(step);
      }
      if (!asksForWager(step)) return repliesTo(step, ["Player", WAGER]);
      lines = [...replies, WAGER];
      return [WAGER, ""];
    },
  });
  lines = found ?? lines;
  return { lines, decimalMark: await findDecimalMark(subject, lines) };
}

async function findDecimalMark(subject: DiceSubject, lines: readonly string[]): Promise<"." | ","> {
  const play = async (wager: string) => (await playRounds(subject, lines, [wager]))[0] as Step;
  // `payouts[sum]` may crash for some dice only, so one failure proves nothing.
  for (let tries = 0; tries < COMMA_TRIES; tries++) {
    const step = await play("0.5");
    const round = roundIn(step);
    if (isFinished(round) || round.said.roll.length > 0) return ".";
    if (brokeLimit(step)) break;
  }
  // Read as 0, the wager would be invalid.
  return roundIn(await play("0,5")).said.tier[0]?.tier === "small" ? "," : ".";
}

/** What a program does that waits after its round: it ends on some answer, asks, or only reads. */
export async function tryToEnd(
  subject: DiceSubject,
  { lines }: RoundScript,
): Promise<"ends" | "asks" | "reads"> {
  let asks = false;
  const found = await findReplies({
    async run(replies) {
      const steps = await typeRound(subject, [...lines, ...replies], "50");
      return { wait: steps.at(-1) as Step };
    },
    accept: (replies, { wait }) => (hasEnded(wait) ? replies : undefined),
    candidates(replies, step) {
      const isQuestion = !asksForWager(step) && roundIn(step).sentences.at(-1)?.part !== "winnings";
      asks ||= isQuestion && replies.length === 0;
      return isQuestion || replies.length === 0 ? repliesTo(step, ["n", "0", "-1", "q"]) : [];
    },
  });
  if (found) return "ends";
  return asks ? "asks" : "reads";
}
