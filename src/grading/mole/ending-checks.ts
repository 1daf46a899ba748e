import type { MoleRules } from "../../mole/rules";
import { counted } from "../../plural";
import { badEnding, hasBroken, hasEnded } from "../engine/run";
import {
  failed,
  isFailed,
  PASSED,
  skipped,
  tally,
  unlessCausedBy,
  type Verdict,
  worst,
} from "../engine/verdict";
import { cellAt, showsHit } from "./board";
import { type Cell, molesIn, normalize } from "./cells";
import { judgePrinted } from "./grid-judges";
import { memberMap } from "./members";
import { lastTurn, type Playthrough } from "./player";
import { CUT_SHORT, mainCheck, shownAtEnd } from "./scenarios";
import type { MoleCheck } from "./subject";

/** The game must go on until the last planned move, and end with it. */
function judgeEnd(play: Playthrough, expected: string, tooLate: string): Verdict {
  const last = lastTurn(play);
  if (hasBroken(last)) return badEnding(last, expected);
  const { molesLeft, attemptsLeft } = last.after;
  const counters = Object.entries({ molesLeft, attemptsLeft })
    .flatMap(([name, value]) => (value === undefined ? [] : `, ${name} is ${value}`))
    .join("");
  if (play.moves.length < play.planned) {
    const neverReads =
      play.moves.length === 0 && hasEnded(last) && (molesLeft ?? 1) > 0 && (attemptsLeft ?? 1) > 0;
    const message = neverReads
      ? "main never reads a move; add a loop that reads x and y and calls whack."
      : "The game ended too early; check the condition of the main loop.";
    return failed(
      last,
      message,
      expected,
      `it ended after ${counted(play.moves.length, "move")}${counters}`,
    );
  }
  return play.isOver
    ? PASSED
    : failed(last, tooLate, expected, `it asks for another move${counters}`);
}

/** A crash in the middle of a game may be a faulty method's, which `main` only called. */
const unlessMethodCrashed = (play: Playthrough, verdict: Verdict): Verdict =>
  unlessCausedBy(
    hasBroken(lastTurn(play)) ? ["mole/whack", "mole/print-user", "mole/print-grid"] : [],
    verdict,
  );

const giveUp = mainCheck(
  "give-up",
  "-1, -1 shows the whole grid and ends the game",
  async ({ giveUps }, _rules, { once, hasFailed }) => {
    const { printGrid } = await once(memberMap);
    const callsPrintGrid = (play: Playthrough): boolean =>
      lastTurn(play).calls.some(({ name }) => name === printGrid?.name);
    const judge = (play: Playthrough): Verdict => {
      const last = lastTurn(play);
      const ends = judgeEnd(
        play,
        "the whole grid, and the end of the game",
        "When both coordinates are -1, print the whole grid and leave the main loop.",
      );
      if (play.start.after.molesLeft === 0 && play.moves.length === 0) {
        return skipped("mole/place", "mole/main-setup", "mole/main-attempts");
      }
      if (play.moves.length < play.planned) return unlessMethodCrashed(play, ends);
      if (hasBroken(last) && callsPrintGrid(play)) return unlessCausedBy(["mole/print-grid"], ends);
      if (isFailed(ends)) return ends;
      const { grid } = (play.moves.at(-2) ?? play.start).after;
      const message = "When the player gives up, show the whole grid with printGrid().";
      // A symbol that a faulty method left on the grid may be shown as it is.
      const [shown, raw] = [normalize(grid), grid].map((rows) =>
        judgePrinted(last, shownAtEnd(play), rows, message),
      );
      return raw === PASSED ? raw : (shown as Verdict);
    };
    const verdicts = giveUps.map((plays) => worst(plays.map(judge)));
    // Calling a faulty printGrid is right here: that fault has a check of its own.
    const didItsPart =
      (hasFailed("mole/print-grid") || hasFailed("mole/constructor")) &&
      giveUps.some(
        (plays) => plays.length > 1 && plays.every((play) => play.isOver && callsPrintGrid(play)),
      );
    return didItsPart || verdicts.includes(PASSED) ? PASSED : verdicts[0];
  },
);

const win = mainCheck("win", "The game ends after the last mole", ({ wins, isCutShort }) => {
  const verdict = tally(
    wins.map((play) => unlessMethodCrashed(play, judgeWin(play))),
    "games",
  );
  return verdict === PASSED && isCutShort ? CUT_SHORT : verdict;
});

function judgeWin(play: Playthrough): Verdict {
  const { start, moves } = play;
  const [moles, last] = [molesIn(start.after.grid).length, lastTurn(play)];
  const { molesLeft = 0 } = last.after;
  const tooLate =
    molesLeft === 0
      ? "End the main loop as soon as molesLeft is 0."
      : `With every mole whacked, molesLeft is ${molesLeft}, not 0; it must count the moles that are still hidden.`;
  const verdict = judgeEnd(play, "the game ends with the last mole", tooLate);
  if (hasBroken(last)) return verdict;

  const aimed = moves.slice(play.planned - moles);
  const missed = aimed.find((move) => !showsHit(move));
  // A program that offers another game may already have set it up.
  if (missed && !(missed === last && last.ending === "waiting" && verdict === PASSED)) {
    const [x, y] = missed.cell as Cell;
    const expected = `a hit on moleGrid[${x}][${y}]`;
    const moved = moves.find(({ before, after }) =>
      molesIn(after.grid).some((cell) => cellAt(before, cell) !== "M"),
    );
    if (moved && moved !== last) {
      const message = "The moles moved during the game; place them once, before the first move.";
      return unlessCausedBy(
        ["mole/whack"],
        failed(moved, message, "the same moles", "moles in new places"),
      );
    }
    const message =
      missed === last && verdict === PASSED
        ? "The game ended with a mole still hidden; go on until molesLeft is 0."
        : "A mole stayed although its cell was typed; accept every row and column, and pass them to whack.";
    return unlessCausedBy(
      ["mole/whack"],
      failed(missed, message, expected, "the mole is still there"),
    );
  }
  const before = start.after.molesLeft ?? moles;
  if (before !== moles) return unlessCausedBy(["mole/place", "mole/constructor"], verdict);
  return unlessCausedBy(before - aimed.length === molesLeft ? [] : ["mole/whack"], verdict);
}

const attempts = mainCheck(
  "attempts",
  (rules) => `The game allows ${counted(rules.attempts, "attempt")} and no more`,
  ({ losses }, rules) =>
    worst(losses.map((play) => unlessMethodCrashed(play, judgeAttempts(play, rules)))),
);

function judgeAttempts(play: Playthrough, rules: MoleRules): Verdict {
  const [{ start, moves }, last] = [play, lastTurn(play)];
  const { attemptsLeft: given = rules.attempts } = start.after;
  const { attemptsLeft: left = given - moves.length } = last.after;
  const tooLate =
    left === 0
      ? "End the main loop as soon as attemptsLeft is 0."
      : `After ${counted(moves.length, "move")} attemptsLeft is ${left}, not 0; every move, hit or miss, must use one attempt.`;
  const verdict = judgeEnd(play, `the game ends after ${counted(rules.attempts, "move")}`, tooLate);
  if (verdict === PASSED || hasBroken(last)) return verdict;
  if (given !== rules.attempts) {
    const message = `The game was made with ${counted(given, "attempt")}; make it with ${rules.attempts}.`;
    return unlessCausedBy(
      ["mole/constructor"],
      failed(start, message, `attemptsLeft is ${rules.attempts}`, `attemptsLeft is ${given}`),
    );
  }
  if (left <= 0 && moves.length < given) {
    const message = `The attempts ran out after ${counted(moves.length, "move")}; each move must use exactly one.`;
    return unlessCausedBy(["mole/whack"], { ...verdict, message });
  }
  // A loop that waits for moles to be left ends at once in a game that has none.
  if (start.after.molesLeft === 0) {
    return unlessCausedBy(["mole/place", "mole/main-setup"], verdict);
  }
  return unlessCausedBy(
    left === given - moves.length && (last.after.molesLeft ?? 1) > 0 ? [] : ["mole/whack"],
    verdict,
  );
}

export const ENDING_CHECKS: readonly MoleCheck[] = [giveUp, win, attempts];
