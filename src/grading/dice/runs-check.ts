import { badEnding, isOwnFault, neverGotGoing } from "../engine/bad-ending";
import { hasBroken, hasEnded, lingers } from "../engine/step";
import { about, tally } from "../engine/tally";
import { failed, forReview, isFailed, PASSED, type Verdict } from "../engine/verdict";
import { quote } from "../text/lines";
import { factsOf } from "./facts";
import { isFinished, PARTS } from "./read-round";
import { type DiceRun, diceRuns, isConstant, scriptOf } from "./scenarios";
import { tryToEnd } from "./script";
import type { DiceCheck, DiceContext } from "./subject";

const EXPECTED = "one whole round, then a normal end";

export const endsNormally: DiceCheck = {
  id: "dice/runs",
  title: "It ends normally for every kind of wager",
  async judge(context) {
    const runs = await context.once(diceRuns);
    const endings = tally(
      runs.map((run) => about(factsOf(run, context.rules), judgeEnding(run))),
      "runs",
    ) as Verdict;
    const verdict = isFailed(endings) ? endings : judgeVariety(runs);
    if (isStuck(runs, context)) return neverGotGoing(context.subject, verdict);
    const waiting = runs.find((run) => run.ending === "waiting");
    return isFailed(verdict) || !waiting ? verdict : judgeWaiting(waiting, context);
  },
};

/** Waiting or exiting is a fault here only while the round is unfinished. */
function judgeEnding(run: DiceRun): Verdict {
  const isFine = isFinished(run)
    ? !hasBroken(run) && !lingers(run)
    : run.ending === "returned" && !run.cause;
  return isFine ? PASSED : badEnding(run, EXPECTED);
}

function judgeVariety(runs: readonly DiceRun[]): Verdict {
  if (!isConstant(runs)) return PASSED;
  const first = runs[0] as DiceRun;
  return failed(
    first,
    "The output is the same for every wager; read the wager and play a round with it.",
    "a round that depends on the wager and the dice",
    quote(first.sentences),
  );
}

/** A program may offer another round, as long as some answer ends it. */
async function judgeWaiting(run: DiceRun, context: DiceContext): Promise<Verdict> {
  const result = await tryToEnd(context.subject, await context.once(scriptOf));
  if (result === "ends") return PASSED;
  const howToEnd = context.subject.language === "Java" ? "" : " and close the input";
  const message = `The program never ends, whatever is typed after its round. Play one round${howToEnd}.`;
  const verdict = failed(run, message, EXPECTED, "it waits for input");
  // The grader may not have found the answer to a question of the program's own.
  return result === "asks" ? forReview(verdict) : verdict;
}

/** Whether every run broke, waited or showed nothing, though the program seems meant to play. */
function isStuck(runs: readonly DiceRun[], { subject }: DiceContext): boolean {
  const showsNothing = isConstant(runs);
  return runs.every((run) => {
    // A known cause is the program's own, or asks for review by itself.
    if (run.cause || isOwnFault(run, subject)) return false;
    if (!hasEnded(run)) return hasBroken(run) || !isFinished(run);
    const hasPlayed = PARTS.slice(1).some((part) => run.said[part].length > 0);
    const hasRead = typeof run.typedAt === "number";
    return showsNothing && !hasPlayed && (hasRead || subject.looksFinished);
  });
}
