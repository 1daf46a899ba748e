import { COLORS, SPINS_PER_GAME } from "../../games/wheel/rules";
import { brokeLimit, type Call, hasEnded, textOf } from "../engine/step";
import { classifierFor, knownLines } from "./classify";
import { positionFields } from "./position";
import { type GameLines, readWheelText, resultOf } from "./read";
import {
  callOn,
  freshWheel,
  isUsable,
  makeWheel,
  type Wheel,
  type WheelContext,
  workingPrizes,
} from "./scenarios";
import { type Slices, show, type WheelTurn } from "./slices";

/** One call of `Game.play`. */
export interface GameTurn extends WheelTurn {
  readonly lines: GameLines;
  readonly spins: readonly Call[];
  /** What the spins were made to land on. Empty if the wheel really spun. */
  readonly landed: Slices;
  /** Whether another game was played before it, in the same run. */
  readonly isSecond?: boolean;
}

const ORDERS = COLORS.flatMap((a) => COLORS.flatMap((b) => COLORS.map((c) => [a, b, c])));
export const MIN_REAL_GAMES = 8;
/** Three blacks come up once in about 125 games, and this many miss them once in 10^10 gradings. */
const MAX_REAL_GAMES = 3000;

async function play(
  context: WheelContext,
  wheel: Wheel,
  landings: readonly number[],
  positions: readonly string[] = [],
): Promise<GameTurn> {
  const slices = wheel.last.after ?? [];
  const script = show(landings.flatMap((index) => slices[index] ?? []));
  if (script) wheel.remark(`grader sets: the next spins land on ${script}`);
  const turn =
    isUsable(wheel) && context.subject.play
      ? await wheel.call("Game.play(wheel)", context.subject.play(landings, positions))
      : wheel.last;
  const spins = turn.calls.filter(({ args }) => args.length === 0);
  const landed = spins.flatMap((spin) => slices[spin.landed ?? -1] ?? []);
  const input =
    landed.length > 0 ? `Game.play with spins that land on ${show(landed)}` : turn.input;
  return { ...turn, input, lines: readWheelText(textOf(turn)), spins, landed };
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

export const isScripted = ({ landed }: GameTurn): boolean => landed.length === SPINS_PER_GAME;

/** Plays every order of colors by script, and then some games in which the wheel really spins. */
export async function gameTurns(context: WheelContext): Promise<GameTurn[]> {
  const scripted = await scriptedGames(context);
  const real = scripted.some(brokeLimit) ? [] : await realGames(context, scripted);
  const classify = classifierFor(scripted.filter(hasEnded).filter(isScripted));
  return [...scripted, ...real].map((game) => ({
    ...game,
    lines: knownLines(game) ?? classify(game.lines),
  }));
}

/** Each script is played on a fresh wheel. Another follows it there, to show what is left over between games. */
async function scriptedGames(context: WheelContext): Promise<GameTurn[]> {
  const firsts: GameTurn[] = [];
  const seconds: GameTurn[] = [];
  const positions = await positionFields(context);
  const scripts = scriptsFor((await freshWheel(context)).last.after ?? []);
  for (const [index, script] of scripts.entries()) {
    const wheel = await freshWheel(context);
    firsts.push(await play(context, wheel, script, positions));
    if (isUsable(wheel)) {
      const second = await play(context, wheel, scripts[index - 1] ?? script, positions);
      seconds.push({
        ...second,
        isSecond: true,
        input: `a second game in one run: ${second.input}`,
      });
    }
    if (brokeLimit(wheel.last)) break;
  }
  return [...firsts, ...seconds];
}

/** Where the spins cannot be scripted, games go on until chance has shown every order of colors. */
async function realGames(
  context: WheelContext,
  scripted: readonly GameTurn[],
): Promise<GameTurn[]> {
  const games: GameTurn[] = [];
  const orders = new Set(scripted.map(orderOf));
  for (let count = 1; count <= MAX_REAL_GAMES; count++) {
    const wheel = await (count % 2 === 0 ? otherWheel(context) : freshWheel(context));
    if (!isUsable(wheel) && scripted.length + games.length > 0) continue;
    const game = await play(context, wheel, []);
    games.push(game);
    orders.add(orderOf(game)).delete(undefined);
    if (brokeLimit(game) || context.subject.isShortOfTime?.()) break;
    const isStuck = count >= ORDERS.length && orders.size <= 1;
    const hasEveryOrder = scripted.some(isScripted) || orders.size === ORDERS.length;
    if (isStuck || (hasEveryOrder && count >= MIN_REAL_GAMES)) break;
  }
  return games;
}

const orderOf = ({ lines }: GameTurn): string | undefined =>
  resultOf(lines)
    ?.spins.map((spin) => spin.color)
    .join();
