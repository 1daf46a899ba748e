import type { GameName } from "../../grading/checks";
import type { Build } from "../../grading/engine/subject";
import { CLUE_IN_TEXT } from "../../system/roles";
import { type Compiled, givenUp } from "../../system/toolchain";
import type { Work } from "../../system/work";
import { findClasses, notesOn, sliceFor } from "./classes";
import { type Bytecode, type Compiler, CompilerStopped } from "./compiler";
import { type JavaFile, Project } from "./project";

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
    files: files.map(({ path }) => path),
    errors: result?.errors ?? [],
    missing,
    misnamed,
    obstacle: result?.obstacle ?? (missing && work.unopened),
  });
  if (core === undefined) {
    // A syntax error can hide a class or a method, so it is reported before one is called missing.
    const suspect = project.files.find(
      (file) => file.isBroken && CLUE_IN_TEXT[game].test(file.text),
    );
    const result = suspect && (await compiler.compile([suspect]));
    return { build: buildOf(project.files, result), notes: project.notes };
  }
  if (game === "wheel") {
    project.add(await compiler.outline(sliceFor(core, project), work.sources.length));
  }

  const watched = game === "dice" ? undefined : core;
  const own = project.filesFor(core);
  const files = project.filesFor(core, driver ?? core);
  const whole = await compiler.compile(files, watched);
  const isWhole = whole.errors.length === 0;
  const usable =
    isWhole || own.length === files.length ? whole : await compiler.compile(own, watched);
  const result = {
    build: buildOf(files, whole),
    notes: [...project.notes, ...notesOn(game, roles)],
  };
  if (usable.errors.length > 0) return result;

  const pathOf = (name: string): string => files.find(({ alias }) => alias === name)?.path ?? name;
  const program = {
    parts: { build: true, core: true, driver: isWhole && !missing },
    load: [
      ...Object.entries(usable.classes).map((entry) => ["class", ...entry]),
      ["game", game, core.binaryName, driver?.binaryName ?? ""],
    ],
    hasMain: driver !== undefined,
    readsClock: usable.readsClock,
    rename: (detail: string) => detail.replace(/\bSource\d+\.java/g, pathOf),
  };
  return { ...result, program };
}
