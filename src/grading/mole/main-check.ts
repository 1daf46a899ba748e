import { isOwnFault, neverGotGoing } from "../engine/bad-ending";
import { hasBroken, hasEnded } from "../engine/step";
import { failed, skipped, undecided, unlessCausedBy, type Verdict } from "../engine/verdict";
import { hasGame, type MainTurn } from "./main-turn";
import { memberMap } from "./member-map";
import { sharedRows } from "./new-games";
import { type MainRuns, mainRuns } from "./scenarios";
import type { MoleCheck, MoleContext } from "./subject";

const WAITS_FOR_SETUP = skipped("mole/main-setup");
const NO_MAIN = failed(
  { input: "starting the program" },
  "Write a main method that makes a WhackAMole and plays it.",
  "a game",
  "no main method",
);
export const CUT_SHORT = undecided(
  "The program is too slow for enough games to be played. Play it yourself.",
);

type Judged = Verdict | undefined;

/**
 * The check `mole/main-<name>`. All but the setup need a game that starts. Where `judge` finds no
 * game to judge, it returns nothing, and the check waits for `mole/main-setup`.
 */
export function mainCheck(
  name: string,
  title: MoleCheck["title"],
  judge: (runs: MainRuns, context: MoleContext) => Judged | Promise<Judged>,
): MoleCheck {
  return {
    id: `mole/main-${name}`,
    title,
    part: "driver",
    async judge(context) {
      const { subject, once } = context;
      if (!(await once(memberMap)).moleGrid) return skipped("mole/members");
      if (!subject.main) return name === "setup" ? NO_MAIN : WAITS_FOR_SETUP;
      const runs = await once(mainRuns);
      if (name !== "setup" && !runs.starts.some(hasGame)) return WAITS_FOR_SETUP;
      const judged = (await judge(runs, context)) ?? WAITS_FOR_SETUP;
      const verdict = isStuck(runs, context) ? neverGotGoing(subject, judged) : judged;
      return unlessCausedBy((await once(sharedRows)) ? ["mole/constructor"] : [], verdict);
    },
  };
}

/** Whether no move was ever played, though the program seems meant to play. */
function isStuck({ starts, wins, losses }: MainRuns, { subject }: MoleContext): boolean {
  const runs = [...wins, ...losses];
  if (runs.some(({ moves }) => moves.some((move) => move.isTaken && !hasBroken(move))))
    return false;
  const turnsOfEach =
    runs.length > 0
      ? runs.map(({ start, moves }) => [start, ...moves])
      : starts.map((start) => [start]);
  return turnsOfEach.every((turns) => {
    const last = turns.at(-1) as MainTurn;
    const hasRead = last.typedAt != null;
    // A known cause is the program's own, or asks for review by itself.
    if (last.cause) return false;
    // A line that the game did not take for a move was only the grader's guess.
    if (isOwnFault(last, subject) && (last.isTaken || !hasRead)) return false;
    const showsNothing =
      last.after.grid.length === 0 || turns.every(({ output }) => !output.trim());
    return !hasEnded(last) || (showsNothing && (hasRead || subject.looksFinished));
  });
}
