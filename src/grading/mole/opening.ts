import type { MoleRules } from "../../mole/rules";
import { findReplies, repliesTo } from "../engine/prompts";
import { brokeLimit, hasBroken } from "../engine/run";
import { showsHit } from "./board";
import { type Cell, NUMBERINGS, type Rows } from "./cells";
import { clearTarget, molesIn } from "./moves";
import { type Dialect, FIRST_DIALECT, hasGame, lastTurn, type Player, type Start } from "./player";

const MAX_RESTARTS = 40;

/** The ways in which programs take two numbers, commonest first. The last two end with a pause. */
export const FORMS = ["x\ny", "x y", "x,y", "x, y", "(x, y)", "(x,y)", "x;y", "x\ny\n", "x y\n"];

/**
 * Teaches a player what to type before the first move, and how to type a move. The right replies
 * are those after which the game takes a move.
 */
export async function learnOpening(player: Player, rules: MoleRules): Promise<void> {
  let fallback = { replies: player.replies, rank: 0 };
  let start: Start;
  const found = await findReplies({
    async run(replies) {
      player.replies = replies;
      start = await player.startGame();
      return start.lastStep;
    },
    async isGoal(replies) {
      const rank = hasGame(start) ? 1 + Math.sign(start.moles) : 0;
      if (rank > fallback.rank) fallback = { replies, rank };
      return rank > 0 && start.ending === "waiting" && learnDialect(player);
    },
    // The grid's size also makes a workable number of moles or of attempts.
    candidates: (_replies, step) => repliesTo(step, [`${rules.gridDimension}`]),
  });
  player.replies = found ?? fallback.replies;
  await learnQuestions(player, rules);
}

/** Aims at a mole in each form and numbering until one hits. Says whether any move was taken. */
async function learnDialect(player: Player): Promise<boolean> {
  let [taken, restarts]: [Dialect | undefined, number] = [undefined, 0];
  const aim = (grid: Rows): Cell[] => {
    const mayRestart = molesIn(grid).length > 0 && restarts++ < MAX_RESTARTS;
    const target = clearTarget(grid) ?? (mayRestart ? undefined : (molesIn(grid)[0] ?? [1, 2]));
    return target ? [target] : [];
  };
  let broken: Dialect | undefined;
  for (const form of FORMS) {
    for (const numbering of NUMBERINGS) {
      player.dialect = { form, ...numbering };
      let play = await player.tryMoves(aim);
      while (play.planned === 0) play = await player.tryMoves(aim);
      const last = lastTurn(play);
      if (last.cell && showsHit(last.before, last.after, last.cell) && !brokeLimit(last))
        return true;
      if (last.isTaken && !hasBroken(last)) taken ??= player.dialect;
      if (last.isTaken || brokeLimit(last)) broken ??= player.dialect;
      if (brokeLimit(last)) break;
    }
  }
  player.dialect = taken ?? broken ?? FIRST_DIALECT;
  return (taken ?? broken) !== undefined;
}

/**
 * Finds the replies that set a number of the game, by typing another number and seeing where it
 * turns up. From then on such a question gets the number that the rules ask for.
 */
async function learnQuestions(player: Player, rules: MoleRules): Promise<void> {
  const numbersOf = ({ after, moles }: Start): Record<string, number | undefined> => ({
    gridDimension: after.grid.length,
    attempts: after.attemptsLeft,
    moles,
  });
  for (const index of player.replies.keys()) {
    const { replies } = player;
    const replaced = (text: string) => replies.map((each, at) => (at === index ? text : each));
    const usual = Object.values(numbersOf(await player.startGame()));
    let reply = replies[index] as string;
    for (const number of [1, 2, -1].map((step) => rules.gridDimension + step)) {
      if (usual.includes(number)) continue;
      player.replies = replaced(`${number}`);
      const start = await player.startGame();
      const [topic] = Object.entries(numbersOf(start)).find(([, value]) => value === number) ?? [];
      // Moles that land on one cell can make their count lower by chance.
      if (topic && (topic !== "moles" || number > rules.gridDimension)) {
        reply = `${rules[topic as keyof MoleRules]}`;
        player.questions.push(start.prompts[index] || "a number");
      }
      if (topic || brokeLimit(start)) break;
    }
    player.replies = replaced(reply);
  }
}
