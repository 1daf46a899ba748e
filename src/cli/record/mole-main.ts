import { gridOf, isOver, lastTurn, type Playthrough } from "../../grading/mole/main-judges";
import type { MainRecording } from "../../grading/mole/recording";
import { hasBroken } from "../../grading/run";
import { MOLE_RULES } from "../../mole/rules";
import { brokeLimit, type Probe } from "../java/probe";
import { NUMBERINGS } from "./mole-board";
import { clearTarget, losing, molesOf, winning } from "./mole-plans";
import type { Dialect, Player } from "./mole-player";

/** The ways in which programs take two numbers, commonest first. */
const FORMS = ["x\ny", "x y", "x,y", "x, y", "(x, y)", "(x,y)", "x;y"] as const;

/** A collision of moles shows in 37% of games, so 40 miss it about once in 100 million. */
const STARTS = 40;
/** A given row has a mole in two games of three. */
const WINS = 16;

/** Chooses the games that show whether a student's `main` keeps the rules. */
export async function recordMain(probe: Probe, player: Player): Promise<MainRecording> {
  const first = await player.start();
  const { starts } = player;
  if (hasBroken(first) || first.board.grid === undefined) {
    return { starts, wins: [], losses: [], giveUps: [] };
  }

  const dialect = await findDialect(player);
  const giveUps = await giveUpInEachForm(probe, player, dialect);
  const wins = [await player.play(dialect, winning)];
  const losses = [await player.play(dialect, (start) => losing(start, 0))];
  const canGoOn = (): boolean =>
    probe.hasTimeToSpare && ![...wins, ...losses].map(lastTurn).some(brokeLimit);
  if (canGoOn()) losses.push(await player.play(dialect, (start) => losing(start, 3)));
  while (wins.length < WINS && canGoOn()) wins.push(await player.play(dialect, winning));
  while (starts.length < STARTS && probe.hasTimeToSpare && !starts.some(brokeLimit)) {
    await player.start();
  }
  if (new Set(starts.map((start) => `${gridOf(start)}`)).size === 1) {
    await probe.letClockTick();
    await player.start();
  }

  // A game that lacks moles has its own check, and says little about how a win ends.
  const whole = wins.filter(({ start }) => molesOf(start).length === MOLE_RULES.moles);
  const telling = (whole.length > 0 ? whole : wins).filter(({ planned }) => planned > 0);
  return { starts, wins: telling, losses, giveUps };
}

/** Tries each way to aim at a mole, in fresh runs, until one hits. */
async function findDialect(player: Player): Promise<Dialect> {
  let counted: Dialect | undefined;
  for (const form of FORMS) {
    for (const numbering of NUMBERINGS) {
      const dialect = { form, ...numbering };
      const play = await player.play(dialect, (start) => [clearTarget(start)]);
      const last = lastTurn(play);
      if (hasHit(play) && !brokeLimit(last)) return dialect;
      if (hasBroken(last)) break;
      if (last.board.attemptsLeft !== play.start.board.attemptsLeft) counted ??= dialect;
    }
  }
  return counted ?? { form: FORMS[0], ...NUMBERINGS[0] };
}

/** Any one sign of a hit will do, since `whack` may be faulty. */
function hasHit({ start, moves: [move] }: Playthrough): boolean {
  if (move?.cell === undefined) return false;
  const [before, after] = [start.board, move.board];
  return (
    gridOf(move)[move.cell[0]]?.[move.cell[1]] === "W" ||
    (after.score ?? 0) > (before.score ?? 0) ||
    (after.molesLeft ?? 0) < (before.molesLeft ?? 0)
  );
}

/** Gives up at once and in mid-game, form by form, until the program ends both times. */
async function giveUpInEachForm(
  probe: Probe,
  player: Player,
  dialect: Dialect,
): Promise<Playthrough[][]> {
  const ended = (play: Playthrough): boolean => isOver(lastTurn(play), play.start);
  const byForm: Playthrough[][] = [];
  for (const form of new Set([dialect.form, ...FORMS])) {
    const plays = [await player.play(dialect, () => [form])];
    if (plays.every(ended)) {
      plays.push(await player.play(dialect, (start) => [...losing(start, 1).slice(0, 2), form]));
    }
    byForm.push(plays);
    const works = plays.every((play) => ended(play) && lastTurn(play).output.includes("M"));
    if (works || !probe.hasTimeToSpare) break;
  }
  return byForm;
}
