import { SPINS_PER_GAME } from "../../games/wheel/rules";
import { badEnding, isOwnFault, neverGotGoing, unlessReturned } from "../engine/bad-ending";
import type { TextContext } from "../engine/check";
import { RARE_FAULT_SAMPLE } from "../engine/statistics";
import { hasBroken, hasEnded } from "../engine/step";
import { about, tally } from "../engine/tally";
import {
  failed,
  isPassed,
  PASSED,
  seenIn,
  skipped,
  unlessCausedBy,
  type Verdict,
  worst,
} from "../engine/verdict";
import { allDifferences } from "../text/mismatch";
import { gameFacts } from "./facts";
import { type GameTurn, gameTurns, isScripted, MIN_REAL_GAMES } from "./games";
import { type GameLines, resultOf, spinsOf, splitGames, splitListings } from "./read";
import {
  callOn,
  freshWheel,
  isUsable,
  newWheelFaults,
  type WheelCheck,
  type WheelContext,
} from "./scenarios";
import { firstDifference, labelAt, type Slices, show, type WheelTurn } from "./slices";
import { judgePlayWording, judgeTotal, pastedLines } from "./text-judges";

/** The games whose lines are judged. Scripted ones show every case, and the same each time. */
async function finishedGames({ once }: WheelContext): Promise<GameTurn[]> {
  const finished = (await once(gameTurns)).filter(hasEnded);
  return finished.some(isScripted) ? finished.filter(isScripted) : finished;
}

function tallyGames(
  games: readonly GameTurn[],
  judge: (game: GameTurn) => Verdict | undefined,
): Verdict | undefined {
  return tally(
    games.map((game) => about(gameFacts(game), judge(game))),
    "games",
  );
}

const pastedGames = (context: TextContext): GameLines[] => splitGames(context.once(pastedLines));

const spins: WheelCheck = {
  id: "wheel/play-spins",
  title: "play spins the wheel three times and reports the slices",
  part: "driver",
  async judge(context) {
    const games = await context.once(gameTurns);
    const spun = await spinMany(context);
    const endings = tallyGames(games, (game) => (hasEnded(game) ? PASSED : badEnding(game)));
    const crash = worst([judgeRealSpins(spun), endings]) as Verdict;
    // Mending a wrong new wheel would not bring a missing method back.
    if ([...spun, ...games].some(({ ending }) => ending === "missing")) return crash;
    if (!isPassed(crash)) {
      const isStuck = games.every((game) => hasBroken(game) && !isOwnFault(game, context.subject));
      const verdict = isStuck ? neverGotGoing(context.subject, crash) : crash;
      return unlessCausedBy(await context.once(newWheelFaults), verdict);
    }
    if (spinsAlike(games)) {
      context.note(
        "Every new wheel gives the same three spins. Check how spinWheel moves the wheel.",
      );
    }
    const counts = tallyGames(games, judgeCount) as Verdict;
    if (!isPassed(counts)) return counts;
    return tallyGames(await context.once(finishedGames), judgeReport) as Verdict;
  },
};

/** Whether the games that really spun had one result for each of the two wheels that they use. */
function spinsAlike(games: readonly GameTurn[]): boolean {
  const real = games.filter((game) => game.spins.length > 0 && game.landed.length === 0);
  const results = real.flatMap(({ lines }) => resultOf(lines) ?? []);
  return (
    results.length >= MIN_REAL_GAMES && new Set(results.map(({ spins }) => show(spins))).size <= 2
  );
}

async function spinMany(context: WheelContext): Promise<WheelTurn[]> {
  const spun: WheelTurn[] = [];
  let wheel = await freshWheel(context);
  while (spun.length < RARE_FAULT_SAMPLE && isUsable(wheel)) {
    spun.push(await callOn(wheel, "spinWheel"));
    if (wheel.last.ending === "threw") wheel = await freshWheel(context);
    if (context.subject.isShortOfTime?.()) break;
  }
  return spun;
}

/** Past the end of its array, Java crashes and JavaScript returns nothing. */
function judgeRealSpins(spun: readonly WheelTurn[]): Verdict | undefined {
  const returnsSlices = spun.some(({ returned }) => returned);
  const message = "A spin returned no slice. Keep the position from 0 to 19.";
  const judge = (spin: WheelTurn): Verdict =>
    returnsSlices && !spin.returned ? failed(spin, message, "a slice", "nothing") : PASSED;
  return tally(
    spun.map((spin) => unlessReturned(spin) ?? judge(spin)),
    "spins",
  );
}

function judgeCount(game: GameTurn): Verdict {
  const own = game.spins.filter(({ isOwn }) => isOwn).length;
  if (own === SPINS_PER_GAME) return PASSED;
  const message =
    own < game.spins.length
      ? "Spin the wheel that play was given, not a new one."
      : `Call spinWheel() ${SPINS_PER_GAME} times on the wheel that play was given, and keep each slice in a variable.`;
  return failed(game, message, `${SPINS_PER_GAME} calls of spinWheel()`, `${own} calls`);
}

function judgeReport(game: GameTurn): Verdict {
  const reported = resultOf(game.lines)?.spins;
  // Lines that cannot be read are a matter for the wording check.
  if (reported === undefined) return skipped("wheel/play-wording");
  const index = firstDifference(game.landed, reported);
  if (index < 0) return PASSED;
  const spinIn = (slices: Slices): string => `spin ${index + 1} is ${labelAt(slices, index)}`;
  return failed(
    { ...game, line: spinsOf(game.lines)[index]?.line },
    "Report the slices that spinWheel() returned, in the order of the spins.",
    spinIn(game.landed),
    spinIn(reported),
  );
}

const total: WheelCheck = {
  id: "wheel/play-total",
  title: "The total is the sum, doubled when the colors match",
  part: "driver",
  async judge(context) {
    const games = await context.once(finishedGames);
    const verdict = tallyGames(games, (game) => seenIn(game, judgeTotal(game.lines)));
    const results = games.flatMap(({ lines }) => resultOf(lines) ?? []);
    // The same total in every game may come from `println("Total prize money: $820")`, and earns nothing.
    const isFixed = new Set(results.map((result) => result.total)).size === 1;
    if (isPassed(verdict) && isFixed) return skipped("wheel/play-spins");
    return verdict ?? skipped("wheel/play-wording", "wheel/play-spins");
  },
  judgeText(context) {
    const games = context.once(pastedGames);
    if (games.length === 0) return undefined;
    return worst(games.map((lines) => judgeTotal(lines))) ?? skipped("wheel/play-wording");
  },
};

const wording: WheelCheck = {
  id: "wheel/play-wording",
  title: "The lines that play prints are worded as in the samples",
  part: "driver",
  async judge(context) {
    const games = await context.once(finishedGames);
    const verdict = allDifferences(
      games.flatMap((game) => judgePlayWording(game.lines).map((each) => seenIn(game, each))),
    );
    if (verdict === undefined) return skipped("wheel/play-spins");
    const showsNothing = games.every(({ spins, output }) => spins.length > 0 && !output.trim());
    return showsNothing ? neverGotGoing(context.subject, verdict) : verdict;
  },
  judgeText(context) {
    const lines = context.once(pastedLines);
    const games = context.once(pastedGames);
    const isEmpty = games.length === 0 && splitListings(lines).length === 0;
    return allDifferences((isEmpty ? [lines] : games).flatMap((each) => judgePlayWording(each)));
  },
};

export const PLAY_CHECKS: readonly WheelCheck[] = [spins, total, wording];
