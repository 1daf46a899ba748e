import type { GameName } from "../../grading/checks";
import type { Build, CompileError, Subject } from "../../grading/engine/subject";
import { isSlipOf, lettersOf } from "../../grading/text/distance";
import type { Work } from "../../system/work";
import { isServed, type Modules } from "../modules";
import { withHooks } from "./hooks";
import { cluesIn, type Roles, ScriptProject } from "./project";
import { type Definition, errorAt, isClass, type Script } from "./script";

/** What the runner needs of a submission. */
export interface CompiledScripts {
  readonly parts: Subject["parts"];
  readonly modules: Modules;
  readonly readsClock: boolean;
}

interface Found extends Roles, Pick<Build, "missing" | "misnamed"> {}

const hasMethods =
  (...names: string[]) =>
  ({ methods }: Definition): boolean =>
    names.every((name) => methods.includes(name));

const ROLE_FINDERS: Readonly<Record<GameName, (project: ScriptProject) => Found>> = {
  dice: () => ({}),
  wheel(project) {
    const core = project.find(({ name }) => name === "GameWheel", hasMethods("spinWheel", "sort"));
    if (core === undefined) return { missing: "the class GameWheel" };
    const plays = (each: Definition): boolean => each !== core && hasMethods("play")(each);
    const driver = project.find(
      (each) => each.name === "Game" && plays(each),
      // A module's function is JavaScript's static method.
      ({ name }) => name === "play",
      plays,
      ({ name }) => name === "Game",
    );
    if (driver === undefined) return { core, missing: "the class Game" };
    const misnamed = Object.entries({ GameWheel: core.name, Game: driver.name })
      .map(([wanted, found]) => ({ wanted, found }))
      .find(({ wanted, found }) => ![wanted, "play", "default"].includes(found));
    return { core, driver, misnamed };
  },
  mole(project) {
    const core = project.find(
      (each) => each.name === "WhackAMole" && hasMethods("whack")(each),
      (each) => isClass(each.node) && hasMethods("whack", "place")(each),
      hasMethods("whack", "place"),
      ({ name }) => isSlipOf(lettersOf(name), "whackamole"),
    );
    return core ? { core } : { missing: "the class WhackAMole" };
  },
};

/** Finds a game's files, and checks that they parse and that their imports resolve. */
export function compileScripts(
  game: GameName,
  work: Work,
): { build: Build; notes: string[]; compiled?: CompiledScripts } {
  const project = new ScriptProject(work);
  const { missing, misnamed, ...roles } = ROLE_FINDERS[game](project);
  const coreFile = project.fileOf(roles.core);
  const [entry, rival] =
    game === "wheel" ? [project.fileOf(roles.driver)] : project.programs(game, coreFile);
  // A syntax error can hide a class, so it is reported before one is called missing.
  const suspects = project.scripts.filter((each) => missing && each.error && cluesIn(game, [each]));
  const files = missing && !coreFile ? suspects : project.filesFor(entry, coreFile, ...suspects);

  const problemsIn = (list: readonly Script[]) => list.flatMap((each) => problemsOf(each, project));
  const errors = problemsIn(files);
  const build = {
    files: (files.length > 0 ? files : project.scripts).map(({ path }) => path),
    errors,
    missing,
    misnamed,
    obstacle: errors[0] ? errors[0].obstacle : missing && work.unopened,
  };
  const notes = rival && !missing ? [`Of several programs, ${entry?.path} was run.`] : [];
  const usable = errors.length === 0 ? files : project.filesFor(coreFile);
  if (usable.length === 0 || problemsIn(usable).length > 0) return { build, notes };

  const modules = {
    game,
    className: roles.core?.name.replace(/^default$/, "WhackAMole") ?? "",
    core: coreFile?.path,
    entry: usable.includes(entry as Script) ? entry?.path : undefined,
    files: usable.map((file) => ({
      path: file.path,
      code: withHooks(file, roles),
      imports: Object.fromEntries(
        file.imports.map(({ name }) => [name, project.resolve(file, name)?.path]),
      ),
    })),
  };
  const parts = { build: true, core: true, driver: errors.length === 0 && !missing };
  const readsClock = usable.some(({ code }) => /\b(?:Date|performance)\b/.test(code));
  return { build, notes, compiled: { parts, modules, readsClock } };
}

function problemsOf(
  file: Script,
  project: ScriptProject,
): (CompileError & { obstacle?: string })[] {
  if (file.error) return [file.error];
  // sucrase would drop a namespace without a word.
  const namespace = file.text
    .split("\n")
    .findIndex((line) => /^(?:export )?namespace \w/.test(line));
  if (namespace >= 0) {
    const obstacle = "The grader cannot run a namespace; use a class or a module.";
    return [{ ...errorAt(file, namespace + 1, "a namespace"), obstacle }];
  }
  return file.imports.flatMap(({ name, line, isOptional }) => {
    if (isOptional || project.resolve(file, name) || isServed(name)) return [];
    const error = errorAt(file, line, `cannot find "${name}"`);
    if (name.startsWith(".")) return [error];
    const obstacle = /^@course\/games(?:\/|$)/.test(name)
      ? `The code imports ${name}, which holds the model answer; write the game yourself.`
      : `The code imports ${name}, a package that the grader lacks. If it is not used, remove the import.`;
    return [{ ...error, obstacle }];
  });
}
