import { hasBroken, hasEnded, neverGotGoing } from "../engine/run";
import { failed, skipped, undecided, unlessCausedBy, type Verdict } from "../engine/verdict";
import { sharesRows } from "./fixtures";
import { hasGame } from "./main-run";
import { memberMap } from "./member-map";
import { lastTurn } from "./player";
import { type Games, games } from "./scenarios";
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
  judge: (played: Games, context: MoleContext) => Judged | Promise<Judged>,
): MoleCheck {
  return {
    id: `mole/main-${name}`,
    title,
    part: "driver",
    async judge(context) {
      const { subject, once } = context;
      if (!(await once(memberMap)).moleGrid) return skipped("mole/members");
      if (!subject.main) return name === "setup" ? NO_MAIN : WAITS_FOR_SETUP;
      const played = await once(games);
      if (name !== "setup" && !played.starts.some(hasGame)) return WAITS_FOR_SETUP;
      const judged = (await judge(played, context)) ?? WAITS_FOR_SETUP;
      const verdict = isStuck(played, context) ? neverGotGoing(subject, judged) : judged;
      return unlessCausedBy((await once(sharesRows)) ? ["mole/constructor"] : [], verdict);
    },
  };
}

/** Whether no move was ever played, though the program seems meant to play. */
function isStuck({ starts, wins, losses }: Games, { subject }: MoleContext): boolean {
  const plays = [...wins, ...losses];
  if (plays.some(({ moves }) => moves.some((move) => move.isTaken && !hasBroken(move))))
    return false;
  const turns = plays.length > 0 ? plays.map(lastTurn) : starts;
  return turns.every((turn) => {
    // A known cause is the program's own, or asks for review by itself.
    if (turn.cause) return false;
    const showsNothing = turn.after.grid.length === 0 || turn.output.trim() === "";
    const hasRead = turn.typedAt != null;
    return !hasEnded(turn) || (showsNothing && (hasRead || subject.looksFinished));
  });
}
