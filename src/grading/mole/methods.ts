import { brokeLimit, textOf } from "../engine/step";
import { tally } from "../engine/tally";
import { isFailed, isPassed, PASSED, type Verdict, worst } from "../engine/verdict";
import { NUMBERINGS } from "./cells";
import { memberMap } from "./member-map";
import { METHODS, type Method } from "./members";
import { numberings } from "./method-numbering";
import { smallTests, testMethod } from "./method-tests";
import { usableSetups } from "./new-games";
import { cleanGame, harmfulPrints, type Repair } from "./repairs";
import type { MoleContext } from "./subject";
import type { MoleTurn, Setup, TestGame } from "./test-game";

interface MethodResult {
  readonly method: Method;
  readonly size: number;
  readonly verdict: Verdict;
  /** Absent for a print method that was found harmful, and is not called again. */
  readonly last?: MoleTurn;
  /** What it took to get round another method's fault. */
  readonly repair?: Repair | undefined;
}

/** Tries each method on a new game of each size. */
export async function methodResults(context: MoleContext): Promise<MethodResult[]> {
  const members = await context.once(memberMap);
  const harmful = await context.once(harmfulPrints);
  const results: MethodResult[] = [];
  for (const method of METHODS.filter((each) => members[each])) {
    const placeFailed = results.some((each) => each.method === "place" && isFailed(each.verdict));
    for (const setup of await context.once(usableSetups)) {
      const harm = harmful[method];
      const result: MethodResult = harm
        ? { method, size: setup.size, verdict: harm }
        : await withRepairs(context, method, setup, placeFailed);
      results.push(result);
      if (result.last && brokeLimit(result.last)) break;
    }
  }
  return results;
}

async function gameFor(
  context: MoleContext,
  method: Method,
  setup: Setup,
  repair?: Repair,
): Promise<TestGame> {
  const { place, whack } = await context.once(numberings);
  const game = await cleanGame(context, setup, repair);
  game.numbering = place ?? (method === "place" ? undefined : whack) ?? NUMBERINGS[0];
  return game;
}

/** One verdict on a method. A failure is tried again in small tests, to find its simplest run and its condition. */
export async function verdictOn(
  context: MoleContext,
  method: Method,
): Promise<Verdict | undefined> {
  const results = (await context.once(methodResults)).filter((each) => each.method === method);
  const verdicts = results.map(({ verdict }) => verdict);
  const isWorthIt =
    verdicts.some(isFailed) && results.every(({ last }) => last && !brokeLimit(last));
  const small: Verdict[] = [];
  // The long tests share one layout, so what they alone have in common says nothing of the fault.
  const conclude = () => (small.some(isFailed) ? tally([...verdicts, ...small]) : worst(verdicts));
  for (const setup of isWorthIt ? await context.once(usableSetups) : []) {
    const { repair } = results.find(({ size }) => size === setup.size) ?? {};
    for (const test of smallTests(method, setup.size)) {
      const game = await gameFor(context, method, setup, repair);
      small.push(await test(game));
      if (brokeLimit(game.last) || context.subject.isShortOfTime?.()) return conclude();
    }
  }
  return conclude();
}

/** A failure stands only if it is not due to the constructor, or to an M that the grader wrote. */
async function withRepairs(
  context: MoleContext,
  method: Method,
  setup: Setup,
  placeFailed: boolean,
): Promise<MethodResult> {
  const tryWith = async (repair?: Repair): Promise<Required<MethodResult>> => {
    const game = await gameFor(context, method, setup, repair);
    const verdict = await testMethod(method, game);
    return { method, size: setup.size, verdict, last: game.last, repair };
  };
  const plain = await tryWith();
  if (!isFailed(plain.verdict) || brokeLimit(plain.last)) return plain;

  // After `new char[size][size]` alone, `if (moleGrid[x][y] == '*')` fails through no fault of its own.
  const fillers = plain.last.after.grid.join("").match(/[^*MW]/g);
  if (fillers) {
    const timesPrinted = textOf(plain.last).split(fillers[0]).length - 1;
    const filled = await tryWith("stars");
    if (isPassed(filled.verdict) || timesPrinted >= fillers.length) return filled;
  }
  // With `molesLeft = 10` in the constructor, `if (molesLeft == 0) return false;` fails on the grader's 0.
  if (method === "place") return tryWith("ownCount");
  const isTrusted = placeFailed && isPassed((await tryWith("trustsPlace")).verdict);
  return isTrusted ? { ...plain, verdict: PASSED, repair: "trustsPlace" } : plain;
}

/** Whether the methods work on moles that `place` keeps somewhere other than `moleGrid`. */
export const keepsMolesElsewhere = (results: readonly MethodResult[]): boolean =>
  results.some(({ repair }) => repair === "trustsPlace");

/** The second of two calls of a faulty `place` on one cell. */
export async function secondPlacing(context: MoleContext): Promise<MoleTurn | undefined> {
  const [setup] = await context.once(usableSetups);
  if (setup === undefined || !context.hasFailed("mole/place")) return undefined;
  const game = await cleanGame(context, setup);
  await game.invoke("place", [2, 2]);
  return game.invoke("place", [2, 2]);
}
