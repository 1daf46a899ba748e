import slice from "../../../../examples/wheel/Slice.java?raw";
import type { GameName } from "../../../grading/checks";
import { findRoles, type Roles } from "../../roles";
import type { SourceFile } from "../../work";
import { canSee, isBeside, type JavaFile, type JavaType, type Project } from "./project";

const hasMain = ({ methods }: JavaType): boolean => methods.includes("main");
const mentions = ({ file }: JavaType, name: string): boolean => file.names.has(name);

/** A game's classes. Where the game is a program, `driver` is the one with its `main`. */
export function findClasses(game: GameName, project: Project): Roles<JavaType> {
  const roles = findRoles(game, project);
  if (game === "dice") return findDice(project);
  return game === "mole" && roles.core
    ? { ...roles, driver: findMain(roles.core, project) }
    : roles;
}

function findDice(project: Project): Roles<JavaType> {
  const usesFirst = (type: JavaType): boolean =>
    project.filesFor([type]).includes(project.files[0] as JavaFile);
  const core = project.find((type) => hasMain(type) && usesFirst(type), hasMain);
  return core ? { core, driver: core } : { missing: "a main method" };
}

/** Of several `main`s, the game is the one that reads input; the others try the methods out. */
function findMain(core: JavaType, project: Project): JavaType | undefined {
  const isMain = (type: JavaType): boolean =>
    hasMain(type) && canSee(type.file, core.file.types[0] as JavaType);
  const isUser = (type: JavaType): boolean =>
    isMain(type) && (type.file === core.file || mentions(type, core.name));
  const reads = (type: JavaType): boolean =>
    mentions(type, "System.in") || mentions(type, "readln");
  const nearest = project.find(
    isUser,
    (type) => isMain(type) && project.filesFor([type]).includes(core.file),
  );
  const reader = project.find((type) => isUser(type) && reads(type));
  return reader && nearest && isBeside(reader, nearest.file) ? reader : nearest;
}

/** What the handout asks for, but the grader can do without. */
export function notesOn(game: GameName, { core, driver }: Roles<JavaType>): string[] {
  const calledFromOutside = game === "wheel" ? ["play", "scramble", "sort"] : ["main"];
  const notes: string[] = [];
  for (const type of new Set([core, driver].filter((each) => each !== undefined))) {
    if (game === "wheel" && hasMain(type)) {
      notes.push(`${type.name} has a main method; the handout wants one only in the runner.`);
    }
    for (const method of calledFromOutside.filter((each) => isOnlyPrivate(type, each))) {
      notes.push(
        `${type.name}.${method} is private, so only the grader can call it. Make it public.`,
      );
    }
  }
  return notes;
}

/** A private helper may share its name with a public method. */
function isOnlyPrivate({ methods, privateMethods }: JavaType, name: string): boolean {
  const count = (names: readonly string[]): number => names.filter((each) => each === name).length;
  return count(methods) > 0 && count(methods) === count(privateMethods);
}

export const SUPPLIED_SLICE = "Slice.java (supplied)";

/** Students do not edit `Slice`, and some do not hand it in. */
export function sliceFor(wheel: JavaType, project: Project): SourceFile[] {
  if (project.types.some((type) => type.name === "Slice" && canSee(wheel.file, type))) return [];
  const { packageName } = wheel.file;
  const text = `${packageName && `package ${packageName};`}${slice}`;
  return [{ path: SUPPLIED_SLICE, text }];
}
