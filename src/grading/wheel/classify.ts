import { groupBy } from "../../group";
import { SPINS_PER_GAME, totalLine } from "../../wheel/rules";
import type { Line } from "../engine/check";
import { withoutNumbers } from "../engine/prompts";
import type { Play, WheelLine } from "./read";
import { label, type Slices } from "./slices";

/** One game's output, and the slices that its spins were made to land on. */
interface Scripted {
  readonly lines: Play;
  readonly landed: Slices;
}

/**
 * Works out what each print statement is for from how its line varies over scripted games, so that
 * the words do not matter. Returns a function that corrects the first reading of a game's lines.
 */
export function classifierFor(games: readonly Scripted[]): (lines: Play) => Play {
  const scripted = games.filter(({ landed }) => landed.length === SPINS_PER_GAME);
  const seen = scripted.flatMap(({ lines, landed }) => lines.map((line) => ({ line, landed })));
  const kinds = new Map<string, WheelLine["kind"]>();
  for (const [statement, uses] of groupBy(seen, ({ line }) => statementOf(line))) {
    const always = (test: (line: WheelLine, landed: Slices) => boolean): boolean =>
      uses.every(({ line, landed }) => test(line, landed));
    const { kind } = (uses[0] as (typeof uses)[0]).line;
    const varies = new Set(uses.map(({ line }) => line.amount)).size > 1;
    const onlyOnMatch = always((_, landed) => new Set(landed.map(({ color }) => color)).size === 1);
    const isSpin = always((line, landed) =>
      landed.some((slice) => label(slice) === `${line.color} $${line.amount}`),
    );
    const isTotal = always(({ amount }, landed) => {
      const sum = landed.reduce((total, { prizeAmount }) => total + prizeAmount, 0);
      return amount === sum || amount === 2 * sum;
    });
    if (isTotal) kinds.set(statement, "total");
    else if (isSpin && !["spin", "listed"].includes(kind)) kinds.set(statement, "slice");
    else if (onlyOnMatch && !isSpin && !(varies && kind === "total")) kinds.set(statement, "bonus");
    else if (!varies && statement !== statementOf({ text: totalLine(0) })) {
      // A bonus line in the wrong games is still one, but a constant is no total or spin.
      kinds.set(statement, kind === "bonus" || kind === "spin" ? kind : "constant");
    }
  }
  return (lines) =>
    lines.map((line) => ({ ...line, kind: kinds.get(statementOf(line)) ?? line.kind }));
}

/** A line without its numbers and colors. */
const statementOf = ({ text }: Pick<Line, "text">): string =>
  withoutNumbers(text).replace(/black|red|blue/gi, "");
