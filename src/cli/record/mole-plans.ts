import { type Cell, cellsWith } from "../../grading/mole/cells";
import { gridOf, type Turn } from "../../grading/mole/main-judges";
import { MOLE_RULES } from "../../mole/rules";

export const molesOf = (turn: Turn): Cell[] => cellsWith(gridOf(turn), "M");

/** Away from the edges, so that a program which refuses one can still lose. */
function innerMisses(start: Turn): Cell[] {
  const last = gridOf(start).length - 1;
  return cellsWith(gridOf(start), "*").filter((cell) => cell.every((n) => n > 0 && n < last));
}

/** A mole that only the right numbering hits: a wrong one reaches no other mole, and no edge. */
export function clearTarget(start: Turn): Cell {
  const grid = gridOf(start);
  const isEmpty = (x: number, y: number): boolean => grid[x]?.[y] === "*";
  const risk = ([x, y]: Cell): number =>
    [
      isEmpty(y, x),
      ...[-1, 1].flatMap((shift) => [isEmpty(x + shift, y + shift), isEmpty(y + shift, x + shift)]),
    ].filter((empty) => !empty).length;
  return molesOf(start).sort((a, b) => risk(a) - risk(b))[0] ?? [1, 2];
}

/** Two misses, then every mole. */
export function winning(start: Turn): Cell[] {
  const moles = molesOf(start);
  return moles.length === 0 ? [] : [...innerMisses(start).slice(0, 2), ...moles];
}

/** All the attempts, of which the first few hit. */
export function losing(start: Turn, hits: number): Cell[] {
  const inner = molesOf(start)
    .filter((cell) => !cell.includes(0))
    .slice(0, -1)
    .slice(0, hits);
  const misses = innerMisses(start);
  return Array.from(
    { length: MOLE_RULES.attempts },
    (_, index) => inner[index] ?? misses[index % misses.length] ?? [1, 1],
  );
}
