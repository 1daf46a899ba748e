// The child process in which one submission runs. It does as the grader says, and judges nothing.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { getHeapStatistics } from "node:v8";
import { LIMITS } from "../../grading/engine/run";
import type { Step } from "../../grading/engine/subject";
import { setField, type Watch } from "../../grading/javascript/mole-object";
import { safely } from "../../grading/javascript/objects";
import { arrange } from "../../grading/javascript/wheel-object";
import type { Modules } from "../modules";
import { ScriptRun } from "./run";
import { Session } from "./session";
import { startWatchdog } from "./watchdog";
import { receiveRequest, sendAnswer } from "./wire";

const RUN_MILLIS = Number(process.argv[2]) * 1000;
const MAX_MEMORY = LIMITS.heapMegabytes * 2 ** 20;

let modules: Modules;
let watch: Watch = [[], []];
let session: Session | undefined;
/** The processor time at which the open request came, if one is open. */
let askedAt: number | undefined;
/** A request that ended a blocking wait for input, and is served once that run has unwound. */
let putOff: string[] | undefined;

/** The rounds that the open request has finished so far. */
let earlier: Step[] = [];

function spentMillis(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function nextRequest(): string[] {
  const request = putOff ?? receiveRequest();
  [putOff, askedAt] = [undefined, spentMillis()];
  return request;
}

function answer(changes: Partial<Step> = {}): void {
  const step = { ...session?.takeStep(), ...changes };
  askedAt = undefined;
  sendAnswer({ ...step, earlier, spentMillis: spentMillis(), leftThreads: false });
  earlier = [];
}

/** Serves a request that leaves a waiting run as it is, and says whether it was one. */
function servePassive(
  current: Session,
  [command, name = "", value = "", ...at]: string[],
): boolean {
  if (command === "focus") {
    current.focus(Number(name));
    answer();
  } else if (command === "set") {
    const content = at.length > 0 ? value : Number(value);
    answer({ returned: setField(current.game, name, content, at.map(Number)) });
  } else return false;
  return true;
}

function awaitLine(): string | undefined {
  answer();
  while (true) {
    const request = nextRequest();
    if (request[0] === "type") return request[1];
    if (servePassive(session as Session, request)) continue;
    putOff = request;
    return undefined;
  }
}

function fresh(): Session {
  const isOwnFile = (file: string): boolean => modules.files.some(({ path }) => path === file);
  session = new Session(modules, watch, new ScriptRun({ awaitLine, isOwnFile }));
  return session;
}

const PREPARATIONS: Record<string, (...words: string[]) => void> = {
  modules(json) {
    modules = JSON.parse(json);
  },
  file(path, base64) {
    // A name that clashes with another file's is no reason to stop.
    safely(() => mkdirSync(dirname(path), { recursive: true }));
    safely(() => writeFileSync(path, base64, "base64"));
  },
  watch(methods, muted) {
    watch = [methods.split(" "), muted.split(" ")];
  },
};

/** Runs the program once for each line, typed ahead, while the runs are short and simply end. */
async function playEach([line = "", ...others]: string[]): Promise<void> {
  const [steps, current] = [earlier, fresh()];
  await current.main([line]);
  // A run that blocked for more input has been answered, and `earlier` is a new list then.
  if (steps !== earlier || others.length === 0 || !current.run.endedBriefly) return;
  steps.push(current.takeStep());
  askedAt = spentMillis();
  await playEach(others);
}

/** Runs the student's code for a request, and returns what the answer should say otherwise. */
async function perform(command: string, words: string[]): Promise<Partial<Step> | undefined> {
  const [numbers, current] = [words.map(Number), session as Session];
  if (command === "main") await fresh().main(words);
  else if (command === "mains") await playEach(words);
  else if (command === "type") await current.run.type(words[0] as string);
  else if (command === "call") await current.call(words[0] as string, numbers.slice(1));
  else if (command === "play") await current.play(numbers);
  else if (command === "arrange") await current.run.start(() => arrange(current.game, numbers));
  else if (command === "mole") await fresh().create(numbers);
  else if (command === "members") {
    await fresh().create([50, 10]);
    return { state: session?.members() };
  } else {
    await fresh().create(numbers.length > 0 ? [numbers] : []);
    if (numbers.length > 0 && session?.lacksPrizes(numbers)) return NO_PRIZES;
  }
  return undefined;
}

const NO_PRIZES = {
  ending: "missing",
  detail: "not found: a constructor that takes prizes",
} as const;

async function serve(): Promise<never> {
  while (true) {
    const request = nextRequest();
    const [command = "", ...words] = request;
    if (command in PREPARATIONS) {
      PREPARATIONS[command]?.(...words);
      askedAt = undefined;
      sendAnswer(true);
    } else if (!servePassive(session as Session, request)) {
      const changes = await perform(command, words);
      if (putOff === undefined) answer(changes);
    }
  }
}

startWatchdog(() => {
  if (askedAt === undefined || session === undefined) return;
  // Buffers lie outside the heap, whose limit Node keeps by itself.
  const isFull = process.memoryUsage.rss() > 2 * MAX_MEMORY;
  if (!isFull && spentMillis() - askedAt < RUN_MILLIS) return;
  const hoards = isFull || getHeapStatistics().used_heap_size > MAX_MEMORY / 2;
  const detail = `still running${session.run.where()}`;
  // The grader ends this process on such an answer.
  answer({ ending: hoards ? "memory-limit" : "timeout", detail, state: undefined });
});

for (const event of ["uncaughtException", "unhandledRejection"]) {
  process.on(event, (error) => session?.run.crash(error));
}
Error.stackTraceLimit = 50;
serve().catch((error) => {
  console.error(error);
  process.exit(1);
});
