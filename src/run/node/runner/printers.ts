import type { Place } from "../../../grading/engine/place";

const MAX_LINES = 1000;
const MAX_KNOWN = 20_000;
const MAX_ROUND = 1000;
/** Enough to get from a print through `console.log` to its caller. Each frame takes time. */
const LOG_DEPTH = 10;

/**
 * A stack trace for each line would slow a thousand starts of a program. Those that get the same input and
 * have printed the same so far are at the same statement, so it is looked up by those.
 */
const known = new Map<string, Place | undefined>();

type IsOwn = (file: string) => boolean;

/** The innermost line of the student's code that is running now. */
export function runningLine(isOwn: IsOwn, depth = Error.stackTraceLimit): Place | undefined {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, {
    prepareStackTrace: (_: Error, all: unknown) => all,
    stackTraceLimit: depth,
  });
  const frames = new Error().stack as unknown as NodeJS.CallSite[];
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const own = frames.find((frame) => isOwn(frame.getFileName() ?? ""));
  return own && `${own.getFileName()}:${own.getLineNumber()}`;
}

/** Notes, for each line of a run's output, the statement that printed its first character. */
export class Printers {
  readonly #isOwn: IsOwn;
  #places: (Place | undefined)[] = [];
  #line = 0;
  /** In a round, its input and its output so far. */
  #round: string | undefined;

  constructor(isOwn: IsOwn) {
    this.#isOwn = isOwn;
  }

  /** Says that a whole program starts, with this input typed ahead. */
  start(typed: string): void {
    this.#round = typed;
  }

  note(text: string): void {
    if (this.#line >= MAX_LINES) return;
    if (this.#round !== undefined) this.#round += text;
    const lines = text.split("\n", MAX_LINES);
    let place: Place | undefined;
    for (const [index, line] of lines.entries()) {
      if (line.trim() === "" || this.#places[this.#line + index]) continue;
      place ??= this.#printer();
      this.#places[this.#line + index] = place;
    }
    this.#line += lines.length - 1;
  }

  #printer(): Place | undefined {
    const round = this.#round;
    const isRound = round !== undefined && round.length <= MAX_ROUND;
    const place =
      (isRound && known.get(round)) ||
      (runningLine(this.#isOwn, LOG_DEPTH) ?? runningLine(this.#isOwn));
    if (isRound && known.size < MAX_KNOWN) known.set(round, place);
    return place;
  }

  /** The places since this was last asked. */
  take(): (Place | undefined)[] {
    this.#line = 0;
    // What follows depends on lines that are typed later.
    this.#round = undefined;
    return this.#places.splice(0);
  }
}
