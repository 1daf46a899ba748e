import type { GameName, Subjects } from "../../grading/checks";
import type { Subject } from "../../grading/engine/subject";
import type { Member } from "../../grading/mole/subject";
import type { DataFile } from "../../system/work";
import type { Compiled } from "../compile/compiler";
import type { JavaFile } from "../compile/project";
import type { SubmissionJvm } from "./submission-jvm";

/** What was compiled of a submission. `core` and `driver` name the classes to load. */
export interface Program extends Compiled, Pick<Subject, "parts"> {
  readonly files: readonly JavaFile[];
  readonly core: string;
  readonly driver: string | undefined;
}

/** Loads a compiled submission into its JVM, and returns it as a Subject. */
export function javaSubject<G extends GameName>(
  game: G,
  program: Program,
  jvm: SubmissionJvm,
  data: readonly DataFile[],
): Subjects[G] {
  const { parts, files, classes, core, driver, readsClock } = program;
  const base = { ...jvm.basics, language: "Java" as const, parts };
  for (const entry of Object.entries(classes)) jvm.prepare("class", ...entry);
  jvm.prepareFiles(data);
  jvm.rename = (detail) =>
    detail.replace(
      /\bSource\d+\.java/g,
      (name) => files.find(({ alias }) => alias === name)?.path ?? name,
    );
  jvm.prepare("game", game);
  jvm.prepare("watch", "spinWheel", "");

  const subjects: Subjects = {
    dice: {
      ...base,

      readsClock,
      main: () => jvm.fresh("main", core),
      rounds: (wagers) => jvm.series("mains", core, ...wagers),
    },
    wheel: {
      ...base,
      create: (prizes) => jvm.fresh("new", core, ...(prizes ? [prizes.join()] : [])),
      arrange: (order) => jvm.next("arrange", "", ...order),
      play: (landings) => jvm.next("play", driver as string, ...landings),
    },
    mole: {
      ...base,
      members: async () =>
        ((await jvm.fresh("describe", core)).returned as Member[] | undefined) ?? undefined,
      create: (...args) => jvm.fresh("new", core, ...args),
      set: (field, value, ...at) => jvm.next("set", field, value, ...at),
      watch: (methods, muted) => jvm.prepare("watch", methods.join(" "), muted.join(" ")),
      ...(driver && { main: () => jvm.fresh("main", driver) }),
      focus: (index) => jvm.next("focus", index),
    },
  };
  return subjects[game];
}
