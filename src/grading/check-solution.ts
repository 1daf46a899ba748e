import { refuse, requireKeys, requireOneOf } from "../games/validate";
import { GAMES, type GameName } from "./checks";
import { type GradingOptions, gradeSubject, readSettings } from "./grade";
import type { DiceSolution, MoleSolution, WheelSolution } from "./javascript/solution";
import { diceSubject, moleSubject, wheelSubject } from "./javascript/subjects";
import type { Report } from "./report/report";

/** The first function of each adapter is required. */
const ADAPTERS = {
  dice: { functions: ["play", "printed"], subjectOf: diceSubject },
  wheel: { functions: ["create", "play", "printed"], subjectOf: wheelSubject },
  mole: { functions: ["create", "printed"], subjectOf: moleSubject },
};

/**
 * Judges a solution in JavaScript or TypeScript by the same checks as a Java one, apart from
 * `compiles` and the mole's `main`. An error that the solution throws is a failed check, and a
 * wrong adapter a `GameError`. The solution runs in this process, so an endless loop hangs it.
 *
 * @example
 * ```ts
 * import { GameWheel } from "@course/games";
 * import { checkSolution } from "@course/games/grading";
 *
 * class LazyWheel extends GameWheel {
 *   override sort() {}
 * }
 * const report = await checkSolution("wheel", { create: (prizes) => new LazyWheel(prizes) });
 * for (const { id, status } of report.checks) console.log(id, status);
 * // → wheel/to-string passed
 * // → wheel/scramble passed
 * // → wheel/scramble-random passed
 * // → wheel/sort failed
 * ```
 */
export function checkSolution<Wheel extends object>(
  game: "wheel",
  solution: WheelSolution<Wheel>,
  options?: GradingOptions,
): Promise<Report>;
/** Judges a dice game. */
export function checkSolution(
  game: "dice",
  solution: DiceSolution,
  options?: GradingOptions,
): Promise<Report>;
/** Judges whack-a-mole. */
export function checkSolution(
  game: "mole",
  solution: MoleSolution,
  options?: GradingOptions,
): Promise<Report>;
export async function checkSolution(
  game: GameName,
  solution: object,
  options: GradingOptions = {},
): Promise<Report> {
  const { functions, subjectOf } = ADAPTERS[requireOneOf("game", game, GAMES)];
  requireKeys("solution", solution, functions, "invalid-argument");
  for (const [index, name] of functions.entries()) {
    const given = (solution as Record<string, unknown>)[name];
    if (typeof given !== "function" && (index === 0 || given !== undefined)) {
      refuse(`The solution's ${name}`, "a function", given);
    }
  }
  return gradeSubject(game, subjectOf(solution as never), readSettings(game, options, "solution"));
}
