import { brokeLimit } from "../engine/step";
import { type Cell, molesIn, type Rows } from "./cells";
import { hasGame, type Start, startOnce } from "./main-turn";
import { gamesToSample, losing, winning } from "./moves";
import { FORMS, learnOpening } from "./opening";
import { lastTurn, type MainRun, Player } from "./player";
import type { MoleContext } from "./subject";

/** Runs of a mole program's `main`. */
export interface MainRuns {
  readonly starts: readonly [Start, ...Start[]];
  /** The prompts that ask for a number which the rules fix. */
  readonly questions: readonly string[];
  /** Games in which the player aims at every mole. A faulty program may not let them be won. */
  readonly wins: readonly MainRun[];
  /** Games in which the player tries to use every attempt. */
  readonly losses: readonly MainRun[];
  /** For each input form, the games in which the player gives up that way. */
  readonly giveUps: readonly (readonly MainRun[])[];
  /** Whether the time for samples ran out. */
  readonly isCutShort: boolean;
}

/** Plays the games that show whether a student's `main` keeps the rules. */
export async function mainRuns(context: MoleContext): Promise<MainRuns> {
  const { rules, subject } = context;
  const opening = await learnOpening(context);
  const { questions } = opening;
  const player = new Player(context, opening);
  const starts = player.starts as [Start, ...Start[]];
  if (!hasGame((await player.start()).start)) {
    return { starts, questions, wins: [], losses: [], giveUps: [], isCutShort: false };
  }

  const lose = (hits: number) => player.play((grid) => losing(grid, rules, hits), true);
  const win = () => player.play((grid) => winning(grid, rules));
  const wins = [await win()];
  const losses = [await lose(0)];
  const giveUps = await giveUpInEachForm(player, opening.dialect.form, (grid) =>
    losing(grid, rules, 1).slice(0, 2),
  );
  const canStart = (): boolean => !subject.isShortOfTime?.() && !starts.some(brokeLimit);
  const canPlay = (): boolean => canStart() && ![...wins, ...losses].map(lastTurn).some(brokeLimit);
  const wanted = gamesToSample(rules);
  if (canPlay()) losses.push(await lose(3));
  while (wins.length < wanted.wins && canPlay()) wins.push(await win());
  while (starts.length < wanted.starts && canStart()) {
    starts.push((await startOnce(context, opening.replies)).start);
  }

  // A game that crashes at once or lacks moles has its own check, and says little about its end.
  const started = (runs: readonly MainRun[]): MainRun[] =>
    runs.filter(({ start }) => hasGame(start));
  const whole = started(wins).filter(
    ({ start }) => molesIn(start.after.grid).length === rules.moles,
  );
  return {
    starts,
    questions,
    wins: (whole.length > 0 ? whole : started(wins)).filter(({ planned }) => planned > 0),
    losses: started(losses),
    giveUps: giveUps.map(started),
    isCutShort:
      subject.isShortOfTime?.() === true &&
      (starts.length < wanted.starts || wins.length < wanted.wins),
  };
}

/** Gives up at once and in mid-game, form by form, until the program ends both times. */
async function giveUpInEachForm(
  player: Player,
  usualForm: string,
  firstMoves: (grid: Rows) => Cell[],
): Promise<MainRun[][]> {
  const byForm: MainRun[][] = [];
  for (const form of new Set([usualForm, ...FORMS])) {
    const runs = [await player.play(() => [form])];
    if (runs.every(({ isOver }) => isOver)) {
      runs.push(await player.play((grid) => [...firstMoves(grid), form]));
    }
    byForm.push(runs);
    if (runs.every((run) => run.isOver && shownAtEnd(run).includes("M"))) break;
    if (byForm.flat().map(lastTurn).filter(brokeLimit).length > 1) break;
  }
  return byForm;
}

/** A program may say "Press Enter to see the moles", so what it printed next counts too. */
export const shownAtEnd = (run: MainRun): string =>
  lastTurn(run).output + (run.afterwards?.output ?? "");
