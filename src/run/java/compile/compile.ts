import type { GameName } from "../../../grading/checks";
import type { Build } from "../../../grading/engine/subject";
import type { DeclaredAt } from "../../places";
import { CLUE_IN_TEXT, lineageOf } from "../../roles";
import { type Compiled, givenUp } from "../../toolchain";
import type { Work } from "../../work";
import { findClasses, notesOn, SUPPLIED_SLICE, sliceFor } from "./classes";
import { type Bytecode, type Compiler, CompilerStopped } from "./compiler";
import { JDK_CLASSES, obstacleIn } from "./obstacles";
import { isBeside, type JavaFile, type JavaType, Project } from "./project";

/** Compiles a game. If the class that plays it is broken, the core is still compiled on its own. */
export function compileJava(game: GameName, work: Work, compiler: Compiler): Promise<Compiled> {
  return compile(game, work, compiler).catch((error) => {
    if (!(error instanceof CompilerStopped)) throw error;
    return givenUp(work, "The compiler stopped without an answer on these files.");
  });
}

async function compile(game: GameName, work: Work, compiler: Compiler): Promise<Compiled> {
  const project = new Project(await compiler.outline(work.sources));
  const roles = findClasses(game, project);
  const { core, driver, missing, misnamed } = roles;
  const buildOf = (files: readonly JavaFile[], result?: Bytecode): Build => ({
    files: files.map(({ path }) => path).filter((path) => path !== SUPPLIED_SLICE),
    errors: result?.errors ?? [],
    missing,
    misnamed,
    obstacle: result && obstacleIn(result, compiler.release, project.files),
  });
  if (core === undefined) {
    // A syntax error can hide a class or a method, so it is reported before one is called missing.
    const suspect = project.files.find(
      (file) => file.isBroken && CLUE_IN_TEXT[game].test(file.text),
    );
    const result = suspect && (await compiler.compile([suspect]));
    return { build: buildOf(project.files, result) };
  }
  if (game === "wheel") {
    project.add(await compiler.outline(sliceFor(core, project), work.sources.length));
  }

  const lineage = lineageOf(core, project);
  const compileFor = async (...roots: JavaType[]): Promise<Bytecode> => {
    let first: Bytecode | undefined;
    for (const files of fileSetsFor(roots, project)) {
      const result = await compiler.compile(files, game === "dice" ? [] : lineage);
      if (result.errors.length === 0) return result;
      first ??= result;
    }
    return first as Bytecode;
  };
  const whole = await compileFor(core, driver ?? core);
  const { files } = whole;
  const isWhole = whole.errors.length === 0;
  const usable = isWhole || !driver || driver.file === core.file ? whole : await compileFor(core);
  const result = { build: buildOf(files, whole), notes: notesOn(game, roles) };
  if (usable.errors.length > 0) return result;

  const program = {
    parts: { build: true, core: true, driver: isWhole && !missing },
    load: [
      ...Object.entries(usable.classes).map((entry) => ["class", ...entry]),
      ["game", game, core.binaryName, driver?.binaryName ?? ""],
    ],
    hasMain: driver !== undefined,
    readsClock: usable.readsClock,
    declaredAt: declaredAt(lineage, driver ?? core),
    paths: Object.fromEntries(files.map(({ alias, path }) => [alias, path])),
  };
  return { ...result, program };
}

function declaredAt(lineage: readonly JavaType[], driver: JavaType): DeclaredAt {
  const placesIn = ({ file, lines }: JavaType): [string, string][] =>
    Object.entries(lines).map(([key, line]) => [key, `${file.alias}:${line}`]);
  const starts = placesIn(driver).filter(([key]) => /^(?:main|play)\b/.test(key));
  return Object.fromEntries([...lineage.toReversed().flatMap(placesIn), ...starts]);
}

/**
 * The sets of files to try, in order. `new Random()` hardly means the `Random` of another lab's
 * folder, and a program that compiles without another lab's class does not need it.
 */
function fileSetsFor(roots: readonly JavaType[], project: Project): JavaFile[][] {
  const isOwnName = ({ name }: JavaType): boolean => !JDK_CLASSES.includes(name);
  const sets = [
    project.filesFor(roots, (type, user) => isBeside(type, user) || isOwnName(type)),
    project.filesFor(roots, (type, user) => isBeside(type, user) && isOwnName(type)),
    project.filesFor(roots),
  ];
  return sets.filter((set, at) => sets.findIndex(({ length }) => length === set.length) === at);
}
