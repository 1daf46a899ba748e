import { badEnding, hasBroken, hasEnded, isOwnFault, lingers, neverGotGoing } from "../engine/run";
import { failed, forReview, isFailed, PASSED, tally, type Verdict } from "../engine/verdict";
import { quote } from "../text/lines";
import { isFinished, PARTS } from "./read-round";
import { isConstant, type Played, playMany, scriptOf } from "./scenarios";
import { tryToEnd } from "./script";
import type { DiceCheck, DiceContext } from "./subject";

const EXPECTED = "one whole round, then a normal end";

export const runs: DiceCheck = {
  id: "dice/runs",
  title: "It ends normally for every kind of wager",
  async judge(context) {
    const played = await context.once(playMany);
    const endings = tally(played.map(judgeEnding), "runs") as Verdict;
    const verdict = isFailed(endings) ? endings : judgeVariety(played);
    if (isStuck(played, context)) return neverGotGoing(context.subject, verdict);
    const waiting = played.find((round) => round.ending === "waiting");
    return isFailed(verdict) || !waiting ? verdict : judgeWaiting(waiting, context);
  },
};

/** Waiting or exiting is a fault here only while the round is unfinished. */
function judgeEnding(round: Played): Verdict {
  const isFine = isFinished(round)
    ? !hasBroken(round) && !lingers(round)
    : round.ending === "returned" && !round.cause;
  return isFine ? PASSED : badEnding(round, EXPECTED);
}

function judgeVariety(played: readonly Played[]): Verdict {
  if (!isConstant(played)) return PASSED;
  const first = played[0] as Played;
  return failed(
    first,
    "The output is the same for every wager; read the wager and play a round with it.",
    "a round that depends on the wager and the dice",
    quote(first.sentences),
  );
}

/** A program may offer another round, as long as some answer ends it. */
async function judgeWaiting(round: Played, context: DiceContext): Promise<Verdict> {
  const result = await tryToEnd(context.subject, await context.once(scriptOf));
  if (result === "ends") {
    context.note(
      "After its round the program waits for more input; the handout asks for one round.",
    );
    return PASSED;
  }
  const howToEnd = context.subject.language === "Java" ? "" : " and close the input";
  const message = `The program never ends, whatever is typed after its round. Play one round${howToEnd}.`;
  const verdict = failed(round, message, EXPECTED, "it waits for input");
  // The grader may not have found the answer to a question of the program's own.
  return result === "asks" ? forReview(verdict) : verdict;
}

/** Whether every run broke, waited or showed nothing, though the program seems meant to play. */
function isStuck(played: readonly Played[], { subject }: DiceContext): boolean {
  const showsNothing = isConstant(played);
  return played.every((round) => {
    // A known cause is the program's own, or asks for review by itself.
    if (round.cause || isOwnFault(round, subject)) return false;
    if (!hasEnded(round)) return hasBroken(round) || !isFinished(round);
    const hasPlayed = PARTS.slice(1).some((part) => round.said[part].length > 0);
    const hasRead = typeof round.typedAt === "number";
    return showsNothing && !hasPlayed && (hasRead || subject.looksFinished);
  });
}
