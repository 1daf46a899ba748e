import type { Cell } from "../../grading/mole/cells";
import {
  gridOf,
  isOver,
  lastTurn,
  type Playthrough,
  type Turn,
} from "../../grading/mole/main-judges";
import type { Names } from "../../grading/mole/members";
import type { MainRecording } from "../../grading/mole/recording";
import { hasBroken } from "../../grading/run";
import { GIVE_UP, STANDARD } from "../../mole/rules";
import { type Answer, brokeLimit, type Probe } from "../java/probe";
import { coordinatesOf, NUMBERINGS, type Numbering, readBoard } from "./mole-board";
import { clearTarget, losing, molesOf, winning } from "./mole-plans";

/** The ways in which programs take two numbers, commonest first. */
const FORMS = ["x\ny", "x y", "x,y", "x, y", "(x, y)", "(x,y)", "x;y"] as const;

/** How a program wants its moves. */
interface Dialect extends Numbering {
  readonly form: string;
}

/** A cell to whack, or the form in which to give up. */
type Move = Cell | string;

/** A collision of moles shows in 37% of games, so 40 miss it about once in 100 million. */
const STARTS = 40;
/** A given row has a mole in two games of three. */
const WINS = 16;
const MAX_PAUSES = 2;

/** Plays a student's `main` as a player who can see the moles. */
export class MainDriver {
  readonly #probe: Probe;
  readonly #className: string;
  readonly #names: Names;
  readonly #starts: Turn[] = [];
  /** Which of the watched objects is the game in play. */
  #game = 0;

  constructor(probe: Probe, className: string, names: Names) {
    this.#probe = probe;
    this.#className = className;
    this.#names = names;
  }

  async record(): Promise<MainRecording> {
    const first = await this.#start();
    const starts = this.#starts;
    if (hasBroken(first) || first.board.grid === undefined)
      return { starts, wins: [], losses: [], giveUps: [] };

    const dialect = await this.#findDialect();
    const giveUps = await this.#giveUps(dialect);
    const wins = [await this.#play(dialect, winning)];
    const losses = [await this.#play(dialect, (start) => losing(start, 0))];
    const canGoOn = (): boolean =>
      this.#probe.hasTimeToSpare && ![...wins, ...losses].map(lastTurn).some(brokeLimit);
    if (canGoOn()) losses.push(await this.#play(dialect, (start) => losing(start, 3)));
    while (wins.length < WINS && canGoOn()) wins.push(await this.#play(dialect, winning));
    while (starts.length < STARTS && this.#probe.hasTimeToSpare && !starts.some(brokeLimit))
      await this.#start();
    if (new Set(starts.map((start) => `${gridOf(start)}`)).size === 1) {
      await this.#probe.letClockTick();
      await this.#start();
    }

    // A game that lacks moles has its own check, and says little about how a win ends.
    const whole = wins.filter(({ start }) => molesOf(start).length === STANDARD.moles);
    return {
      starts,
      wins: (whole.length > 0 ? whole : wins).filter(({ planned }) => planned > 0),
      losses,
      giveUps,
    };
  }

  /** Tries each way to aim at a mole, in fresh runs, until one hits. */
  async #findDialect(): Promise<Dialect> {
    let counted: Dialect | undefined;
    for (const form of FORMS) {
      for (const numbering of NUMBERINGS) {
        const dialect = { form, ...numbering };
        const play = await this.#play(dialect, (start) => [clearTarget(start)]);
        const [before, after] = [play.start.board, lastTurn(play)];
        const [x, y] = after.cell ?? [0, 0];
        const scored =
          (after.board.score ?? 0) > (before.score ?? 0) ||
          (after.board.molesLeft ?? 0) < (before.molesLeft ?? 0);
        if (!brokeLimit(after) && (scored || gridOf(after)[x]?.[y] === "W") && after.cell)
          return dialect;
        if (after.board.attemptsLeft !== before.attemptsLeft && !hasBroken(after))
          counted ??= dialect;
        if (hasBroken(after)) break;
      }
    }
    return counted ?? { form: FORMS[0], ...NUMBERINGS[0] };
  }

  /** Gives up at once and in mid-game, in each form, until the program ends both times. */
  async #giveUps(dialect: Dialect): Promise<Playthrough[][]> {
    const byForm: Playthrough[][] = [];
    for (const form of new Set([dialect.form, ...FORMS])) {
      const plays = [await this.#play(dialect, () => [form])];
      const ended = (): boolean => plays.every((play) => isOver(lastTurn(play), play.start));
      if (ended())
        plays.push(await this.#play(dialect, (start) => [...losing(start, 1).slice(0, 2), form]));
      byForm.push(plays);
      if (
        !this.#probe.hasTimeToSpare ||
        (ended() && plays.every((play) => lastTurn(play).output.includes("M")))
      )
        break;
    }
    return byForm;
  }

  async #play(dialect: Dialect, plan: (start: Turn) => Move[]): Promise<Playthrough> {
    const start = await this.#start();
    const planned = plan(start);
    const moves: Turn[] = [];
    let turn = start;
    for (const move of planned) {
      if (turn.ending !== "waiting" || isOver(turn, start)) break;
      const isCell = typeof move !== "string";
      const [x, y] = isCell ? coordinatesOf(move, dialect) : [GIVE_UP, GIVE_UP];
      const text = (isCell ? dialect.form : move).replace("x", `${x}`).replace("y", `${y}`);
      turn = { ...(await this.#type(text, start)), cell: isCell ? move : undefined };
      moves.push(turn);
    }
    const play = { start, moves, planned: planned.length };
    if (typeof planned.at(-1) !== "string" || !isOver(turn, start) || !this.#names.printGrid)
      return play;
    const own = await this.#probe.next("", "call", this.#game, this.#names.printGrid);
    return { ...play, ownGrid: own.run.output };
  }

  async #type(text: string, start: Turn): Promise<Turn> {
    let turn: Turn | undefined;
    for (const line of text.split("\n")) {
      if (turn && (turn.ending !== "waiting" || isOver(turn, start))) break;
      turn = this.#turn(await this.#probe.next(text, "type", line), turn);
    }
    return turn as Turn;
  }

  async #start(): Promise<Turn> {
    const input = "starting the program";
    let start: Turn | undefined;
    let answer = await this.#probe.fresh(input, "main", this.#className);
    for (let pauses = 0; ; pauses++) {
      const boards = answer.objects.map((fields) => readBoard(fields, this.#names));
      const withMoles = boards.findLastIndex((board) => board.grid?.join("").includes("M"));
      this.#game = withMoles >= 0 ? withMoles : boards.length - 1;
      start = this.#turn(answer, start);
      // "Press Enter to start", or a question for the player's name, may come before the game.
      const isPause =
        withMoles < 0 ||
        /\b(?:press|hit) (?:the )?\W?(?:enter|return|any)\b.{0,20}\bto (?:start|begin|play|continue)\b|\byour name\b/i.test(
          answer.run.output,
        );
      if (answer.run.ending !== "waiting" || !isPause || pauses === MAX_PAUSES) break;
      const next = await this.#probe.next(input, "type", "");
      if (next.run.ending !== "waiting") break;
      answer = next;
    }
    this.#starts.push(start);
    return start;
  }

  /** `earlier` is the part of the same turn that came before a line was typed. */
  #turn({ run, objects }: Answer, earlier?: Turn): Turn {
    const output = (earlier?.output ?? "") + run.output;
    return { ...run, output, board: readBoard(objects[this.#game], this.#names) };
  }
}
