import type { MoleRules } from "../../games/mole/rules";
import { counted } from "../../games/plural";
import { badEnding } from "../engine/bad-ending";
import type { Line } from "../engine/check";
import type { Facts } from "../engine/condition";
import { withoutNumbers } from "../engine/prompts";
import { hasBroken, hasEnded } from "../engine/step";
import { about, tally } from "../engine/tally";
import {
  failed,
  isFailed,
  isPassed,
  PASSED,
  skipped,
  unlessCausedBy,
  type Verdict,
  worst,
} from "../engine/verdict";
import { groupBy } from "../group";
import { quote, readLines } from "../text/lines";
import { numberPattern } from "../text/numbers";
import { type Cell, cellsWith, coordinatesOf, molesIn, NUMBERINGS, normalize } from "./cells";
import { judgeMoleCount, judgeSize, moleShown } from "./grid-judges";
import { CUT_SHORT, mainCheck } from "./main-check";
import { hasGame, type Start } from "./main-turn";
import { memberMap } from "./member-map";
import { secondPlacing } from "./methods";
import type { MainRun } from "./player";
import { gridsWithMoles, proseIn } from "./read-grids";
import type { MainRuns } from "./scenarios";
import type { MoleCheck } from "./subject";
import { placedIn } from "./test-game";
import { judgePrintedSetup, judgeRevealIsLast } from "./text-judges";

const setup = mainCheck(
  "setup",
  ({ gridDimension: size, moles }) =>
    `Every game is ${size} × ${size} with ${counted(moles, "mole")} in random places`,
  async (runs, { rules, note, once }) => {
    const { starts, isCutShort } = runs;
    const again = await once(secondPlacing);
    const overcounts = again?.returned === true || (again?.after.molesLeft ?? 0) > 1;
    const members = await once(memberMap);
    const factsOf = (start: Start): Facts => {
      const cells = placedIn(start, members).map(String);
      return { "main calls place twice with one cell": new Set(cells).size < cells.length };
    };
    const verdict = tally(
      starts.map((start) => about(factsOf(start), judgeStart(start, runs, rules, overcounts))),
      "games",
    );
    if (isFailed(verdict)) return verdict;
    if (isCutShort) return CUT_SHORT;
    if (new Set(starts.map(({ after }) => `${molesIn(after.grid)}`)).size === 1) {
      const message =
        "The moles are in the same places in every game; they must differ from game to game.";
      const places = molesIn(starts[0].after.grid)
        .slice(0, 3)
        .map((cell) => `(${cell.join(", ")})`);
      return failed(
        { ...starts[0], input: `${starts.length} games` },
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

function judgeStart(
  start: Start,
  { questions }: MainRuns,
  rules: MoleRules,
  overcounts: boolean,
): Verdict {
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
  if (questions.length > 0) {
    const message = `The handout fixes the game at ${size} × ${size} with ${counted(moles, "mole")} and ${counted(attempts, "attempt")}; do not ask the player.`;
    return failed(
      start,
      message,
      "no question before the first move",
      `asks for: ${questions.join(" / ")}`,
    );
  }
  const sized = judgeSize(start, start.after.grid, rules);
  if (!isPassed(sized)) return sized;
  const isShort = start.moles < moles;
  let advice = start.moles === 0 ? " before the first move: main places none" : "";
  if (hasEnded(start)) advice += ". The program also ends without reading a move";
  // Mending place helps only if main trusts its count, as in `while (molesLeft < 10) place(x, y);`.
  const hidden = start.moles - cellsWith(start.after.grid, "W").length;
  const isMiscounted = start.calls.length > 0 && (start.after.molesLeft ?? hidden) !== hidden;
  const isMisled = isMiscounted && (overcounts || !isShort);
  return unlessCausedBy(
    isMisled ? ["mole/place"] : [],
    judgeMoleCount(start, start.moles, rules, advice),
  );
}

const announces = mainCheck(
  "announces",
  ({ attempts }) => `The player is told of the ${counted(attempts, "attempt")}`,
  ({ starts }, { rules: { attempts } }) => {
    const start = starts.find(hasGame) as Start;
    const prose = proseIn(start.output);
    const mentions = (count: number): boolean =>
      prose.some(({ text }) => numberPattern(count).test(text));
    if (mentions(attempts)) return PASSED;
    const message = `Before the first move, tell the player that there are ${counted(attempts, "attempt")}.`;
    const verdict = failed(start, message, `a sentence with ${attempts} in it`, quote(prose));
    // `println(game.attemptsLeft + " attempts")` is right, even if the constructor set a wrong number.
    const { attemptsLeft = attempts } = start.after;
    const isTruthful = attemptsLeft > 0 && mentions(attemptsLeft);
    return unlessCausedBy(isTruthful ? ["mole/constructor"] : [], verdict);
  },
);

const hides = mainCheck(
  "hides",
  "No mole is shown while the game is on",
  ({ starts, wins, losses }) => {
    const runs = [...wins, ...losses].filter(({ start }) => molesIn(start.after.grid).length > 0);
    const lists = starts.filter(hasGame).slice(0, 8).map(judgeUnlisted);
    // "For example: 1 2" may name a mole by chance in one game, but not in several.
    if (lists.every(isFailed)) return lists[0];
    return judgeHiding(runs);
  },
);

function judgeHiding(runs: readonly MainRun[]): Verdict | undefined {
  const shown = runs.flatMap(({ start, moves }) =>
    // After the last move the moles may be shown.
    (start.ending === "waiting" ? [start, ...moves.slice(0, -1)] : []).flatMap((turn) =>
      gridsWithMoles(turn.output).map((grid) => ({
        turn,
        grid,
        layout: `${start.after.grid}`,
      })),
    ),
  );
  // A grid that stays the same wherever the moles are is only an example, as after "Like this:".
  const [revealed] = [...groupBy(shown, ({ grid }) => `${grid.rows}`).values()].flatMap((alike) =>
    new Set(alike.map(({ layout }) => layout)).size === 1 ? alike : [],
  );
  if (revealed) return unlessCausedBy(["mole/print-user"], moleShown(revealed.turn, revealed.grid));
  return worst(
    runs.map(({ start }) => (start.ending === "waiting" ? PASSED : skipped("mole/main-attempts"))),
  );
}

/** A line of column numbers, such as "| 0 | 1 | 2 | 3 |". */
const COLUMN_NUMBERS = /^\W*[01]\W+[12]\W+[23]\W+[34]\b/;

/** Fails an opening that names the coordinates of every mole, and of few other cells. */
function judgeUnlisted(start: Start): Verdict {
  const lines = readLines(start.output).filter(({ text }) => !COLUMN_NUMBERS.test(text));
  // A list of all cells, as in "M at 3 4" and "* at 3 5", has the moles in lines of one kind.
  const kinds = groupBy(lines, ({ text }) => withoutNumbers(text)).values();
  return worst([lines, ...kinds].map((each) => judgeList(start, each))) as Verdict;
}

function judgeList(start: Start, lines: readonly Line[]): Verdict {
  const numbers = lines.map(({ text }) => ` ${text.match(/\d+/g)?.join(" ")} `);
  const moles = molesIn(start.after.grid);
  const others = cellsWith(normalize(start.after.grid), "*");
  for (const numbering of moles.length > 0 ? NUMBERINGS : []) {
    const lineOf = (cell: Cell) =>
      lines[
        numbers.findIndex((each) => each.includes(` ${coordinatesOf(cell, numbering).join(" ")} `))
      ];
    const shown = lineOf(moles[0] as Cell);
    if (shown && moles.every(lineOf) && others.filter(lineOf).length < others.length / 2) {
      const message =
        "The program prints where every mole is; remove that line before you hand it in.";
      return failed({ ...start, line: shown.line }, message, "no mole's coordinates", shown.text);
    }
  }
  return PASSED;
}

export const START_CHECKS: readonly MoleCheck[] = [
  { ...setup, judgeText: judgePrintedSetup },
  announces,
  { ...hides, judgeText: judgeRevealIsLast },
];
