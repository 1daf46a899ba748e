import type { GameName } from "../grading/checks";
import type { Build } from "../grading/engine/subject";
import { gradeSubject, gradeUnbuilt } from "../grading/grade";
import type { Report, Settings } from "../grading/report/report";
import type { Work } from "../system/work";
import { FINDERS, suppliedFiles } from "./compile/classes";
import { type Compiled, type Compiler, CompilerStopped } from "./compile/compiler";
import { type JavaFile, Project } from "./compile/project";
import type { JavaEnvironment } from "./jdk";
import { javaSubject, type Program } from "./run/subjects";
import { SubmissionJvm } from "./run/submission-jvm";

const CLUES = { dice: /main/, wheel: /GameWheel/, mole: /whack/i };

export async function gradeJava(
  environment: JavaEnvironment,
  compiler: Compiler,
  game: GameName,
  work: Work,
  settings: Settings,
): Promise<Report> {
  const jvm = new SubmissionJvm(environment);
  try {
    const project = new Project(await compiler.outline(work.sources));
    project.add(await compiler.outline(suppliedFiles(game, project), work.sources.length));
    const { build, program } = await compile(game, project, compiler, work.unopened);
    const notes = [...work.notes, ...project.notes];
    const report = await (program
      ? gradeSubject(
          game,
          { ...javaSubject(game, program, jvm, work.data), build },
          settings,
          notes,
        )
      : gradeUnbuilt(game, build, settings, notes));
    const paths = new Set(work.sources.map(({ path }) => path));
    return { ...report, files: [...paths].filter((path) => build.files.includes(path)) };
  } catch (error) {
    if (!(error instanceof CompilerStopped)) throw error;
    const obstacle = "The compiler stopped without an answer on these files.";
    const files = work.sources.map(({ path }) => path);
    return gradeUnbuilt(game, { files, errors: [], obstacle }, settings, work.notes);
  } finally {
    await jvm.stop();
  }
}

/** Compiles a game. If the class that plays it is broken, the core is still compiled on its own. */
async function compile(
  game: GameName,
  project: Project,
  compiler: Compiler,
  unopened?: string,
): Promise<{ build: Build; program?: Program }> {
  const { core, driver, missing, misnamed } = FINDERS[game](project);
  const describe = (files: readonly JavaFile[], result?: Compiled): Build => ({
    files: files.map(({ path }) => path),
    errors: result?.errors ?? [],
    missing,
    misnamed,
    obstacle: result?.obstacle ?? (missing && unopened),
  });
  if (core === undefined) {
    // A syntax error can hide a class or a method, so it is reported before one is called missing.
    const suspect = project.files.find(({ isBroken, text }) => isBroken && CLUES[game].test(text));
    return { build: describe(project.files, suspect && (await compiler.compile([suspect]))) };
  }

  const watched = game === "dice" ? undefined : core;
  const [own, files] = [project.filesFor(core), project.filesFor(core, driver ?? core)];
  const whole = await compiler.compile(files, watched);
  const isWhole = whole.errors.length === 0;
  const usable =
    isWhole || own.length === files.length ? whole : await compiler.compile(own, watched);
  const build = describe(files, whole);
  if (usable.errors.length > 0) return { build };
  const parts = { build: true, core: true, driver: isWhole && !missing };
  return {
    build,
    program: { ...usable, parts, files, core: core.binaryName, driver: driver?.binaryName },
  };
}
