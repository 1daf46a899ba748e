import type { GameName, Subjects } from "../../grading/checks";
import type { Subject } from "../../grading/engine/subject";
import type { Member } from "../../grading/mole/subject";
import type { SubmissionJvm } from "./submission-jvm";

/** What was built of a submission. The class names are those to load. */
export interface Program extends Pick<Subject, "parts" | "build"> {
  readonly core: string;
  readonly driver: string | undefined;
  readonly readsClock: boolean;
}

/** A compiled submission, behind the contract that the checks know. */
export function javaSubject<G extends GameName>(
  game: G,
  program: Program,
  jvm: SubmissionJvm,
): Subjects[G] {
  const { parts, build, core, driver, readsClock } = program;
  const base = { ...jvm.basics, language: "Java" as const, parts, ...(build && { build }) };
  jvm.prepare("game", game);
  jvm.prepare("watch", "spinWheel", "");

  const subjects: Subjects = {
    dice: {
      ...base,

      readsClock,
      main: () => jvm.fresh("main", core),
      async rounds(wagers) {
        const last = await jvm.fresh("mains", core, ...wagers);
        return [...(last.earlier ?? []), last];
      },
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
