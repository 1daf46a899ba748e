import type { Build } from "../../grading/build";
import type { Watch } from "./instrument";
import type { Probe } from "./probe";
import type { Project } from "./project";
import type { JavaType } from "./source";

export interface Built {
  readonly build: Build;
  /** Whether the core class can be run, and whether the class that drives it can. */
  readonly core: boolean;
  readonly driver: boolean;
}

export function notFound(project: Project, missing: string): Build {
  return { files: project.sources.map((source) => source.path), missing, errors: [] };
}

/** Compiles a game. If the driving class is broken, the core is still compiled on its own. */
export async function compileGame(
  probe: Probe,
  project: Project,
  core: JavaType,
  driver?: JavaType,
  watch?: Watch,
): Promise<Built> {
  const files = project.filesFor(core, ...(driver ? [driver] : []));
  const errors = await probe.compile(files, watch);
  const build = { files: files.map((file) => file.path), errors };
  if (errors.length === 0) return { build, core: true, driver: driver !== undefined };
  const own = project.filesFor(core);
  return {
    build,
    core: own.length < files.length && (await probe.compile(own, watch)).length === 0,
    driver: false,
  };
}

/** The name to load a compiled type by. */
export function loadName(probe: Probe, type: JavaType): string {
  const unnamed = type.file.types.find((each) => each.name === "");
  if (unnamed === undefined) return type.binaryName;
  return probe.implicitName(type.file) + (type === unnamed ? "" : `$${type.binaryName}`);
}
