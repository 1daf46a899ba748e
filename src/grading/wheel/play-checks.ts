import { COLORS, SPINS_PER_GAME } from "../../wheel/rules";
import type { TextContext } from "../engine/check";
import { badEnding, brokeLimit, hasEnded, type Run, unlessReturned } from "../engine/run";
import { type Call, textOf } from "../engine/subject";
import { failed, PASSED, seenIn, skipped, tally, type Verdict, worst } from "../engine/verdict";
import { allDifferences } from "../text/mismatch";
import { classifierFor } from "./classify";
import { type Play, readWheelText, resultOf, spinsOf, splitListings, splitPlays } from "./read";
import {
  callOn,
  freshWheel,
  isUsable,
  makeWheel,
  onSoundWheel,
  type Wheel,
  type WheelCheck,
  type WheelContext,
  workingPrizes,
} from "./scenarios";
import { label, type Slices, show } from "./slices";
import { judgePlayWording, judgeTotal, pastedLines } from "./text-judges";

/** One call of `Game.play` on a fresh wheel. */
interface Played extends Run {
  readonly lines: Play;
  readonly spins: readonly Call[];
  /** What the spins were made to land on. Empty if the wheel really spun. */
  readonly landed: Slices;
}

const ORDERS = COLORS.flatMap((a) => COLORS.flatMap((b) => COLORS.map((c) => [a, b, c])));
const MIN_REAL_GAMES = 3;
/** Three blacks come up once in about 125 games, and this many miss them once in 10^10 gradings. */
const MAX_REAL_GAMES = 3000;
/** This many spins miss a crash that comes once in 21 spins with a chance of 3 × 10^-10. */
const REAL_SPINS = 450;

async function play(
  context: WheelContext,
  wheel: Wheel,
  landings: readonly number[],
): Promise<Played> {
  const slices = wheel.last.after ?? [];
  const script = show(landings.flatMap((index) => slices[index] ?? []));
  if (script) wheel.remark(`grader sets: the next spins land on ${script}`);
  const run =
    isUsable(wheel) && context.subject.play
      ? await wheel.call("Game.play(wheel)", context.subject.play(landings))
      : wheel.last;
  const spins = run.calls.filter(({ args }) => args.length === 0);
  const landed = spins.flatMap((spin) => slices[spin.landed ?? -1] ?? []);
  const input = landed.length > 0 ? `Game.play with spins that land on ${show(landed)}` : run.input;
  return { ...run, input, lines: readWheelText(textOf(run)), spins, landed };
}

/** Landings for each order of colors, and for one slice that comes up twice. */
function scriptsFor(slices: Slices): number[][] {
  const pick = (color: string, nth: number): number[] => {
    const indexes = [...slices.keys()].filter((index) => slices[index]?.color === color);
    return indexes.slice(nth % indexes.length).slice(0, 1);
  };
  // The indexes neither rise nor fall, so that a program which reorders its spins shows it.
  const mixed = (colors: string[]): number[] =>
    colors.flatMap((color, spin) => pick(color, [2, 0, 3][spin] as number));
  const repeat = ["red", "blue", "red"].flatMap((color) => pick(color, 1));
  return [...ORDERS.map(mixed), repeat].filter(({ length }) => length === SPINS_PER_GAME);
}

/** A wheel with other prizes or another order, on which a game that never spins gets another total. */
async function otherWheel(context: WheelContext): Promise<Wheel> {
  const takesPrizes = await context.once(workingPrizes);
  const wheel = await makeWheel(context.subject);
  if (!takesPrizes && !context.hasFailed("wheel/scramble")) await callOn(wheel, "scramble");
  return wheel;
}

/** Plays every order of colors by script or, where that fails, until chance has shown them all. */
async function games(context: WheelContext): Promise<Played[]> {
  const played: Played[] = [];
  for (const script of scriptsFor((await freshWheel(context)).last.after ?? [])) {
    played.push(await play(context, await freshWheel(context), script));
    if (played.some(brokeLimit)) return classified(played);
  }
  const wasScripted = played.some(({ landed }) => landed.length === SPINS_PER_GAME);
  const orders = new Set(played.map(orderOf));
  for (let count = 1; count <= MAX_REAL_GAMES; count++) {
    const wheel = await (count % 2 === 0 ? otherWheel(context) : freshWheel(context));
    if (!isUsable(wheel) && played.length > 0) continue;
    const game = await play(context, wheel, []);
    played.push(game);
    orders.add(orderOf(game)).delete(undefined);
    if (brokeLimit(game) || context.subject.isShortOfTime?.()) break;
    const isStuck = count >= ORDERS.length && orders.size <= 1;
    const isEnough = count >= MIN_REAL_GAMES && (wasScripted || orders.size === ORDERS.length);
    if (isStuck || isEnough) break;
  }
  return classified(played);
}

function classified(played: readonly Played[]): Played[] {
  const classify = classifierFor(played.filter(hasEnded));
  return played.map((game) => ({ ...game, lines: classify(game.lines) }));
}

const orderOf = ({ lines }: Played): string | undefined =>
  resultOf(lines)
    ?.spins.map((spin) => spin.color)
    .join();

const finishedGames = async (context: WheelContext): Promise<Played[]> =>
  (await context.once(games)).filter(hasEnded);

const pastedGames = (context: TextContext): Play[] => splitPlays(context.once(pastedLines));

const spins: WheelCheck = {
  id: "wheel/play-spins",
  title: "play spins the wheel three times and reports the slices",
  part: "driver",
  async judge(context) {
    const played = await context.once(games);
    const spun = await spinMany(context);
    const crash = worst([
      spun.verdict,
      tally(
        played.map((game) => (hasEnded(game) ? PASSED : badEnding(game))),
        "games",
      ),
    ]) as Verdict;
    if (crash === PASSED) return tally(played.map(judgeSpins), "games") as Verdict;
    // Mending a wrong new wheel would not bring a missing method back.
    return spun.isMissing ? crash : onSoundWheel(context, crash);
  },
};

async function spinMany(
  context: WheelContext,
): Promise<{ verdict: Verdict | undefined; isMissing: boolean }> {
  const verdicts: Verdict[] = [];
  let wheel = await freshWheel(context);
  while (verdicts.length < REAL_SPINS && isUsable(wheel)) {
    const spin = await callOn(wheel, "spinWheel");
    verdicts.push(unlessReturned(spin) ?? PASSED);
    if (spin.ending === "threw") wheel = await freshWheel(context);
    if (context.subject.isShortOfTime?.()) break;
  }
  return { verdict: tally(verdicts, "spins"), isMissing: wheel.last.ending === "missing" };
}

function judgeSpins(game: Played): Verdict {
  const own = game.spins.filter(({ isOwn }) => isOwn).length;
  if (own !== SPINS_PER_GAME) {
    const message =
      own < game.spins.length
        ? "Spin the wheel that play was given, not a new one."
        : `Call spinWheel() ${SPINS_PER_GAME} times on the wheel that play was given, and keep each slice in a variable.`;
    return failed(game, message, `${SPINS_PER_GAME} calls of spinWheel()`, `${own} calls`);
  }
  const reported = resultOf(game.lines)?.spins;
  // Lines that cannot be read are a matter for the wording check.
  if (reported === undefined) return skipped("wheel/play-wording");
  const index = game.landed.findIndex(
    (slice, at) => label(slice) !== show(reported.slice(at, at + 1)),
  );
  if (index < 0) return PASSED;
  const [expected, actual] = [game.landed, reported].map(
    (slices) => `spin ${index + 1} is ${show(slices.slice(index, index + 1))}`,
  );
  return failed(
    { ...game, line: spinsOf(game.lines)[index]?.line },
    "Report the slices that spinWheel() returned, in the order of the spins.",
    expected as string,
    actual as string,
  );
}

const total: WheelCheck = {
  id: "wheel/play-total",
  title: "The total is the sum, doubled when the colors match",
  part: "driver",
  async judge(context) {
    const played = await context.once(finishedGames);
    const verdict = tally(
      played.map((game) => seenIn(game, judgeTotal(game.lines))),
      "games",
    );
    const results = played.flatMap(({ lines }) => resultOf(lines) ?? []);
    // If every game has the same total, it may be a constant, so it earns nothing.
    const isFixed = new Set(results.map((result) => result.total)).size === 1;
    if (verdict === PASSED && isFixed) return skipped("wheel/play-spins");
    return verdict ?? skipped("wheel/play-wording", "wheel/play-spins");
  },
  judgeText(context) {
    const plays = context.once(pastedGames);
    if (plays.length === 0) return undefined;
    return worst(plays.map((lines) => judgeTotal(lines))) ?? skipped("wheel/play-wording");
  },
};

const wording: WheelCheck = {
  id: "wheel/play-wording",
  title: "The lines of a game match the samples",
  part: "driver",
  async judge(context) {
    const played = await context.once(finishedGames);
    const verdict = allDifferences(
      played.flatMap((game) => judgePlayWording(game.lines).map((each) => seenIn(game, each))),
    );
    return verdict ?? skipped("wheel/play-spins");
  },
  judgeText(context) {
    const [lines, plays] = [context.once(pastedLines), context.once(pastedGames)];
    const isEmpty = plays.length === 0 && splitListings(lines).length === 0;
    return allDifferences((isEmpty ? [lines] : plays).flatMap((each) => judgePlayWording(each)));
  },
};

export const PLAY_CHECKS: readonly WheelCheck[] = [spins, total, wording];
