import { hasEnded } from "../../grading/run";
import { readLines } from "../../grading/text/lines";
import type { WheelCall } from "../../grading/wheel/order-judges";
import { readWheelLine } from "../../grading/wheel/read";
import type { ListingCall, PlayCall } from "../../grading/wheel/recording";
import { resultOf, type SeenSlice } from "../../grading/wheel/text-judges";
import { GameWheel } from "../../wheel/game-wheel";
import { COLORS } from "../../wheel/rules";
import { brokeLimit, type Probe } from "../java/probe";
import { readSlices } from "./wheel-reader";

export type Prizes = readonly number[];

type Landing = SeenSlice & { readonly index: number };

const FRESH_WHEELS = 24;
const SCRAMBLES_EACH = 15;
/** Three blacks come up in about one game in 125. */
const MAX_UNSCRIPTED_PLAYS = 1500;
const MAX_PAUSES = 5;

function construction(prizes: Prizes | undefined): string {
  return `new GameWheel(${prizes ? `new int[] {${prizes.join(", ")}}` : ""})`;
}

/** Makes fresh wheels of a student's class and records calls on them. */
export class WheelDriver {
  readonly #probe: Probe;
  readonly #wheel: string;

  constructor(probe: Probe, wheel: string) {
    this.#probe = probe;
    this.#wheel = wheel;
  }

  /** Calls methods on a fresh wheel until one does not return. */
  async calls(prizes: Prizes | undefined, methods: readonly string[]): Promise<ListingCall[]> {
    const made = await this.#make(prizes);
    if (made.run.ending !== "returned") return [{ ...made.run, returned: "" }];
    const calls: ListingCall[] = [];
    let before = await readSlices(this.#probe, made);
    for (const [index, method] of methods.entries()) {
      const earlier = [...new Set(methods.slice(0, index))].map((each) => `${each}(), `).join("");
      const answer = await this.#probe.next(
        `${made.run.input}, then ${earlier}${method}()`,
        "call",
        0,
        method,
      );
      const after = await readSlices(this.#probe, answer);
      const returned = typeof answer.returned === "string" ? answer.returned : "";
      const output = answer.run.output.slice(0, 100);
      calls.push({
        ...answer.run,
        output,
        before,
        after,
        returned,
        prizes: index === 0 ? prizes : undefined,
      });
      if (answer.run.ending !== "returned" || !this.#probe.hasTimeToSpare) break;
      before = after;
    }
    return calls;
  }

  async scrambles(prizes: Prizes | undefined): Promise<WheelCall[][]> {
    const wheels: WheelCall[][] = [];
    const started = performance.now();
    while (wheels.length < FRESH_WHEELS) {
      if (wheels.length === FRESH_WHEELS - 1) await this.#probe.letClockTick();
      // The repeats only look for bias, which is not worth a slow program's time.
      const repeats = wheels.length > 0 && performance.now() - started < 2000 ? SCRAMBLES_EACH : 2;
      const calls = await this.calls(prizes, Array(repeats).fill("scramble"));
      wheels.push(calls);
      if (calls.some(brokeLimit) || !this.#probe.hasTimeToSpare) break;
    }
    return wheels;
  }

  /** Plays every order of colours by script, and then lets the wheel really spin. */
  async plays(game: string, slice: string, prizes: Prizes | undefined): Promise<PlayCall[]> {
    const slices = new GameWheel(prizes).slices.map((each, index) => ({ ...each, index }));
    const pick = (color: string, nth: number): Landing =>
      slices.filter((each) => each.color === color)[nth] as Landing;
    const scripts = COLORS.flatMap((a) =>
      COLORS.flatMap((b) => COLORS.map((c) => [pick(a, 2), pick(b, 0), pick(c, 3)])),
    );
    scripts.push([pick("red", 1), pick("blue", 1), pick("red", 1)], [], [], []);

    const plays: PlayCall[] = [];
    for (const script of scripts) {
      plays.push(await this.#play(game, slice, prizes, script));
      const isEnough = plays.length > COLORS.length ** 3 && !this.#probe.hasTimeToSpare;
      if (isEnough || plays.some(brokeLimit)) return plays;
    }
    // A game that never spins cannot be scripted, so it is played until each colour has doubled.
    const doubled = new Set<string>();
    const neverSpins =
      plays.every((play) => play.spins.length === 0) &&
      new Set(plays.map((play) => play.output)).size > 1;
    while (
      neverSpins &&
      doubled.size < COLORS.length &&
      plays.length < MAX_UNSCRIPTED_PLAYS &&
      this.#probe.hasTimeToSpare
    ) {
      const play = await this.#play(game, slice, prizes, []);
      plays.push(play);
      if (!hasEnded(play)) break;
      const result = resultOf(readLines(play.output).map(readWheelLine));
      if (result?.doubled) doubled.add(result.spins[0].color);
    }
    return plays;
  }

  async #play(
    game: string,
    slice: string,
    prizes: Prizes | undefined,
    script: readonly Landing[],
  ): Promise<PlayCall> {
    const made = await this.#make(prizes);
    if (made.run.ending !== "returned") return { ...made.run, script, spins: [] };
    const landings = script.map(({ color, prizeAmount }) => `${color} $${prizeAmount}`).join(", ");
    const input =
      script.length > 0
        ? `Game.play with spins that land on ${landings}`
        : `Game.play(${made.run.input})`;
    let answer = await this.#probe.next(
      input,
      "play",
      game,
      slice,
      ...script.flatMap((each) => [each.index, each.color, each.prizeAmount]),
    );
    let { output } = answer.run;
    // "Press Enter to spin" does no harm.
    for (let pauses = 0; answer.run.ending === "waiting" && pauses < MAX_PAUSES; pauses++) {
      answer = await this.#probe.next(input, "type", "");
      output += answer.run.output;
    }
    if (typeof answer.returned === "string" && output.trim() === "") output = answer.returned;
    return { ...answer.run, output, script, spins: answer.spins };
  }

  #make(prizes: Prizes | undefined): ReturnType<Probe["fresh"]> {
    return this.#probe.fresh(
      construction(prizes),
      "new",
      this.#wheel,
      ...(prizes ? [prizes.join()] : []),
    );
  }
}
