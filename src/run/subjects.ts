import type { Subjects } from "../grading/checks";
import type { Place } from "../grading/engine/place";
import type { Step } from "../grading/engine/step";
import type { Subject } from "../grading/engine/subject";
import { type Member, NO_WATCH, type Watch } from "../grading/mole/subject";
import type { Words } from "../os/child-process";
import { type DeclaredAt, declarationIn } from "./places";
import type { SubmissionProcess } from "./submission-process";

/** A submission that is compiled, and ready to run. */
export interface Program extends Pick<Subject, "parts" | "looksFinished"> {
  /** The requests that hand the code to the submission's process. */
  readonly load: readonly Words[];
  readonly hasMain: boolean;
  readonly readsClock: boolean;
  readonly declaredAt: DeclaredAt;
  /** The student's own path for each file that runs under another name. */
  readonly paths?: Readonly<Record<string, string>>;
}

/** Each game's Subject, as the requests that Probe.java and the Node runner both answer. */
export function subjectsIn(
  child: SubmissionProcess,
  language: Subject["language"],
  { parts, looksFinished, hasMain, readsClock, declaredAt }: Program,
): Subjects {
  let called: Place | undefined;
  /** A step that goes on with the method that was called last. */
  const within = async (step: Promise<Step>): Promise<Step> => ({ ...(await step), called });
  const calling = (name: string, parameters: number, step: Promise<Step>): Promise<Step> => {
    called = declarationIn(declaredAt, name, parameters);
    return within(step);
  };
  const main = () => calling("main", 1, child.fresh("main"));
  let watched = NO_WATCH;
  /** The process keeps a watch, so that a thousand runs need not each send it. */
  const watching = (watch: Watch, start: () => Promise<Step>): Promise<Step> => {
    if (watch !== watched) child.prepare("watch", watch.reported.join(" "), watch.muted.join(" "));
    watched = watch;
    return start();
  };
  const shared = {
    language,
    parts,
    looksFinished,
    isShortOfTime: () => child.isShortOfTime,
    declarationOf: (member: string) => declarationIn(declaredAt, member),
    type: (line: string) => within(child.next("type", line)),
    call: (method: string, ...args: number[]) =>
      calling(method, args.length, child.next("call", method, ...args)),
  };
  return {
    dice: {
      ...shared,
      readsClock,
      main,
      async rounds(wagers) {
        called = declarationIn(declaredAt, "main", 1);
        return (await child.series("mains", ...wagers)).map((step) => ({ ...step, called }));
      },
    },
    wheel: {
      ...shared,
      create: (prizes = []) =>
        calling("constructor", Math.min(prizes.length, 1), child.fresh("new", ...prizes)),
      arrange: (order) => within(child.next("arrange", ...order)),
      play: (landings, positions) =>
        calling("play", 1, child.next("play", positions.join(" "), ...landings)),
    },
    mole: {
      ...shared,
      ...(hasMain && { main: (watch) => watching(watch, main) }),
      async members() {
        const { ending, returned } = await child.fresh("members");
        return ending === "returned" ? (returned as Member[]) : undefined;
      },
      create: (args, watch = NO_WATCH) =>
        watching(watch, () => calling("constructor", args.length, child.fresh("new", ...args))),
      set: (field, value, ...at) => within(child.next("set", field, value, ...at)),
      focus: (index) => child.beforeNext("focus", index),
    },
  };
}
