import type { GameName } from "../grading/checks";
import type { Build } from "../grading/engine/subject";
import { isSlipOf, lettersOf } from "../grading/text/distance";

import type { SourceFile } from "./work";

/** A class or, in JavaScript, a function or an object. */
export interface Declared {
  readonly name: string;
  readonly methods: readonly string[];
}

export type Test<T> = (declared: T) => boolean;

/**
 * The first declaration that passes the first of the tests that any passes. One in an untouched
 * starter counts only if no other passes any test.
 */
export function firstFitting<T>(
  declared: readonly T[],
  fileOf: (each: T) => SourceFile | undefined,
  tests: readonly Test<T>[],
): T | undefined {
  const own = declared.filter((each) => !fileOf(each)?.isStarter);
  return [own, declared].flatMap((list) => tests.map((test) => list.find(test))).find(Boolean);
}

/** What a submission declares. */
export interface Declarations<T extends Declared> {
  /** The likeliest that fits, by `firstFitting`. */
  find(...tests: Test<T>[]): T | undefined;
  /** False if the code shows that one has nothing to do with the other, as other homework has not. */
  mayUse(user: T, used: T): boolean;
}

/** The game's own class, and whatever has the wheel's `play`. */
export interface Roles<T> extends Pick<Build, "missing" | "misnamed"> {
  readonly core?: T | undefined;
  readonly driver?: T | undefined;
}

/** A file with a syntax error has no tree. This shows in its text that it belongs to the game. */
export const CLUE_IN_TEXT: Readonly<Record<GameName, RegExp>> = {
  dice: /main|wager/i,
  wheel: /GameWheel/,
  mole: /whack/i,
};

const has = ({ methods }: Declared, ...names: string[]): boolean =>
  names.every((name) => methods.includes(name));

/** Finds a game's classes by their names or, failing that, by their methods. */
export function findRoles<T extends Declared>(game: GameName, project: Declarations<T>): Roles<T> {
  if (game === "dice") return {};
  if (game === "wheel") return findWheel(project);
  const core = project.find(
    (each) => each.name === "WhackAMole" && has(each, "whack"),
    (each) => has(each, "whack", "place"),
    (each) => each.name === "WhackAMole",
    (each) => isSlipOf(lettersOf(each.name), "whackamole"),
  );
  return core ? { core } : { missing: "the class WhackAMole" };
}

function findWheel<T extends Declared>(project: Declarations<T>): Roles<T> {
  const core = project.find(
    (each) => each.name === "GameWheel",
    (each) => has(each, "spinWheel", "sort"),
  );
  if (core === undefined) return { missing: "the class GameWheel" };
  const fits = (each: T): boolean => each !== core && project.mayUse(each, core);
  const driver = project.find(
    (each) => each.name === "Game" && has(each, "play") && fits(each),
    // A module's function is JavaScript's static method.
    (each) => each.name === "play",
    (each) => each.name === "Game" && fits(each),
    (each) => each.name === "Game" && has(each, "play"),
    (each) => has(each, "play") && fits(each),
  );
  if (driver === undefined) return { core, missing: "the class Game" };
  const misnamed = [
    { wanted: "GameWheel", found: core.name },
    { wanted: "Game", found: driver.name },
  ].find(({ wanted, found }) => ![wanted, "play", "default"].includes(found));
  return { core, driver, misnamed };
}
