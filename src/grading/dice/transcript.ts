import { parseWager } from "../../dice/wager";
import { GameError } from "../../errors";
import type { Line } from "../text/lines";
import { judgeEach, type Verdicts } from "../verdict";
import { judgeLogic, judgeWording } from "./judges";
import { readRound, splitRuns } from "./round";
import { readSentences } from "./sentence";

export function judgeDiceTranscript(lines: readonly Line[], input?: string): Verdicts {
  const wagers =
    input
      ?.trim()
      .split(/[\r\n]+/)
      .map((wager) => wager.trim()) ?? [];
  for (const wager of wagers) parseWager(wager);

  const runs = splitRuns(lines);
  if (runs.length === 0) {
    const opening = readRound(lines.slice(0, 100).flatMap(readSentences), wagers[0]);
    return { "dice/wording": judgeWording(opening) };
  }
  if (wagers.length > 1 && wagers.length !== runs.length) {
    const counts = `The input has ${wagers.length} wagers, but the text has ${runs.length} runs`;
    throw new GameError("invalid-option", `${counts}. Give one wager a run, or one for all.`);
  }
  const rounds = runs.map((run, index) => {
    if (wagers.length === runs.length) return readRound(run, wagers[index]);
    const round = readRound(run);
    return { ...round, input: round.input ?? wagers[0] };
  });
  const wording = judgeEach(rounds, (round) => judgeWording(round));
  return { "dice/wording": wording, ...judgeLogic(rounds) };
}
