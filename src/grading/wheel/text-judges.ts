import type { WheelResult } from "../../games/wheel/game";
import {
  bonusLine,
  colorAt,
  listingLine,
  SLICE_COUNT,
  SPINS_PER_GAME,
  sliceText,
  spinLine,
  totalLine,
} from "../../games/wheel/rules";
import type { Line, TextContext } from "../engine/check";
import { failed, PASSED, type Verdict } from "../engine/verdict";
import { quote } from "../text/lines";
import { allDifferences, judgeLine } from "../text/mismatch";
import {
  type GameLines,
  linesOf,
  readWheelLine,
  resultOf,
  sliceOf,
  spinsOf,
  totalLineIn,
  type WheelLine,
} from "./read";
import type { Slices } from "./slices";

export const pastedLines = ({ lines }: TextContext): WheelLine[] => lines.map(readWheelLine);

const prizeOn = (line: WheelLine): number => sliceOf({ ...line, color: "red" })?.prizeAmount ?? 0;

/** The original assignment writes both "Prize Amount" and "Prize amount". */
function judgeSliceText(expected: string, line: Line): Verdict {
  const small = expected.replace("Prize Amount", "Prize amount");
  return judgeLine(line.text.includes("Prize amount") ? small : expected, line);
}

/** Judges the lines of `toString`. The prizes are compared only if `slices` is given. */
export function judgeListing(lines: readonly WheelLine[], slices?: Slices): Verdict {
  if (lines.length !== SLICE_COUNT) {
    const message = `List each of the ${SLICE_COUNT} slices on a line of its own; found ${lines.length}.`;
    const ends = lines.length > 2 ? `${lines[0]?.text}\n…\n${lines.at(-1)?.text}` : quote(lines);
    return failed({ line: lines[0]?.line }, message, `${SLICE_COUNT} lines, numbered from 0`, ends);
  }
  const verdicts = lines.map((line, index) => {
    const prize = slices?.[index]?.prizeAmount ?? prizeOn(line);
    const expected = listingLine(index, sliceText(colorAt(index), prize));
    const wrong = (message: string): Verdict =>
      failed({ line: line.line }, message, expected, line.text);
    if (Number.parseInt(line.text, 10) !== index) {
      return wrong("Start each line with its index, counting from 0.");
    }
    if (line.color && line.color !== colorAt(index)) {
      return wrong(`Index ${index} must be ${colorAt(index)}.`);
    }
    if (sliceOf(line) && line.amount !== prize) {
      return wrong("Show the prizes that this wheel was given, each at its index.");
    }
    return judgeSliceText(expected, line);
  });
  return allDifferences(verdicts) as Verdict;
}

export function judgeTotal(game: GameLines): Verdict | undefined {
  const result = resultOf(game);
  const total = totalLineIn(game);
  if (result === undefined || total === undefined) return undefined;
  if (total.amount === result.total) return PASSED;
  const sum = result.spins.map((spin) => spin.prizeAmount).join(" + ");
  const colors = result.spins.map((spin) => spin.color).join(", ");
  const undoubled = total.amount === 2 * result.total ? `${sum}, not doubled` : sum;
  const message = `The spins are ${colors}, so the total is ${result.doubled ? `(${sum}) × 2` : undoubled}.`;
  return failed({ line: total.line }, message, totalLine(result.total), total.text);
}

/** Judges the wording of one game, with one verdict for each line. */
export function judgePlayWording(game: GameLines): Verdict[] {
  const total = totalLineIn(game);
  const spins = spinsOf(game);
  const result = resultOf(game);
  const bonuses = game.filter((line) => line.kind === "bonus");
  const bonus =
    bonuses.find(({ text, color }) => color && text === bonusLine(color)) ?? bonuses.at(-1);
  const shown = [total, ...spins, bonus].filter((line) => line !== undefined);
  const inOrder = shown.every((line, index) => line.line >= (shown[index - 1]?.line ?? 0));
  const verdicts = spins.map((line, index) =>
    judgeSliceText(spinLine(index, sliceText(line.color ?? "red", prizeOn(line))), line),
  );
  if (total) {
    // A wrong amount is the total's fault, but the advice must not repeat it.
    const amount = total.text === totalLine(total.amount) ? total.amount : result?.total;
    verdicts.unshift(judgeLine(totalLine(amount ?? total.amount), total));
  }
  if (total && result) verdicts.push(judgeBonus(result, total, bonus));
  if (total && spins.length === SPINS_PER_GAME && inOrder) return verdicts;

  const pattern = `${totalLine(0)}\n${spinLine(0, sliceText("…", 0))}\n…`.replaceAll("$0", "$…");
  const layout = failed(
    { line: game[0]?.line, isMissing: inOrder && spins.length <= SPINS_PER_GAME },
    `Print the total first, and then one line for each of the ${SPINS_PER_GAME} spins.`,
    result ? linesOf(result).join("\n") : pattern,
    quote(game),
  );
  return result ? [layout, ...verdicts] : [layout];
}

function judgeBonus(result: WheelResult, total: WheelLine, bonus: WheelLine | undefined): Verdict {
  const expected = bonusLine(result.spins[0].color);
  if (result.doubled && bonus) return judgeLine(expected, bonus);
  if (!result.doubled && !bonus) return PASSED;
  // A wrong `if (a == b)` round both the doubling and the bonus line is one fault, and the total has it.
  if (total.amount !== result.total && total.amount === result.total * (bonus ? 2 : 0.5)) {
    return PASSED;
  }
  return failed(
    { line: (bonus ?? total).line, isMissing: !bonus },
    "Print the bonus line when all three colors match, and only then.",
    bonus ? "no bonus line" : expected,
    bonus?.text ?? "no bonus line",
  );
}
