import type { MoleRules } from "../../mole/rules";
import { failed, skipped, undecided, type Verdict } from "../engine/verdict";
import { type Games, games, hasGame } from "./scenarios";
import { type MoleCheck, type MoleContext, memberMap } from "./test-game";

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
