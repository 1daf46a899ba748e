import { brokeLimit, hasBroken } from "../engine/step";
import { type Cell, molesIn, type Rows } from "./cells";
import { hasGame, type Start, type StartedGame, startOnce } from "./main-turn";
import { gamesToStart, losing, winning } from "./moves";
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

/** A slow program may have fewer starts than the full sample, but with fewer than these it is undecided. */
const FEWEST_STARTS = 40;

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
  const win = (misses: number, begun?: StartedGame) =>
    player.play((grid) => winning(grid, rules, misses), misses === Infinity, begun);
  const wins = [await win(Math.min(2, rules.attempts - rules.moles - 1))];
  const loss = await lose(0);
  const losses = [loss];
  // The last attempt is a place to give up or to win only if whack works and the game ends there.
  const endsRightly =
    !context.hasFailed("mole/whack") &&
    loss.isOver &&
    loss.moves.length === loss.planned &&
    !hasBroken(lastTurn(loss));
  const giveUps = await giveUpInEachForm(player, opening.dialect.form, [
    () => [],
    (grid) => losing(grid, rules, 1).slice(0, 2),
    ...(endsRightly ? [(grid: Rows) => losing(grid, rules, 0).slice(0, -1)] : []),
  ]);
  const canStart = (): boolean => !subject.isShortOfTime?.() && !starts.some(brokeLimit);
  const canPlay = (): boolean => canStart() && ![...wins, ...losses].map(lastTurn).some(brokeLimit);
  if (canPlay()) losses.push(await lose(3));
  if (canPlay() && endsRightly) wins.push(await win(Infinity));

  // A start is quick and a game is not. So a game is played only if it has more moles than usual on
  // cells that were not yet hit, or any such mole once half the starts are used.
  const wanted = gamesToStart(rules);
  const hit = new Set<string>();
  while (starts.length < wanted && canStart()) {
    const begun = await startOnce(context, opening.replies);
    starts.push(begun.start);
    const fresh = molesIn(begun.start.after.grid)
      .map(String)
      .filter((cell) => !hit.has(cell));
    const usual = rules.moles * (1 - hit.size / rules.gridDimension ** 2);
    const least = starts.length < wanted / 2 ? Math.min(rules.moles, usual + 1.5) : 1;
    if (fresh.length < least || !canPlay()) continue;
    for (const cell of fresh) hit.add(cell);
    wins.push(await win(0, begun));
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
    isCutShort: subject.isShortOfTime?.() === true && starts.length < FEWEST_STARTS,
  };
}

/** Gives up after each of these openings, form by form, until the program ends every time. */
async function giveUpInEachForm(
  player: Player,
  usualForm: string,
  openings: readonly ((grid: Rows) => Cell[])[],
): Promise<MainRun[][]> {
  const byForm: MainRun[][] = [];
  for (const form of new Set([usualForm, ...FORMS])) {
    const runs: MainRun[] = [];
    const giveUpAfter = async (firstMoves: (grid: Rows) => Cell[]): Promise<void> => {
      runs.push(
        await player.play((grid) => [...firstMoves(grid), form], firstMoves === openings[2]),
      );
    };
    const works = (run: MainRun): boolean => run.isOver && shownAtEnd(run).includes("M");
    for (const firstMoves of openings)
      if (runs.every(({ isOver }) => isOver)) await giveUpAfter(firstMoves);
    byForm.push(runs);
    const isTheForm = runs.slice(0, 2).every(works);
    // More games show whether it is the opening that matters, and not luck.
    if (runs.some(works) && !runs.every(works) && !runs.map(lastTurn).some(brokeLimit)) {
      for (const firstMoves of Array(3).fill(openings).flat()) await giveUpAfter(firstMoves);
    }
    if (isTheForm) break;
    if (byForm.flat().map(lastTurn).filter(brokeLimit).length > 1) break;
  }
  return byForm;
}

/** A program may say "Press Enter to see the moles", so what it printed next counts too. */
export const shownAtEnd = (run: MainRun): string =>
  lastTurn(run).output + (run.afterwards?.output ?? "");
