import { colorAt, SPINS_PER_GAME, sliceText } from "../../wheel/rules";
import { type Build, buildVerdicts } from "../build";
import { badEnding, hasEnded, type Run, unlessReturned } from "../run";
import { quote, readLines } from "../text/lines";
import {
  type Findings,
  failed,
  isFailed,
  judgeEach,
  notesOf,
  PASSED,
  skipped,
  type Verdict,
  type Verdicts,
} from "../verdict";
import {
  isBiased,
  judgeRandomness,
  judgeScramble,
  judgeSort,
  type WheelCall,
} from "./order-judges";
import { type Play, readWheelLine, showsSlice, sliceOf, spinsOf } from "./read";
import {
  judgeListing,
  judgePlayWording,
  judgeTotal,
  resultOf,
  type SeenSlice,
} from "./text-judges";

/** One call of `toString`. */
export interface ListingCall extends WheelCall {
  readonly returned: string;
  /** The prizes that the wheel was just made from, if it was. */
  readonly prizes?: readonly number[] | undefined;
}

/** One call of `Game.play` on a fresh wheel. */
export interface PlayCall extends Run {
  /** What `spinWheel` was made to answer. Empty if the wheel really spun. */
  readonly script: readonly SeenSlice[];
  /** For each call of `spinWheel`, whether it was on the wheel that `play` was given. */
  readonly spins: readonly boolean[];
}

export interface WheelRecording {
  readonly build: Build;
  /** Absent if `GameWheel` could not be built. */
  readonly wheel?: {
    readonly listings: readonly ListingCall[];
    /** For each fresh wheel, its scrambles in order. */
    readonly scrambles: readonly (readonly WheelCall[])[];
    readonly sorts: readonly WheelCall[];
  };
  readonly plays: readonly PlayCall[];
}

export function judgeWheelRecording({ build, wheel, plays }: WheelRecording): Findings {
  const built = buildVerdicts("wheel", build);
  if (wheel === undefined) return { verdicts: built, notes: [] };
  const scrambles = wheel.scrambles.flat();
  const verdicts: Verdicts = {
    ...built,
    "wheel/to-string": judgeEach(wheel.listings, judgeToString),
    "wheel/scramble": judgeScramble(scrambles),
    "wheel/scramble-random": judgeRandomness(wheel.scrambles.flatMap((calls) => calls.slice(0, 1))),
    "wheel/sort": judgeSort(wheel.sorts),
    ...(plays.length > 0 && judgePlays(plays)),
  };
  const shuffles =
    verdicts["wheel/scramble"] === PASSED && verdicts["wheel/scramble-random"] === PASSED;
  const notes = notesOf(
    shuffles &&
      isBiased(scrambles) &&
      "scramble is random but biased: some orders are likelier than others.",
  );
  return { verdicts, notes };
}

function judgeToString(call: ListingCall): Verdict {
  const { input, output, returned, prizes, before } = call;
  const lines = readLines(returned).map(readWheelLine);
  if (call.ending !== "returned") return badEnding(call);
  if (!lines.some(showsSlice)) {
    const message =
      output === ""
        ? "Build the text of the slices and return it."
        : "Return the text instead of printing it.";
    return failed(message, {
      input,
      expected: "the numbered slices as the returned String",
      actual: quote(lines),
    });
  }
  const given = prizes?.map((prizeAmount, index) => ({ color: colorAt(index), prizeAmount }));
  return judgeListing(lines.filter(showsSlice), given ?? before, input);
}

function judgePlays(calls: readonly PlayCall[]): Verdicts {
  const games = calls
    .filter(hasEnded)
    .map((call) => ({ call, play: readLines(call.output).map(readWheelLine) }));
  const crash = judgeEach(calls, (call) => (hasEnded(call) ? PASSED : unlessReturned(call)));
  const blocked = skipped("wheel/play-spins");
  const totals = judgeEach(
    games,
    ({ call, play }) => judgeTotal(play, call.input),
    games.length > 0 ? skipped("wheel/play-wording") : blocked,
  );
  const alike =
    games.length > 1 && games.every(({ call }) => call.output === games[0]?.call.output);
  return {
    "wheel/play-spins": isFailed(crash)
      ? crash
      : judgeEach(games, ({ call, play }) => judgeSpins(call, play)),
    "wheel/play-total":
      alike && totals === PASSED ? allAlike(games.length, games[0]?.play ?? []) : totals,
    "wheel/play-wording": judgeEach(
      games,
      ({ call, play }) => judgePlayWording(play, call.input),
      blocked,
    ),
  };
}

function allAlike(count: number, play: Play): Verdict {
  return failed("Every game is the same; add up the slices that the spins land on.", {
    input: `${count} games`,
    expected: "different games",
    actual: quote(play),
  });
}

function judgeSpins({ input, script, spins }: PlayCall, play: Play): Verdict | undefined {
  if (script.length === 0) return undefined;
  const given = spins.filter(Boolean).length;
  if (given !== SPINS_PER_GAME) {
    const message =
      given < spins.length
        ? "Spin the wheel that play was given, not a new one."
        : `Call spinWheel() ${SPINS_PER_GAME} times, and keep each slice in a variable.`;
    return failed(message, {
      input,
      expected: `${SPINS_PER_GAME} calls of spinWheel()`,
      actual: `${given} calls`,
    });
  }
  // Lines that cannot be read are a matter for the wording check.
  if (resultOf(play) === undefined) return skipped("wheel/play-wording");
  const show = (slices: readonly (SeenSlice | undefined)[]): string =>
    slices.map((slice) => slice && sliceText(slice.color, slice.prizeAmount)).join("\n");
  const [expected, actual] = [
    show(script.slice(0, SPINS_PER_GAME)),
    show(spinsOf(play).map(sliceOf)),
  ];
  if (expected === actual) return PASSED;
  return failed("Report the slices that spinWheel() returned, in the order of the spins.", {
    input,
    expected,
    actual,
  });
}
