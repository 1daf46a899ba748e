import type { MoleRules } from "../../mole/rules";
import { badEnding, hasBroken } from "../engine/run";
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
import { quote, readLines } from "../text/lines";
import { numberPattern } from "../text/numbers";
import { type Cell, cellsWith, coordinatesOf, NUMBERINGS, normalize } from "./cells";
import { judgeMoleCount, judgeSize, moleShown } from "./grid-judges";
import { molesIn } from "./moves";
import { asksForMove, type Playthrough, type Start } from "./player";
import { readGrids } from "./read-grids";
import { CUT_SHORT, hasGame, mainCheck } from "./scenarios";
import type { MoleCheck } from "./subject";
import { judgePrintedSetup, judgeRevealIsLast } from "./text-judges";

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
    if (new Set(starts.map(({ after }) => `${molesIn(after.grid)}`)).size === 1) {
      const message =
        "The moles are in the same places in every game; place them at random, without a fixed seed.";
      const places = molesIn(starts[0].after.grid)
        .slice(0, 3)
        .map((cell) => `(${cell.join(", ")})`);
      return failed(
        { input: `${starts.length} games` },
        message,
        "different places",
        `always ${places.join(", ")}, …`,
      );
    }
    const moles = starts.flatMap(({ after }) => molesIn(after.grid));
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
  const isMiscounted = (start.after.molesLeft ?? start.moles) !== start.moles;
  const sized = judgeSize(start, start.after.grid, rules);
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
    const { attemptsLeft = attempts } = start.after;
    const isTruthful =
      attemptsLeft > 0 && prose.some(({ text }) => numberPattern(attemptsLeft).test(text));
    return unlessCausedBy(isTruthful ? ["mole/constructor"] : [], verdict);
  },
);

const hides = mainCheck(
  "hides",
  "No mole is shown while the game is on",
  ({ starts, wins, losses }) => {
    const plays = [...wins, ...losses].filter(({ start }) => molesIn(start.after.grid).length > 0);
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
    cellsWith(normalize(start.after.grid), symbol),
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

export const START_CHECKS: readonly MoleCheck[] = [
  { ...setup, judgeText: judgePrintedSetup },
  announces,
  { ...hides, judgeText: judgeRevealIsLast },
];
