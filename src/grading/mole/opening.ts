import type { MoleRules } from "../../games/mole/rules";
import { findReplies, repliesTo } from "../engine/prompts";
import { brokeLimit, hasBroken } from "../engine/step";
import { showsHit } from "./board";
import { type Cell, molesIn, NUMBERINGS } from "./cells";
import { type Dialect, hasGame, type MainTurn, type Start, startGame, typeMove } from "./main-turn";
import { clearTarget } from "./moves";
import type { MoleContext } from "./subject";

// How the first move of a `main` is found. The grader reads no prompt's meaning. It searches for
// replies to any opening questions (`learnOpening`), and after each set it aims at a mole that it sees
// in the game's fields (`learnDialect`). The first replies after which a move is taken are right.

/** What it takes to get a program to its first move, and to make one. */
export interface Opening {
  readonly replies: readonly string[];
  readonly dialect: Dialect;
  /** The prompts that ask for a number which the rules fix. */
  readonly questions: readonly string[];
}

/** Starts that may be spent on getting a grid with a `clearTarget`. */
const MAX_RESTARTS = 40;

/** The ways in which programs take two numbers, commonest first. The last two also press Enter. */
export const FORMS = ["x\ny", "x y", "x,y", "x, y", "(x, y)", "(x,y)", "x;y", "x\ny\n", "x y\n"];

/** For a program that takes no move at all. Its runs then show what goes wrong. */
const USUAL_DIALECT: Dialect = { form: "x\ny", ...NUMBERINGS[0] };

export async function learnOpening(context: MoleContext): Promise<Opening> {
  const tried: { replies: readonly string[]; start: Start }[] = [];
  const found = await findReplies({
    async run(replies) {
      const { start } = await startGame(context, replies);
      tried.push({ replies, start });
      return start;
    },
    async accept(replies, start) {
      if (!hasGame(start) || start.ending !== "waiting") return undefined;
      const dialect = await learnDialect(context, replies);
      return dialect && { replies, dialect };
    },
    // The grid's size is a workable reply to "How many moles?" and "How many attempts?" too.
    candidates: (_replies, step) => repliesTo(step, [`${context.rules.gridDimension}`]),
  });
  const withGame = tried.filter(({ start }) => hasGame(start));
  const furthest = withGame.find(({ start }) => start.moles > 0) ?? withGame[0];
  const { replies, dialect } = found ?? {
    replies: furthest?.replies ?? [],
    dialect: USUAL_DIALECT,
  };
  return { dialect, ...(await learnQuestions(context, replies)) };
}

/**
 * Aims at a mole in each form and numbering, each in a new run, until one hits. A game in which nothing
 * ever hits gets the first dialect in which it took the move.
 */
async function learnDialect(
  context: MoleContext,
  replies: readonly string[],
): Promise<Dialect | undefined> {
  let restarts = 0;
  const aim = async (dialect: Dialect): Promise<MainTurn> => {
    const { start, game } = await startGame(context, replies);
    if (start.ending !== "waiting") return start;
    const [mole] = molesIn(start.after.grid);
    const target = clearTarget(start.after.grid);
    if (mole && !target && restarts++ < MAX_RESTARTS) return aim(dialect);
    return typeMove(game, target ?? mole ?? ([1, 2] as Cell), dialect);
  };
  const missed: { dialect: Dialect; turn: MainTurn }[] = [];
  for (const form of FORMS) {
    for (const numbering of NUMBERINGS) {
      const dialect = { form, ...numbering };
      const turn = await aim(dialect);
      if (showsHit(turn) && !brokeLimit(turn)) return dialect;
      // Only a hit proves a form that ends with Enter. If the program is still at "Press Enter to
      // start", x ends that pause, and y and the empty line then pass for a move: `whack(y, 0)`.
      if (!form.endsWith("\n")) missed.push({ dialect, turn });
      if (brokeLimit(turn)) break;
    }
  }
  const taken = missed.filter(({ turn }) => turn.isTaken || brokeLimit(turn));
  return (taken.find(({ turn }) => !hasBroken(turn)) ?? taken[0])?.dialect;
}

/**
 * Finds questions such as "Grid size?", by replying with another number and seeing where it turns up
 * in the game. Such a question then gets the number that the rules ask for.
 */
async function learnQuestions(
  context: MoleContext,
  guessed: readonly string[],
): Promise<Pick<Opening, "replies" | "questions">> {
  const { rules } = context;
  const numbersOf = ({ after, moles }: Start): Record<string, number | undefined> => ({
    gridDimension: after.grid.length,
    attempts: after.attemptsLeft,
    moles,
  });
  const replies = [...guessed];
  const questions: string[] = [];
  for (const index of replies.keys()) {
    const usual = Object.values(numbersOf((await startGame(context, replies)).start));
    for (const number of [1, 2, -1].map((step) => rules.gridDimension + step)) {
      if (usual.includes(number)) continue;
      const changed = replies.map((reply, at) => (at === index ? `${number}` : reply));
      const { start } = await startGame(context, changed);
      const [topic] = Object.entries(numbersOf(start)).find(([, value]) => value === number) ?? [];
      // Ten moles may be nine if two land on one cell, so a count of nine proves nothing.
      if (topic && (topic !== "moles" || number > rules.gridDimension)) {
        replies[index] = `${rules[topic as keyof MoleRules]}`;
        questions.push(start.prompts[index] || "a number");
      }
      if (topic || brokeLimit(start)) break;
    }
  }
  return { replies, questions };
}
