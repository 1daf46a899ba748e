import type { GameName, Subjects } from "../grading/checks";
import type { Build } from "../grading/engine/subject";
import { gradeSubject } from "../grading/grade";
import type { Report, Settings } from "../grading/report/report";
import { placesOf, type Work } from "../system/work";
import { FINDERS, suppliedFiles } from "./compile/classes";
import { type Compiled, type Compiler, CompilerStopped } from "./compile/compiler";
import { type JavaFile, Project } from "./compile/project";
import type { JavaEnvironment } from "./jdk";
import { javaSubject, type Program } from "./run/subjects";
import { SubmissionJvm } from "./run/submission-jvm";

const NOTHING = { build: true, core: false, driver: false };
const CLUES = { dice: /main/, wheel: /GameWheel/, mole: /whack/i };

export async function gradeJava(
  environment: JavaEnvironment,
  compiler: Compiler,
  game: GameName,
  work: Work,
  settings: Settings,
): Promise<Report> {
  if (work.failure) return gradeUnbuilt(game, work.failure, settings, work.notes);

  const jvm = new SubmissionJvm(environment);
  try {
    const project = new Project(await compiler.outline(work.sources));
    project.add(await compiler.outline(suppliedFiles(game, project), work.sources.length));
    const program = await build(game, project, compiler, jvm, work.unopened);
    for (const [path, bytes] of placesOf(work.data)) {
      jvm.prepare("file", path, bytes.toString("base64"));
    }
    const subject = javaSubject(game, program, jvm);
    const report = await gradeSubject(game, subject, settings, [...work.notes, ...project.notes]);
    const files = work.sources
      .map(({ path }) => path)
      .filter((path) => program.build?.files.includes(path));
    return { ...report, files: [...new Set(files)] };
  } catch (error) {
    if (!(error instanceof CompilerStopped)) throw error;
    const obstacle = "The compiler stopped without an answer on these files.";
    const files = work.sources.map(({ path }) => path);
    return await gradeUnbuilt(game, { files, errors: [], obstacle }, settings, work.notes);
  } finally {
    await jvm.stop();
  }
}

/** The report on a submission of which nothing can be run. */
export async function gradeUnbuilt(
  game: GameName,
  build: Build,
  settings: Settings,
  notes: readonly string[],
): Promise<Report> {
  const subject = { parts: NOTHING, build } as Subjects[GameName];
  return { ...(await gradeSubject(game, subject, settings, notes)), files: [] };
}

/** Compiles a game. If the class that plays it is broken, the core is still compiled on its own. */
async function build(
  game: GameName,
  project: Project,
  compiler: Compiler,
  jvm: SubmissionJvm,
  unopened?: string,
): Promise<Program> {
  const { core, driver, missing } = FINDERS[game](project);
  const watched = game === "dice" ? undefined : core;
  const account = (files: readonly JavaFile[], result?: Compiled): Build => ({
    files: files.map(({ path }) => path),
    errors: result?.errors ?? [],
    missing,
    obstacle: result?.needsRelease
      ? `The code seems to need a newer JDK than the grader's: Java ${result.needsRelease} or later.`
      : missing && unopened,
  });
  if (core === undefined) {
    // A syntax error can hide a class or a method, so it is reported before one is called missing.
    const suspect = project.files.find(({ isBroken, text }) => isBroken && CLUES[game].test(text));
    const result = suspect && (await compiler.compile([suspect]));
    return {
      parts: NOTHING,
      build: account(project.files, result),
      core: "",
      driver: undefined,
      readsClock: false,
    };
  }

  const files = project.filesFor(core, ...(driver ? [driver] : []));
  const whole = await compiler.compile(files, watched);
  const own = project.filesFor(core);
  const usable =
    whole.errors.length > 0 && own.length < files.length
      ? await compiler.compile(own, watched)
      : whole;
  for (const entry of Object.entries(usable.errors.length === 0 ? usable.classes : {})) {
    jvm.prepare("class", ...entry);
  }
  jvm.rename = (detail) =>
    detail.replace(
      /\bSource\d+\.java/g,
      (name) => files.find(({ alias }) => alias === name)?.path ?? name,
    );
  return {
    parts: {
      build: true,
      core: usable.errors.length === 0,
      driver: whole.errors.length === 0 && !missing,
    },
    build: account(files, whole),
    core: core.binaryName,
    driver: driver?.binaryName,
    readsClock: usable.readsClock,
  };
}
