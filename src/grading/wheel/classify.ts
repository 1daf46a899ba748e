import { bonusLine, COLORS, totalLine } from "../../games/wheel/rules";
import type { Line } from "../engine/check";
import { withoutNumbers } from "../engine/prompts";
import { groupBy } from "../group";
import { type GameLines, linesOf, resemblesBonus, resolved, sliceOf, type WheelLine } from "./read";
import { label, type Slices } from "./slices";

/** One game's output, and the slices that its spins were made to land on. */
interface Scripted {
  readonly lines: GameLines;
  readonly landed: Slices;
}

/** One line of such a game. */
interface Use {
  readonly line: WheelLine;
  readonly landed: Slices;
}

const BONUS_LINES: readonly string[] = COLORS.map(bonusLine);

/**
 * The lines of the right text, if a scripted game printed them all in order. Then nothing has to be
 * guessed about its other lines, of which only a bonus line in the wrong game counts.
 */
export function knownLines({ lines, landed }: Scripted): GameLines | undefined {
  const slices = landed.map(({ color, prizeAmount }) =>
    sliceOf({ color: COLORS.find((each) => each === color), amount: prizeAmount }),
  );
  const result = resolved(slices);
  if (result === undefined) return undefined;
  const wanted = linesOf(result);
  const known = lines.filter(({ text }) => {
    const isNext = text.replace("Prize amount", "Prize Amount") === wanted[0];
    if (isNext) wanted.shift();
    return isNext || BONUS_LINES.includes(text);
  });
  return wanted.length === 0 ? known : undefined;
}

/**
 * Works out what each print statement is for from how its line varies over scripted games, so that
 * the words do not matter. Returns a function that corrects the first reading of a game's lines.
 */
export function classifierFor(games: readonly Scripted[]): (lines: GameLines) => GameLines {
  const uses = games.flatMap(({ lines, landed }) => lines.map((line) => ({ line, landed })));
  const statements = groupBy(uses, ({ line }) => statementOf(line));
  const kinds = new Map([...statements].map(([statement, each]) => [statement, kindByUse(each)]));
  return (lines) =>
    lines.map((line) => ({ ...line, kind: kinds.get(statementOf(line)) ?? line.kind }));
}

/** The kind of one statement's lines. Nothing, if their words say it best. */
function kindByUse(uses: readonly Use[]): WheelLine["kind"] | undefined {
  const { line: first } = uses[0] as Use;
  const varies = uses.some(({ line }) => !Object.is(line.amount, first.amount));
  if (uses.every(showsLanding))
    return ["spin", "listed"].includes(first.kind) ? undefined : "slice";
  // `if (allMatch) println("Total: $" + 2 * sum);` prints only on a match, but is no bonus line.
  const isDoubledTotal = varies && first.kind === "total";
  if (uses.every(isMatch) && !isDoubledTotal) return "bonus";
  if (uses.every(showsTotal)) return "total";
  // A line that never changes is a banner, unless it is a faulty one such as "Total prize money: $0".
  const isHandouts =
    first.kind === "spin" ||
    resemblesBonus(first.text) ||
    statementOf(first) === statementOf({ text: totalLine(0) });
  return varies || isHandouts ? undefined : "constant";
}

const isMatch = ({ landed }: Use): boolean => new Set(landed.map(({ color }) => color)).size === 1;

const showsLanding = ({ line, landed }: Use): boolean =>
  landed.some((slice) => label(slice) === `${line.color} $${line.amount}`);

function showsTotal({ line, landed }: Use): boolean {
  const sum = landed.reduce((total, { prizeAmount }) => total + prizeAmount, 0);
  return line.amount === sum || line.amount === 2 * sum;
}

/** A line without its numbers and colors. */
const statementOf = ({ text }: Pick<Line, "text">): string =>
  withoutNumbers(text).replace(/black|red|blue/gi, "");
