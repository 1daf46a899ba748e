// The child process in which one submission is compiled and run. It does as the grader says, and
// judges nothing.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { PassThrough } from "node:stream";
import { getHeapStatistics } from "node:v8";
import type { GameName } from "../../../grading/checks";
import { LIMITS } from "../../../grading/engine/endings";
import type { Step } from "../../../grading/engine/step";
import { safely } from "../../../grading/javascript/objects";
import { NO_WATCH, type Watch } from "../../../grading/mole/subject";
import { compileScripts } from "../compile/compile";
import type { Modules } from "../modules";
import { Session } from "./session";
import { startWatchdog } from "./watchdog";
import { receiveRequest, sendAnswer } from "./wire";

const RUN_SECONDS = Number(process.argv[2]);
const MAX_MEMORY = LIMITS.heapMegabytes * 2 ** 20;

interface Request {
  readonly command: string;
  readonly words: string[];
  /** The rounds that it has finished so far. */
  readonly earlier: Step[];
  /** The processor time when the watchdog first looked at its latest run. */
  startMillis?: number | undefined;
  isAnswered: boolean;
}

let modules: Modules;
let watch: Watch = NO_WATCH;
/** That of the next fresh run. */
let seed: number;
let session: Session;
let request: Request;
/** Whether the request ended a blocking wait for input. It is served once that run has unwound. */
let isPutOff = false;
/** Reading the processor time is slow, so only the watchdog does. */
let spentMillis = 0;

function receive(): void {
  const received = receiveRequest();
  if (received[0] === "seeded") seed = Number(received.splice(0, 2)[1]);
  const [command = "", ...words] = received;
  request = { command, words, earlier: [], isAnswered: false };
}

function answer(changes?: Partial<Step>): void {
  const step = { ...session?.takeStep(), ...changes };
  request.isAnswered = true;
  sendAnswer({ ...step, earlier: request.earlier, spentMillis, leftThreads: false });
}

function fresh(): Session {
  session = new Session(modules, watch, seed++, awaitLine);
  return session;
}

/** Requests that run none of the student's code, and so leave a waiting run as it is. */
const PASSIVE: Record<string, (...words: string[]) => unknown> = {
  compile: (game, json) => compileScripts(game as GameName, JSON.parse(json)),
  modules(json) {
    modules = JSON.parse(json);
  },
  file(path, base64) {
    // A name that is taken, or that this system refuses, is no reason to stop.
    safely(() => mkdirSync(dirname(path), { recursive: true }));
    safely(() => writeFileSync(path, base64, "base64"));
  },
  watch(reported, muted) {
    watch = { reported: reported.split(" "), muted: muted.split(" ") };
  },
  focus: (index) => session.driver.focus(Number(index)),
  set: (field, value, ...at) =>
    session.driver.set(field, at.length > 0 ? value : Number(value), at.map(Number)),
};

/** Requests that run the student's code until it ends or waits. */
const ACTIVE: Record<string, (words: string[], numbers: number[]) => Promise<void>> = {
  main: (words) => fresh().main(words),
  mains: playEach,
  new: (_, numbers) => fresh().create(numbers),
  members: () => fresh().create([50, 10]),
  type: ([line = ""]) => session.run.type(line),
  call: ([name = ""], [, ...args]) =>
    session.run.start("call", () => session.driver.call(name, args)),
  arrange: (_, order) => session.run.start("call", () => session.driver.arrange(order)),
  play: ([positions = ""], [, ...landings]) =>
    session.play(landings, positions.match(/\S+/g) ?? []),
};

/** Runs the program once for each line, typed ahead, while the runs are short and simply end. */
async function playEach(lines: string[]): Promise<void> {
  const series = request;
  for (const [index, line] of lines.entries()) {
    await fresh().main([line]);
    // A run that blocked for more input has answered for the whole series.
    if (series.isAnswered || index === lines.length - 1 || !session.run.endedBriefly) return;
    series.earlier.push(session.takeStep());
    series.startMillis = undefined;
  }
}

/** Serves the passive requests, and returns with the first that is not one. */
function awaitActive(): void {
  for (receive(); request.command in PASSIVE; receive()) {
    const returned = PASSIVE[request.command]?.(...request.words);
    answer({ returned, ...(session === undefined && { ending: "returned", detail: "" }) });
  }
}

function awaitLine(): string | undefined {
  answer();
  awaitActive();
  isPutOff = request.command !== "type";
  return isPutOff ? undefined : request.words[0];
}

async function serve(): Promise<never> {
  while (true) {
    if (!isPutOff) awaitActive();
    isPutOff = false;
    const { command, words } = request;
    await ACTIVE[command]?.(words, words.map(Number));
    if (isPutOff) continue;
    const { className, parameters } = modules;
    answer(
      command === "members" ? { returned: session.driver.members(className, parameters) } : {},
    );
  }
}

startWatchdog(() => {
  const { user, system } = process.cpuUsage();
  spentMillis = (user + system) / 1000;
  if (request === undefined || request.isAnswered) return;
  request.startMillis ??= spentMillis;
  const seconds = request.command === "compile" ? LIMITS.readSeconds : RUN_SECONDS;
  // Buffers lie outside the heap, whose limit Node keeps by itself.
  const isFull = process.memoryUsage.rss() > 2 * MAX_MEMORY;
  if (!isFull && spentMillis - request.startMillis < seconds * 1000) return;
  const hoards = isFull || getHeapStatistics().used_heap_size > MAX_MEMORY / 2;
  const ending = hoards ? "memory-limit" : "timeout";
  const stoppedAt = session?.run.runningLine;
  const { output = "", printedBy } = session?.run.takeStep() ?? {};
  safely(() =>
    answer({ ending, detail: "still running", stoppedAt, output, printedBy, state: undefined }),
  );
  // The grader would end this process now, but it may have been killed itself.
  process.kill(process.pid, "SIGKILL");
});

for (const event of ["uncaughtException", "unhandledRejection"]) {
  process.on(event, (error) => session?.run.crash(error, event));
}
// Opening the real streams, as `util.styleText` does, would make the wire's reads and writes fail.
for (const name of ["stdin", "stdout"]) {
  Object.defineProperty(process, name, { value: new PassThrough() });
}
Error.stackTraceLimit = 50;
serve().catch((error) => {
  console.error(error);
  process.exit(1);
});
