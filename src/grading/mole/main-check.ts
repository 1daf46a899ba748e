import type { MoleRules } from "../../mole/rules";
import { skipped, undecided, type Verdict } from "../engine/verdict";
import { type Games, games, hasGame } from "./games";
import { type MoleCheck, type MoleContext, memberMap } from "./test-game";

const NO_GAME = skipped("mole/main-setup");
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
      const played = await context.once(games);
      if (name !== "setup" && !played.starts.some(hasGame)) return NO_GAME;
      return (await judge(played, context.rules, context)) ?? NO_GAME;
    },
  };
}
