import type { MoleRules } from "../../games/mole/rules";
import { counted } from "../../games/plural";
import { badEnding } from "../engine/bad-ending";
import type { Facts } from "../engine/condition";
import { hasBroken, lingers } from "../engine/step";
import { about, sayingWhen, tally } from "../engine/tally";
import {
  failed,
  isFailed,
  isPassed,
  PASSED,
  unlessCausedBy,
  type Verdict,
  worst,
} from "../engine/verdict";
import { blamed } from "./blame";
import { showsHit } from "./board";
import { type Cell, molesIn, normalize } from "./cells";
import { cellFacts } from "./facts";
import { judgePrinted } from "./grid-judges";
import { CUT_SHORT, mainCheck } from "./main-check";
import type { MainTurn } from "./main-turn";
import { memberMap } from "./member-map";
import { lastTurn, type MainRun } from "./player";
import { type MainRuns, shownAtEnd } from "./scenarios";
import type { MoleCheck, MoleContext } from "./subject";

/** The game must go on until the last planned move, and end with it. */
function judgeEnd(run: MainRun, expected: string, tooLate: string): Verdict {
  const last = lastTurn(run);
  if (hasBroken(last) || last.cause === "closed-early") return badEnding(last, expected);
  const { molesLeft, attemptsLeft } = last.after;
  const counters = Object.entries({ molesLeft, attemptsLeft })
    .flatMap(([name, value]) => (value === undefined ? [] : `, ${name} is ${value}`))
    .join("");
  if (run.moves.length < run.planned) {
    const message = "The game ended too early. It must go on until no mole or no attempt is left.";
    const actual = `it ended after ${counted(run.moves.length, "move")}${counters}`;
    return failed(last, message, expected, actual);
  }
  return run.isOver
    ? PASSED
    : failed(last, tooLate, expected, `it asks for another move${counters}`);
}

/** A missing `input.close()` or `timer.cancel()` is one fault, so it costs only the first ending that shows it. */
function judgeClosing({ giveUps, wins, losses }: MainRuns, tried: readonly MainRun[]): Verdict {
  const finalTurn = (run: MainRun) => run.afterwards ?? lastTurn(run);
  const open = [...(giveUps.at(-1) ?? []), ...wins, ...losses].find((run) =>
    lingers(finalTurn(run)),
  );
  return open && tried.includes(open) ? badEnding(finalTurn(open)) : PASSED;
}

const giveUp = mainCheck(
  "give-up",
  "-1, -1 prints the grid and ends the game",
  async (runs, context) => {
    const verdicts: (Verdict | undefined)[] = [];
    for (const tried of runs.giveUps) {
      const judged = tried.map(async (run) =>
        about(giveUpFacts(run, context.rules), await judgeGivingUp(context, run)),
      );
      verdicts.push(tally(await Promise.all(judged)));
    }
    return verdicts.some(isPassed) ? judgeClosing(runs, runs.giveUps.flat()) : verdicts[0];
  },
);

const giveUpFacts = ({ planned }: MainRun, { attempts }: MoleRules): Facts => ({
  "the player gives up before any move": planned === 1,
  "the player gives up on the last attempt": planned === attempts,
  "the player has made a move before giving up": planned > 1,
});

async function judgeGivingUp(context: MoleContext, run: MainRun): Promise<Verdict> {
  const ends = judgeEnd(
    run,
    "the whole grid, and the end of the game",
    "When both coordinates are -1, print the whole grid and leave the main loop.",
  );
  if (!isPassed(ends)) {
    // Giving up ends the game whatever the counters say.
    const isExplainable = hasBroken(lastTurn(run)) || run.moves.length < run.planned;
    return isExplainable ? blamed(context, run, ends) : ends;
  }
  // Calling a faulty printGrid is right here: that fault has a check of its own.
  const { printGrid } = await context.once(memberMap);
  const callsPrintGrid = lastTurn(run).calls.some(({ name }) => name === printGrid?.name);
  if (callsPrintGrid && ["mole/print-grid", "mole/constructor"].some(context.hasFailed)) {
    return PASSED;
  }
  const { grid } = (run.moves.at(-2) ?? run.start).after;
  const message = "When the player gives up, show the whole grid with printGrid().";
  const judge = (rows: typeof grid) => judgePrinted(lastTurn(run), shownAtEnd(run), rows, message);
  // What a faulty whack left on the grid, as with `moleGrid[x][y] = 'X';`, may be shown as it is.
  return isPassed(judge(grid)) ? PASSED : judge(normalize(grid));
}

const win = mainCheck("win", "The game ends after the last mole", async (runs, context) => {
  const verdicts = await Promise.all(runs.wins.map((run) => blamed(context, run, judgeWin(run))));
  const verdict = tally(verdicts);
  if (isFailed(verdict)) {
    const moves = runs.wins.flatMap((run, index) => byMove(run, verdicts[index] as Verdict));
    return sayingWhen(verdict, moves);
  }
  if (!isPassed(verdict)) return verdict;
  return worst([judgeClosing(runs, runs.wins), runs.isCutShort ? CUT_SHORT : PASSED]);
});

const aimedIn = ({ start, moves, planned }: MainRun): readonly MainTurn[] =>
  moves.slice(planned - molesIn(start.after.grid).length);

/** A game's verdict as one for each move at a mole, up to the move that went wrong. */
function byMove(run: MainRun, verdict: Verdict): Verdict[] {
  const aimed = aimedIn(run);
  const missed = aimed.findIndex((move) => !showsHit(move));
  return aimed
    .slice(0, missed < 0 ? undefined : missed + 1)
    .map(({ before, cell }, index, { length }) =>
      about(cellFacts(before, cell as Cell), index < length - 1 ? PASSED : verdict),
    );
}

function judgeWin(run: MainRun): Verdict {
  const last = lastTurn(run);
  const { molesLeft = 0 } = last.after;
  const tooLate =
    molesLeft === 0
      ? "End the main loop as soon as molesLeft is 0."
      : `With every mole whacked, molesLeft is ${molesLeft}, not 0; it must count the moles that are still hidden.`;
  const verdict = judgeEnd(run, "the game ends with the last mole", tooLate);
  const missed = aimedIn(run).find((move) => !showsHit(move));
  if (missed === undefined || hasBroken(last)) return verdict;

  const endsWithMiss = missed === last && isPassed(verdict);
  // At "Play again?", the grid may already be that of the next game, with its moles unhit.
  if (endsWithMiss && last.ending === "waiting") return verdict;
  const message = endsWithMiss
    ? "The game ended with a mole still hidden; go on until molesLeft is 0."
    : "The cell of a mole was typed, but it was not whacked. Accept every row and column, pass them to whack, and leave the moles where they are.";
  const [x, y] = missed.cell as Cell;
  const miss = failed(missed, message, `a hit on moleGrid[${x}][${y}]`, "no hit");
  return unlessCausedBy(missed.isTaken ? ["mole/whack"] : [], miss);
}

const attempts = mainCheck(
  "attempts",
  (rules) => `The game allows ${counted(rules.attempts, "attempt")} and no more`,
  async (runs, context) => {
    const verdicts = runs.losses.map((run) =>
      blamed(context, run, judgeAttempts(run, context.rules)),
    );
    const verdict = worst(await Promise.all(verdicts));
    return isPassed(verdict) ? judgeClosing(runs, runs.losses) : verdict;
  },
);

function judgeAttempts(run: MainRun, rules: MoleRules): Verdict {
  const { start, moves } = run;
  const last = lastTurn(run);
  const { attemptsLeft: given = rules.attempts } = start.after;
  const { attemptsLeft: left = given - moves.length } = last.after;
  const tooLate =
    left === 0
      ? "End the main loop as soon as attemptsLeft is 0."
      : `After ${counted(moves.length, "move")} attemptsLeft is ${left}, not 0; every move, hit or miss, must use one attempt.`;
  const verdict = judgeEnd(run, `the game ends after ${counted(rules.attempts, "move")}`, tooLate);
  if (isPassed(verdict) || hasBroken(last)) return verdict;
  if (given !== rules.attempts) {
    const message = `The game was made with ${counted(given, "attempt")}; make it with ${rules.attempts}.`;
    return failed(start, message, `attemptsLeft is ${rules.attempts}`, `attemptsLeft is ${given}`);
  }
  if (left > 0 || moves.length >= given) return verdict;
  const message = `The attempts ran out after ${counted(moves.length, "move")}; each move must use exactly one.`;
  return { ...verdict, message };
}

export const ENDING_CHECKS: readonly MoleCheck[] = [giveUp, win, attempts];
