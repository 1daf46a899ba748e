import { type AnyNode, getLineInfo } from "acorn";
import type { GameName } from "../../../grading/checks";
import type { CompileError } from "../../../grading/engine/subject";
import { isSlipOf } from "../../../grading/text/distance";
import { bareName } from "../../file-names";
import { CLUE_IN_TEXT, findRoles } from "../../roles";
import type { Compiled } from "../../toolchain";
import { isServed, type Modules, PACKAGES, plainName, type Sources } from "../modules";
import { declaredAt } from "./declared-at";
import { withHooks } from "./hooks";
import type { Problem } from "./parse";
import { ScriptProject } from "./project";
import type { Definition, Script } from "./script";
import type { Definitions } from "./skip-play";
import { contains, hasTopLevelAwait, isFunction, nameOfNode, nodesIn } from "./tree";

/** The game's class can still be tried where only a package is lacking. */
type ScriptError = CompileError & Problem & { readonly lacksPackage?: boolean };

/** Finds a game's files, and checks that they parse and that their imports resolve. */
export function compileScripts(game: GameName, work: Sources): Compiled {
  const project = new ScriptProject(work);
  const { missing, misnamed, ...roles } = findRoles(game, project);
  const coreFile = project.fileOf(roles.core);
  const entry = game === "wheel" ? project.fileOf(roles.driver) : project.entryFor(coreFile);
  // A syntax error can hide a class, so it is reported before one is called missing.
  const suspects = project.scripts.filter(
    ({ problem, text }) => missing && problem && CLUE_IN_TEXT[game].test(text),
  );
  const files = missing && !coreFile ? suspects : project.filesFor(entry, coreFile, ...suspects);

  const errorsIn = (list: readonly Script[]) => list.flatMap((each) => errorsOf(each, project));
  const errors = errorsIn(files);
  const build = {
    files: (files.length > 0 ? files : project.scripts).map(({ path }) => path),
    errors,
    missing,
    misnamed,
    obstacle: errors[0]?.obstacle,
  };
  const usable = errors.length === 0 ? files : project.filesFor(coreFile);
  if (usable.length === 0 || errorsIn(usable).some((error) => !error.lacksPackage))
    return { build };

  const modules: Modules = {
    game,
    className: roles.core?.name.replace(/^default$/, "WhackAMole") ?? "",
    parameters: roles.core ? parametersOf(roles.core, files) : 0,
    core: coreFile?.path,
    entry: usable.includes(entry as Script) ? entry?.path : undefined,
    files: link(usable, roles, project),
  };
  const isClock = (node: AnyNode): boolean => ["Date", "performance"].includes(nameOfNode(node));
  const isRandom = (node: AnyNode): boolean => /random/i.test(nameOfNode(node));
  const program = {
    parts: { build: true, core: true, driver: errors.length === 0 && !missing },
    load: [["modules", JSON.stringify(modules)]],
    hasMain: true,
    declaredAt: declaredAt(project, roles, entry),
    looksFinished: usable.some(({ tree, isStarter }) => !isStarter && contains(tree, isRandom)),
    readsClock: usable.some(({ tree }) => contains(tree, isClock)),
  };
  return { build, program, doubts: standInDoubts(usable) };
}

function standInDoubts(files: readonly Script[]): string[] {
  const imported = files.flatMap(({ imports }) => imports.map(({ name }) => plainName(name)));
  return PACKAGES.filter((name) => imported.includes(name)).map(
    (name) => `It uses the package ${name}, of which the grader imitates only a part.`,
  );
}

function link(
  files: readonly Script[],
  roles: Definitions,
  project: ScriptProject,
): Modules["files"] {
  const awaiting = files.filter(({ tree }) => hasTopLevelAwait(tree));
  const waiting = project.usersOf(awaiting);
  return files.map((file) => ({
    path: file.path,
    code: withHooks(file, roles, {
      hasAwait: awaiting.includes(file),
      importsAwait: waiting.has(file),
    }),
    imports: Object.fromEntries(
      file.imports.map(({ name }) => [name, project.resolve(file, name)?.path]),
    ),
  }));
}

function errorsOf(file: Script, project: ScriptProject): ScriptError[] {
  const located = (problem: Problem): ScriptError => {
    const source = file.text.split(/\r\n?|\n/)[problem.line - 1] ?? "";
    return { ...problem, path: file.path, source };
  };
  if (file.problem) return [located(file.problem)];
  return file.imports.flatMap(({ name, start, isOptional }) => {
    if (isOptional || isServed(name) || project.resolve(file, name)) return [];
    const { line } = getLineInfo(file.code, start);
    const error = located({ line, message: `cannot find "${name}"` });
    if (name.startsWith(".")) {
      const isTypo = project.scripts.some(({ path }) => isSlipOf(bareName(name), bareName(path)));
      const obstacle = `The code needs the file ${name}, which was not handed in.`;
      return [isTypo ? error : { ...error, obstacle }];
    }
    if (name.startsWith("@course/games")) {
      const obstacle = `The code imports ${name}, which holds the model answer; write the game yourself.`;
      return [{ ...error, obstacle }];
    }
    const obstacle = `The code imports ${name}, a package that the grader lacks. If it is not used, remove the import.`;
    return [{ ...error, obstacle, lacksPackage: true }];
  });
}

/** How many arguments a constructor needs. Two will do if the program itself passes two. */
function parametersOf({ name, node }: Definition, files: readonly Script[]): number {
  const passesTwo = (each: AnyNode): boolean =>
    each.type === "NewExpression" &&
    nameOfNode(each.callee) === name &&
    each.arguments.length === 2;
  if (files.some(({ tree }) => contains(tree, passesTwo))) return 2;
  const [method] = nodesIn(
    node,
    (each) => each.type === "MethodDefinition" && each.kind === "constructor",
  );
  const code = method?.type === "MethodDefinition" ? method.value : node;
  if (!isFunction(code) || !("params" in code)) return 2;
  const required = code.params.filter(({ type }) => type === "Identifier").length;
  return Math.max(required, Math.min(code.params.length, 2));
}
