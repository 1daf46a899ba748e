import type { MoleRules } from "../../mole/rules";
import { brokeLimit, hasBroken } from "../engine/run";
import { failed, skipped, undecided, type Verdict } from "../engine/verdict";
import { showsHit } from "./board";
import { type Cell, NUMBERINGS, type Rows } from "./cells";
import { harmfulPrints } from "./fixtures";
import { memberMap } from "./members";
import { clearTarget, gamesToSample, losing, molesIn, winning } from "./moves";
import {
  type Dialect,
  hasFinished,
  lastTurn,
  Player,
  type Playthrough,
  type Start,
} from "./player";
import type { MoleCheck, MoleContext } from "./subject";

/** Runs of a mole program's `main`. */
export interface Games {
  readonly starts: readonly [Start, ...Start[]];
  /** Whack every mole. */
  readonly wins: readonly Playthrough[];
  /** Use every attempt. */
  readonly losses: readonly Playthrough[];
  /** For each input form, the games in which the player gives up that way. */
  readonly giveUps: readonly (readonly Playthrough[])[];
  /** Whether the time for samples ran out. */
  readonly isCutShort: boolean;
}

/** The ways in which programs take two numbers, commonest first. */
const FORMS = ["x\ny", "x y", "x,y", "x, y", "(x, y)", "(x,y)", "x;y"] as const;
const MAX_RESTARTS = 40;

export const hasGame = (start: Start): boolean => !hasBroken(start) && start.after.grid.length > 0;

/** Plays the games that show whether a student's `main` keeps the rules. */
export async function games(context: MoleContext): Promise<Games> {
  await context.once(harmfulPrints);
  const rules = context.rules;
  const player = new Player(context, await context.once(memberMap));
  const starts = player.starts as [Start, ...Start[]];
  if (!hasGame(await player.startGame())) {
    return { starts, wins: [], losses: [], giveUps: [], isCutShort: false };
  }

  const dialect = await findDialect(player);
  const giveUps = await giveUpInEachForm(player, dialect, (grid) =>
    losing(grid, rules, 1).slice(0, 2),
  );
  const lose = (hits: number): Promise<Playthrough> =>
    player.play(dialect, (grid) => losing(grid, rules, hits), true);
  const win = (): Promise<Playthrough> => player.play(dialect, (grid) => winning(grid, rules));
  const [wins, losses] = [[await win()], [await lose(0)]];
  const canGoOn = (): boolean =>
    !context.subject.isShortOfTime?.() &&
    ![...starts, ...[...wins, ...losses].map(lastTurn)].some(brokeLimit);
  const wanted = gamesToSample(rules);
  if (canGoOn()) losses.push(await lose(3));
  while (wins.length < wanted.wins && canGoOn()) wins.push(await win());
  while (
    starts.length < wanted.starts &&
    !context.subject.isShortOfTime?.() &&
    !starts.some(brokeLimit)
  ) {
    await player.start();
  }

  // A game that crashes at once or lacks moles has its own check, and says little about its end.
  const started = (plays: readonly Playthrough[]): Playthrough[] =>
    plays.filter(({ start }) => hasGame(start));
  const whole = started(wins).filter(
    ({ start }) => molesIn(start.after.grid).length === rules.moles,
  );
  return {
    starts,
    wins: (whole.length > 0 ? whole : started(wins)).filter(({ planned }) => planned > 0),
    losses: started(losses),
    giveUps: giveUps.map(started),
    isCutShort:
      context.subject.isShortOfTime?.() === true &&
      (starts.length < wanted.starts || wins.length < wanted.wins),
  };
}

/** Tries each way to aim at a mole, in fresh runs, until one hits. */
async function findDialect(player: Player): Promise<Dialect> {
  let counted: Dialect | undefined;
  let restarts = 0;
  for (const form of FORMS) {
    for (const numbering of NUMBERINGS) {
      const dialect = { form, ...numbering };
      const aim = (grid: Rows) => {
        const target =
          clearTarget(grid) ??
          (restarts++ < MAX_RESTARTS ? undefined : (molesIn(grid)[0] ?? [1, 2]));
        return target ? [target] : [];
      };
      let play = await player.play(dialect, aim);
      while (play.planned === 0) play = await player.play(dialect, aim);
      const [before, last] = [play.start.after, lastTurn(play)];
      if (brokeLimit(last)) break;
      if (last.cell && showsHit(before, last.after, last.cell)) return dialect;
      if (last.after.attemptsLeft !== before.attemptsLeft) counted ??= dialect;
    }
  }
  return counted ?? { form: FORMS[0], ...NUMBERINGS[0] };
}

/** Gives up at once and in mid-game, form by form, until the program ends both times. */
async function giveUpInEachForm(
  player: Player,
  dialect: Dialect,
  opening: (grid: Rows) => Cell[],
): Promise<Playthrough[][]> {
  const byForm: Playthrough[][] = [];
  for (const form of new Set([dialect.form, ...FORMS])) {
    const plays = [await player.play(dialect, () => [form])];
    if (plays.every(hasFinished)) {
      plays.push(await player.play(dialect, (grid) => [...opening(grid), form]));
    }
    byForm.push(plays);
    if (plays.every((play) => hasFinished(play) && lastTurn(play).output.includes("M"))) break;
    if (byForm.flat().map(lastTurn).filter(brokeLimit).length > 1) break;
  }
  return byForm;
}

const NO_GAME = skipped("mole/main-setup");
const NO_MAIN = failed(
  { input: "starting the program" },
  "Write a main method that makes a WhackAMole and plays it.",
  "a game",
  "no main method",
);
export const CUT_SHORT = undecided(
  "The program is too slow for enough games to be played. Play it yourself.",
);

/** A check of `main`. All but the setup need a game that starts. */
export function mainCheck(
  name: string,
  title: MoleCheck["title"],
  judge: (
    played: Games,
    rules: MoleRules,
    context: MoleContext,
  ) => Verdict | undefined | Promise<Verdict | undefined>,
): MoleCheck {
  return {
    id: `mole/main-${name}`,
    title,
    part: "driver",
    async judge(context) {
      if (!(await context.once(memberMap)).moleGrid) return skipped("mole/members");
      if (!context.subject.main) return name === "setup" ? NO_MAIN : NO_GAME;
      const played = await context.once(games);
      if (name !== "setup" && !played.starts.some(hasGame)) return NO_GAME;
      return (await judge(played, context.rules, context)) ?? NO_GAME;
    },
  };
}
