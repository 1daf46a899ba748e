import { Game, type WheelResult } from "../../wheel/game";
import { GameWheel } from "../../wheel/game-wheel";
import {
  bonusLine,
  colorAt,
  listingLine,
  SLICE_COUNT,
  SPINS_PER_GAME,
  sliceText,
  spinLine,
  totalLine,
} from "../../wheel/rules";
import { type Line, quote } from "../text/lines";
import { judgeText } from "../text/mismatch";
import { failed, judgeEach, PASSED, type Verdict } from "../verdict";
import { type Play, sliceOf, spinsOf, totalOf, type WheelLine } from "./read";

/** A slice as a student's program holds it, which need not be a valid one. */
export interface SeenSlice {
  readonly color: string;
  readonly prizeAmount: number;
}

/** The handout writes both "Prize Amount" and "Prize amount". */
function judgeSliceText(expected: string, line: Line, input?: string): Verdict {
  const small = expected.replace("Prize Amount", "Prize amount");
  return judgeText(line.text.includes("Prize amount") ? small : expected, line, input);
}

/** Without `slices`, any prizes will do. */
export function judgeListing(
  lines: readonly WheelLine[],
  slices?: readonly SeenSlice[],
  input?: string,
): Verdict {
  const expectedAt = (index: number): string => {
    const line = lines[index];
    const prize =
      slices?.[index]?.prizeAmount ??
      (line && sliceOf({ ...line, color: "red" })?.prizeAmount) ??
      0;
    return listingLine(index, sliceText(slices?.[index]?.color ?? colorAt(index), prize));
  };
  if (lines.length === SLICE_COUNT) {
    return judgeEach(lines.entries(), ([index, line]) =>
      judgeSliceText(expectedAt(index), line, input),
    );
  }
  return failed(
    `List each of the ${SLICE_COUNT} slices on a line of its own; found ${lines.length}.`,
    {
      input,
      expected: `${SLICE_COUNT} lines, from "${expectedAt(0)}"`,
      actual: quote(lines),
      line: lines[0]?.line,
    },
  );
}

/** The game that the reported slices come to. */
export function resultOf(play: Play): WheelResult | undefined {
  const slices = spinsOf(play).map(sliceOf);
  if (slices.length !== SPINS_PER_GAME || !slices.every((slice) => slice !== undefined)) {
    return undefined;
  }
  return Game.resolve(slices);
}

export function judgeTotal(play: Play, input?: string): Verdict | undefined {
  const [result, total] = [resultOf(play), totalOf(play)];
  if (result === undefined || total === undefined) return undefined;
  if (total.amount === result.total) return PASSED;
  const sum = result.spins.map((spin) => spin.prizeAmount).join(" + ");
  const colors = result.spins.map((spin) => spin.color).join(", ");
  const message = `The spins are ${colors}, so the total is ${result.doubled ? `(${sum}) × 2` : `${sum}, not doubled`}.`;
  return failed(message, {
    input,
    expected: totalLine(result.total),
    actual: total.text,
    line: total.line,
  });
}

export function judgePlayWording(play: Play, input?: string): Verdict {
  const [total, spins] = [totalOf(play), spinsOf(play)];
  const bonus = play.findLast((line) => line.kind === "bonus");
  const shown = [total, ...spins, bonus].filter((line) => line !== undefined);
  const inOrder = shown.every((line, index) => line.line >= (shown[index - 1]?.line ?? 0));
  const result = resultOf(play);
  if (total === undefined || spins.length !== SPINS_PER_GAME || !inOrder) {
    return failed(
      `Print the total first, and then one line for each of the ${SPINS_PER_GAME} spins.`,
      {
        input,
        expected: Game.format(
          result ?? Game.resolve(new GameWheel().slices.slice(0, SPINS_PER_GAME)),
        ),
        actual: quote(play),
        line: play[0]?.line,
      },
    );
  }
  const spinVerdicts = spins.map((line, index) => {
    const slice = sliceText(
      line.color ?? "red",
      sliceOf({ ...line, color: "red" })?.prizeAmount ?? 0,
    );
    return judgeSliceText(spinLine(index, slice), line, input);
  });
  const verdicts = [judgeText(totalLine(total.amount), total, input), ...spinVerdicts];
  if (result) verdicts.push(judgeBonus(result, total, bonus, input));
  return judgeEach(verdicts, (verdict) => verdict);
}

function judgeBonus(
  result: WheelResult,
  total: WheelLine,
  bonus: WheelLine | undefined,
  input?: string,
): Verdict {
  const expected = bonusLine(result.spins[0].color);
  if (result.doubled && bonus) return judgeText(expected, bonus, input);
  if (!result.doubled && !bonus) return PASSED;
  // If the total makes the same wrong choice, that is one fault, and the total's check has it.
  if (total.amount !== result.total && total.amount === result.total * (bonus ? 2 : 0.5)) {
    return PASSED;
  }
  return failed("Print the bonus line when all three colours match, and only then.", {
    input,
    expected: bonus ? "no bonus line" : expected,
    actual: bonus?.text ?? "no bonus line",
    line: (bonus ?? total).line,
  });
}
