import type { GameName, Subjects } from "../grading/checks";
import { LIMITS } from "../grading/engine/run";
import type { Subject } from "../grading/engine/subject";
import type { Member } from "../grading/mole/subject";
import { lost, type Machine } from "./machine";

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
  machine: Machine,
): Subjects[G] {
  const { parts, build, core, driver, readsClock } = program;
  const base = {
    language: "Java" as const,
    parts,
    ...(build && { build }),
    hasTimeToSpare: () => machine.spentSeconds < LIMITS.spareSeconds,
    type: (line: string) => machine.next("type", line),
    call: (method: string, ...args: number[]) => machine.next("call", method, ...args),
  };
  machine.prepare("game", game);
  machine.prepare("watch", "spinWheel", "");

  const subjects: Subjects = {
    dice: {
      ...base,
      prompts: true,
      readsClock,
      main: () => machine.fresh("main", core),
      async mains(wagers) {
        const last = await machine.fresh("mains", core, ...wagers);
        return [...(last.earlier ?? []), last];
      },
    },
    wheel: {
      ...base,
      create: (prizes) => machine.fresh("new", core, ...(prizes ? [prizes.join()] : [])),
      arrange: (order) => machine.next("arrange", "", ...order),
      play: (landings) => machine.next("play", driver as string, ...landings),
    },
    mole: {
      ...base,
      members: async () =>
        ((await machine.fresh("describe", core)).returned as Member[] | undefined) ?? undefined,
      create: (...args) => machine.fresh("new", core, ...args),
      set: (field, value, ...at) => machine.next("set", field, value, ...at),
      watch: (methods, muted) => machine.prepare("watch", methods.join(" "), muted.join(" ")),
      main: async () => (driver ? machine.fresh("main", driver) : lost("missing")),
      focus: (index) => machine.next("focus", index),
    },
  };
  return subjects[game];
}
