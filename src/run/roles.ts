import type { GameName } from "../grading/checks";
import type { Build } from "../grading/engine/subject";
import { groupBy } from "../grading/group";
import { isSlipOf, lettersOf } from "../grading/text/distance";
import type { SourceFile } from "./work";

/** A class or, in JavaScript, a function or an object. */
export interface Declared {
  readonly name: string;
  readonly methods: readonly string[];
  /** The names of what it extends or implements. */
  readonly parents: readonly string[];
}

export type Test<T> = (declared: T) => boolean;

/** Of the nearest declarations among which any test passes, the first that passes the first such test. */
export function firstFitting<T>(
  declared: readonly T[],
  fileOf: (each: T) => SourceFile | undefined,
  tests: readonly Test<T>[],
): T | undefined {
  for (const alike of groupBy(declared, (each) => fileOf(each)?.distance).values()) {
    for (const test of tests) {
      const found = alike.find(test);
      if (found) return found;
    }
  }
  return undefined;
}

/** What a submission declares. */
export interface Declarations<T extends Declared> {
  /** The likeliest that fits, by `firstFitting`. */
  find(...tests: Test<T>[]): T | undefined;
  /** False if the code shows that one has nothing to do with the other, as other homework has not. */
  mayUse(user: T, used: T): boolean;
}

/** A class, and then those of the student's own that it extends or implements. */
export function lineageOf<T extends Declared>(heir: T, project: Declarations<T>): T[] {
  const lineage = new Set([heir]);
  // A Set's iteration takes in what is added on the way.
  for (const { parents } of lineage) {
    for (const name of parents) lineage.add(project.find((each) => each.name === name) ?? heir);
  }
  return [...lineage];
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

const hasIn =
  <T extends Declared>(project: Declarations<T>) =>
  (declared: T, ...names: string[]): boolean => {
    const methods = lineageOf(declared, project).flatMap((each) => each.methods);
    return names.every((name) => methods.includes(name));
  };

/** Finds a game's classes by their names or, failing that, by their methods. */
export function findRoles<T extends Declared>(game: GameName, project: Declarations<T>): Roles<T> {
  if (game === "dice") return {};
  if (game === "wheel") return findWheel(project);
  const has = hasIn(project);
  // The nearest file may hold only a main, in a class with a like name.
  const core =
    project.find(
      (each) => each.name === "WhackAMole" && has(each, "whack"),
      (each) => has(each, "whack", "place"),
    ) ??
    project.find(
      (each) => each.name === "WhackAMole",
      (each) => isSlipOf(lettersOf(each.name), "whackamole"),
    );
  return core ? { core: heirOf(core, "WhackAMole", project) } : { missing: "the class WhackAMole" };
}

/** A class with the game's methods may be only the base of the one with the game's name. */
function heirOf<T extends Declared>(base: T, name: string, project: Declarations<T>): T {
  return (
    project.find((each) => each.name === name && lineageOf(each, project).includes(base)) ?? base
  );
}

function findWheel<T extends Declared>(project: Declarations<T>): Roles<T> {
  const has = hasIn(project);
  const found = project.find(
    (each) => each.name === "GameWheel",
    (each) => has(each, "spinWheel", "sort"),
  );
  if (found === undefined) return { missing: "the class GameWheel" };
  const core = heirOf(found, "GameWheel", project);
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
