import type { GameName } from "../../grading/checks";
import type { CompileError } from "../../grading/engine/subject";
import { CLUE_IN_TEXT, findRoles } from "../../system/roles";
import type { Compiled } from "../../system/toolchain";
import { isServed, type Modules, type Sources } from "../modules";
import { withHooks } from "./hooks";
import { ScriptProject } from "./project";
import { errorAt, type Script } from "./script";

/** Finds a game's files, and checks that they parse and that their imports resolve. */
export function compileScripts(game: GameName, work: Sources): Compiled {
  const project = new ScriptProject(work);
  const { missing, misnamed, ...roles } = findRoles(game, project);
  const coreFile = project.fileOf(roles.core);
  const [entry, rival] =
    game === "wheel" ? [project.fileOf(roles.driver)] : project.programs(game, coreFile);
  // A syntax error can hide a class, so it is reported before one is called missing.
  const suspects = project.scripts.filter(
    (each) => missing && each.error && CLUE_IN_TEXT[game].test(each.text),
  );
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

  const modules: Modules = {
    game,
    className: roles.core?.name.replace(/^default$/, "WhackAMole") ?? "",
    parameters: 2,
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
  const load = [["modules", JSON.stringify(modules)]];
  return { build, notes, program: { parts, load, hasMain: true, readsClock } };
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
