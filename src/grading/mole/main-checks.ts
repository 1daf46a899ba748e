import type { MoleRules } from "../../mole/rules";
import type { CheckOf } from "../check";
import { badEnding, hasBroken } from "../run";
import type { MoleSubject } from "../subject";
import { quote, readLines } from "../text/lines";
import {
  failed,
  isFailed,
  PASSED,
  skipped,
  tally,
  undecided,
  unlessCausedBy,
  type Verdict,
  worst,
} from "../verdict";
import { showsHit } from "./board";
import { type Cell, cellsWith, coordinatesOf, NUMBERINGS, normalize } from "./cells";
import { type Games, games, hasGame } from "./games";
import { judgeMoleCount, judgePrinted, judgeSize, moleShown, numberPattern } from "./grid-judges";
import { molesIn } from "./plans";
import { asksForMove, isOver, lastTurn, type Playthrough, type Start } from "./player";
import { judgePrintedSetup, judgeRevealIsLast } from "./printed-games";
import { readGrids } from "./read-grids";
import { castOf, type MoleContext } from "./trial";

type MoleCheck = CheckOf<MoleSubject>;

const NO_GAME = skipped("mole/main-setup");
const CUT_SHORT = undecided(
  "The program is too slow for enough games to be played. Play it yourself.",
);

/** A check of `main`. All but the setup need a game that starts. */
function mainCheck(
  name: string,
  title: (rules: MoleRules) => string,
  judge: (
    played: Games,
    rules: MoleRules,
    context: MoleContext,
  ) => Verdict | undefined | Promise<Verdict | undefined>,
): MoleCheck {
  return {
    id: `mole/main-${name}`,
    title: ({ mole }) => title(mole),
    part: "driver",
    async judge(context) {
      if (!(await context.once(castOf)).moleGrid) return skipped("mole/members");
      const played = await context.once(games);
      if (name !== "setup" && !played.starts.some(hasGame)) return NO_GAME;
      return (await judge(played, context.rules.mole, context)) ?? NO_GAME;
    },
  };
}

const setup = mainCheck(
  "setup",
  ({ gridDimension: size, moles }) =>
    `Every game is ${size} × ${size} with ${moles} moles in random places`,
  ({ starts, isCutShort }, rules, { note }) => {
    const counts = new Set(starts.map(({ moles }) => moles));
    const verdict = tally(
      starts.map((start) => judgeStart(start, rules, counts.size > 1)),
      "games",
    );
    if (isFailed(verdict)) return verdict;
    if (isCutShort) return CUT_SHORT;
    if (new Set(starts.map(({ board }) => `${molesIn(board.grid)}`)).size === 1) {
      const message =
        "The moles are in the same places in every game; place them at random, without a fixed seed.";
      const places = molesIn(starts[0].board.grid)
        .slice(0, 3)
        .map((cell) => `(${cell.join(", ")})`);
      return failed(
        { input: `${starts.length} games` },
        message,
        "different places",
        `always ${places.join(", ")}, …`,
      );
    }
    const moles = starts.flatMap(({ board }) => molesIn(board.grid));
    const reached = Math.min(
      ...[0, 1].map((axis) => new Set(moles.map((cell) => cell[axis])).size),
    );
    if (moles.length >= 20 * rules.gridDimension && reached < rules.gridDimension) {
      note("Some rows or columns never get a mole; check the bound of the random numbers.");
    }
    return PASSED;
  },
);

function judgeStart(start: Start, rules: MoleRules, countVaries: boolean): Verdict {
  const { gridDimension: size, moles, attempts } = rules;
  if (start.ending === "missing") {
    return failed(
      start,
      "Write a main method that makes a WhackAMole and plays it.",
      "a game",
      "no main method",
    );
  }
  if (hasBroken(start)) {
    const crash = badEnding(start, "a wait for the first move");
    // No game comes of a constructor that fails, and no moles of a place that does.
    return unlessCausedBy([start.calls.length > 0 ? "mole/place" : "mole/constructor"], crash);
  }
  if (!hasGame(start)) {
    return failed(
      start,
      "Make a WhackAMole in main, and play it.",
      "a game",
      quote(readLines(start.output)),
    );
  }
  if (start.questions.length > 0) {
    const message = `The handout fixes the game at ${size} × ${size} with ${moles} moles and ${attempts} attempts; do not ask the player.`;
    return failed(
      start,
      message,
      "no question before the first move",
      `asks for: ${start.questions.join(" / ")}`,
    );
  }
  let advice = "; check the bound of the loop that places them";
  if (countVaries && start.moles < moles) advice = "; when a cell is taken, try another";
  else if (start.moles === 0) advice = " before the first move: main places none";
  const count = judgeMoleCount(start, start.moles, rules, advice);
  const isMiscounted = (start.board.molesLeft ?? start.moles) !== start.moles;
  const sized = judgeSize(start, start.board.grid, rules);
  return sized === PASSED ? unlessCausedBy(isMiscounted ? ["mole/place"] : [], count) : sized;
}

const announces = mainCheck(
  "announces",
  ({ attempts }) => `The player is told of the ${attempts} attempts`,
  ({ starts }, { attempts }) => {
    const start = starts.find(hasGame) as Start;
    const lines = readLines(start.output);
    const rows = readGrids(lines).flatMap((grid) => grid.lines);
    const prose = lines.filter(({ line, text }) => !rows.includes(line) && /[a-z]/i.test(text));
    if (prose.some(({ text }) => numberPattern(attempts).test(text))) return PASSED;
    const message = `Before the first move, tell the player that there are ${attempts} attempts.`;
    const verdict = failed(start, message, `a sentence with ${attempts} in it`, quote(prose));
    // Announcing the attempts that the game really has is right, even if they are the wrong number.
    const { attemptsLeft = attempts } = start.board;
    const isTruthful =
      attemptsLeft > 0 && prose.some(({ text }) => numberPattern(attemptsLeft).test(text));
    return unlessCausedBy(isTruthful ? ["mole/constructor"] : [], verdict);
  },
);

const hides = mainCheck(
  "hides",
  () => "No mole is shown while the game is on",
  ({ starts, wins, losses }) => {
    const plays = [...wins, ...losses].filter(({ start }) => molesIn(start.board.grid).length > 0);
    const lists = starts.filter(hasGame).slice(0, 8).map(judgeUnlisted);
    // One game's numbers may fit its moles by chance, but not those of several.
    if (lists.every(isFailed)) return lists[0];
    return worst(plays.map(judgeHiding));
  },
);

function judgeHiding({ start, moves, planned }: Playthrough): Verdict {
  if (start.ending !== "waiting") return skipped("mole/main-attempts");
  // The last planned move ends the game, whether or not the program stops.
  for (const turn of [start, ...moves.slice(0, planned - 1)]) {
    const grid = readGrids(readLines(turn.output)).find(({ rows }) => rows.join("").includes("M"));
    if (grid && asksForMove(turn, start)) {
      return unlessCausedBy(["mole/print-user"], moleShown(turn, grid.rows));
    }
  }
  return PASSED;
}

/** Fails an opening that names the coordinates of every mole, and of few other cells. */
function judgeUnlisted(start: Start): Verdict {
  const lines = readLines(start.output).filter(
    ({ text }) => !/^\W*[01]\W+[12]\W+[23]\W+[34]\b/.test(text),
  );
  const numbers = lines.map(({ text }) => ` ${text.match(/\d+/g)?.join(" ")} `);
  const [moles, others] = ["M", "*"].map((symbol) =>
    cellsWith(normalize(start.board.grid), symbol),
  ) as [Cell[], Cell[]];
  for (const numbering of moles.length > 0 ? NUMBERINGS : []) {
    const lineOf = (cell: Cell) =>
      lines[
        numbers.findIndex((each) => each.includes(` ${coordinatesOf(cell, numbering).join(" ")} `))
      ];
    const shown = lineOf(moles[0] as Cell);
    if (shown && moles.every(lineOf) && others.filter(lineOf).length < others.length / 2) {
      const message =
        "The program prints where every mole is; remove that line before you hand it in.";
      return failed(
        { input: start.input, line: shown.line },
        message,
        "no mole's coordinates",
        shown.text,
      );
    }
  }
  return PASSED;
}

/** The game must go on until the last planned move, and end with it. */
function judgeEnd(play: Playthrough, expected: string, tooLate: string): Verdict {
  const last = lastTurn(play);
  if (hasBroken(last)) return badEnding(last, expected);
  const { molesLeft, attemptsLeft } = last.board;
  const counters = Object.entries({ molesLeft, attemptsLeft })
    .flatMap(([name, value]) => (value === undefined ? [] : `, ${name} is ${value}`))
    .join("");
  if (play.moves.length < play.planned) {
    const message = "The game ended too early; check the condition of the main loop.";
    return failed(last, message, expected, `it ended after ${play.moves.length} moves${counters}`);
  }
  return isOver(last, play.start)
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
  () => "-1, -1 shows the whole grid and ends the game",
  async ({ giveUps }, _rules, { once, hasFailed }) => {
    const { printGrid } = await once(castOf);
    const judge = (play: Playthrough): Verdict => {
      const last = lastTurn(play);
      const ends = judgeEnd(
        play,
        "the whole grid, and the end of the game",
        "When both coordinates are -1, print the whole grid and leave the main loop.",
      );
      if (play.start.board.molesLeft === 0 && play.moves.length === 0)
        return skipped("mole/place", "mole/main-setup", "mole/main-attempts");
      if (isFailed(ends))
        return play.moves.length < play.planned ? unlessMethodCrashed(play, ends) : ends;
      const { grid } = (play.moves.at(-2) ?? play.start).board;
      const message = "When the player gives up, show the whole grid with printGrid().";
      // A symbol that a faulty method left on the grid may be shown as it is.
      const [shown, raw] = [normalize(grid), grid].map((rows) =>
        judgePrinted(last.input, last.output, rows, message),
      );
      return raw === PASSED ? raw : (shown as Verdict);
    };
    const callsPrintGrid = (play: Playthrough): boolean =>
      isOver(lastTurn(play), play.start) &&
      lastTurn(play).calls.some(({ name }) => name === printGrid?.name);
    const verdicts = giveUps.map((plays) => worst(plays.map(judge)));
    // Calling a faulty printGrid is right here: that fault has a check of its own.
    const didItsPart =
      (hasFailed("mole/print-grid") || hasFailed("mole/constructor")) &&
      giveUps.some((plays) => plays.length > 1 && plays.every(callsPrintGrid));
    return didItsPart || verdicts.includes(PASSED) ? PASSED : verdicts[0];
  },
);

const win = mainCheck(
  "win",
  () => "The game ends after the last mole",
  ({ wins, isCutShort }) => {
    const verdict = tally(
      wins.map((play) => unlessMethodCrashed(play, judgeWin(play))),
      "games",
    );
    return verdict === PASSED && isCutShort ? CUT_SHORT : verdict;
  },
);

function judgeWin(play: Playthrough): Verdict {
  const { start, moves } = play;
  const [moles, last] = [molesIn(start.board.grid).length, lastTurn(play)];
  const { molesLeft = 0 } = last.board;
  const tooLate =
    molesLeft === 0
      ? "End the main loop as soon as molesLeft is 0."
      : `With every mole whacked, molesLeft is ${molesLeft}, not 0; it must count the moles that are still hidden.`;
  const verdict = judgeEnd(play, "the game ends with the last mole", tooLate);
  if (hasBroken(last)) return verdict;

  const aimed = moves.slice(play.planned - moles);
  const missed = aimed.find(
    (move) =>
      !showsHit((moves[moves.indexOf(move) - 1] ?? start).board, move.board, move.cell as Cell),
  );
  // A program that offers another game may already have set it up.
  if (missed && !(missed === last && last.ending === "waiting" && verdict === PASSED)) {
    const message =
      missed === last && verdict === PASSED
        ? "The game ended with a mole still hidden; go on until molesLeft is 0."
        : "A mole stayed although its cell was typed; accept every row and column, and pass them to whack.";
    const stayed = failed(
      missed,
      message,
      `a hit on moleGrid[${missed.cell?.join("][")}]`,
      "the mole is still there",
    );
    return unlessCausedBy(["mole/whack"], stayed);
  }
  const before = start.board.molesLeft ?? moles;
  if (before !== moles) return unlessCausedBy(["mole/place", "mole/constructor"], verdict);
  return unlessCausedBy(before - aimed.length === molesLeft ? [] : ["mole/whack"], verdict);
}

const attempts = mainCheck(
  "attempts",
  (rules) => `The game allows ${rules.attempts} attempts and no more`,
  ({ losses }, rules) =>
    worst(losses.map((play) => unlessMethodCrashed(play, judgeAttempts(play, rules)))),
);

function judgeAttempts(play: Playthrough, rules: MoleRules): Verdict {
  const [{ start, moves }, last] = [play, lastTurn(play)];
  const { attemptsLeft: given = rules.attempts } = start.board;
  const { attemptsLeft: left = given - moves.length } = last.board;
  const tooLate =
    left === 0
      ? "End the main loop as soon as attemptsLeft is 0."
      : `After ${moves.length} moves attemptsLeft is ${left}, not 0; every move, hit or miss, must use one attempt.`;
  const verdict = judgeEnd(play, `the game ends after ${rules.attempts} moves`, tooLate);
  if (verdict === PASSED || hasBroken(last)) return verdict;
  if (given !== rules.attempts) {
    const message = `The game was made with ${given} attempts; make it with ${rules.attempts}.`;
    return unlessCausedBy(
      ["mole/constructor"],
      failed(start, message, `attemptsLeft is ${rules.attempts}`, `attemptsLeft is ${given}`),
    );
  }
  if (left <= 0 && moves.length < given) {
    const message = `The attempts ran out after ${moves.length} moves; each move must use exactly one.`;
    return unlessCausedBy(["mole/whack"], { ...verdict, message });
  }
  // A loop that waits for moles to be left ends at once in a game that has none.
  if (start.board.molesLeft === 0)
    return unlessCausedBy(["mole/place", "mole/main-setup"], verdict);
  return unlessCausedBy(
    left === given - moves.length && (last.board.molesLeft ?? 1) > 0 ? [] : ["mole/whack"],
    verdict,
  );
}

export const MAIN_CHECKS: readonly MoleCheck[] = [
  { ...setup, judgeText: judgePrintedSetup },
  announces,
  { ...hides, judgeText: judgeRevealIsLast },
  giveUp,
  win,
  attempts,
];
