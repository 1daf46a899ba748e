import { MOLE_RULES } from "../../mole/rules";
import { type Build, buildVerdicts } from "../build";
import { type CheckId, checksOf } from "../checks";
import { hasBroken } from "../run";
import { quote, readLines } from "../text/lines";
import {
  type Findings,
  failed,
  forAll,
  isFailed,
  judgeEach,
  notesOf,
  PASSED,
  skipped,
  undecided,
  type Verdict,
  type Verdicts,
} from "../verdict";
import {
  gridOf,
  hasUnreachableCells,
  judgeAnnouncement,
  judgeAttempts,
  judgeGiveUp,
  judgeHiding,
  judgeSetup,
  judgeWin,
  lastTurn,
  type Playthrough,
  type Turn,
} from "./main-judges";
import { findMembers, judgeMembers, type Member } from "./members";
import { type Construction, judgeMethods, type MethodCall } from "./method-judges";

/** Runs of a mole program's `main`. With no `main` there are no starts. */
export interface MainRecording {
  readonly starts: readonly Turn[];
  /** Whack every mole. */
  readonly wins: readonly Playthrough[];
  /** Use every attempt. */
  readonly losses: readonly Playthrough[];
  /** For each input form, the games in which the player gives up that way. */
  readonly giveUps: readonly (readonly Playthrough[])[];
}

export interface MoleRecording {
  readonly build: Build;
  /** Absent if the class could not be built. */
  readonly game?: {
    readonly members: readonly Member[];
    readonly constructions: readonly Construction[];
    readonly calls: readonly MethodCall[];
  };
  /** Absent if the class with `main` could not be built. */
  readonly main?: MainRecording | undefined;
}

export function judgeMoleRecording({ build, game, main }: MoleRecording): Findings {
  const built = buildVerdicts("mole", build);
  if (game === undefined) return { verdicts: built, notes: [] };
  const names = findMembers(game.members);
  const methods = judgeMethods(names, game.constructions, game.calls);
  const verdicts: Verdicts = { ...built, "mole/members": judgeMembers(names), ...methods.verdicts };
  if (main) {
    const gridless = everyMainCheck(skipped("mole/members"));
    Object.assign(verdicts, names.moleGrid ? judgeMain(main, verdicts) : gridless);
  }

  const unreachable =
    verdicts["mole/main-setup"] === PASSED && hasUnreachableCells(main?.starts ?? []);
  const notes = notesOf(
    unreachable && "Some rows or columns never get a mole; check the bound of the random numbers.",
  );
  return { verdicts, notes: [...methods.notes, ...notes] };
}

function everyMainCheck(verdict: Verdict): Verdicts {
  const ids = checksOf("mole").filter((id) => id.startsWith("mole/main-"));
  return forAll(ids, verdict);
}

function judgeMain({ starts, wins, losses, giveUps }: MainRecording, methods: Verdicts): Verdicts {
  /** A failure that a faulty method explains is not charged a second time. */
  const unlessCausedBy = (ids: CheckId[], verdict: Verdict): Verdict => {
    const cause = ids.find((id) => isFailed(methods[id]));
    return cause && isFailed(verdict) ? skipped(cause) : verdict;
  };
  const counting: CheckId[] = ["mole/whack", "mole/place", "mole/constructor"];

  const [first] = starts;
  const blocked = skipped("mole/main-setup");
  if (first === undefined || (first.board.grid === undefined && !hasBroken(first))) {
    if (first?.ending === "waiting") {
      return everyMainCheck(
        undecided(
          "The program asks for input before it makes a WhackAMole, so it could not be played. Play it yourself.",
        ),
      );
    }
    const noGame = failed("Write a main method that makes a WhackAMole and plays it.", {
      input: "starting the program",
      expected: "a game",
      actual: first ? quote(readLines(first.output)) : "no main method",
    });
    return { ...everyMainCheck(blocked), "mole/main-setup": noGame };
  }

  const setup = judgeSetup(starts);
  if (hasBroken(first)) return { ...everyMainCheck(blocked), "mole/main-setup": setup };
  if (isFailed(methods["mole/print-user"]) && !gridOf(first).join("").includes("M")) {
    // Showing the player's grid has erased the moles.
    return everyMainCheck(skipped("mole/print-user"));
  }
  const played = [...wins, ...losses];
  const gaveUp = giveUps.map((plays) => judgeEach(plays, judgeGiveUp));
  return {
    "mole/main-setup": setup,
    "mole/main-announces": judgeAnnouncement(first),
    "mole/main-hides": unlessCausedBy(["mole/print-user"], judgeEach(played, judgeHiding, blocked)),
    "mole/main-give-up": gaveUp.find((verdict) => !isFailed(verdict)) ?? gaveUp[0] ?? blocked,
    "mole/main-win": judgeEach(
      wins,
      (play) => {
        const miscounted = lastTurn(play).board.molesLeft !== 0;
        return unlessCausedBy(miscounted ? counting : [], judgeWin(play));
      },
      blocked,
    ),
    "mole/main-attempts": judgeEach(
      losses,
      (play) => {
        const miscounted =
          lastTurn(play).board.attemptsLeft !== MOLE_RULES.attempts - play.moves.length;
        return unlessCausedBy(miscounted ? counting : [], judgeAttempts(play));
      },
      blocked,
    ),
  };
}
