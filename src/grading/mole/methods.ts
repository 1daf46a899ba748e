import { brokeLimit, textOf } from "../engine/step";
import { isFailed, isPassed, PASSED, type Verdict } from "../engine/verdict";
import { NUMBERINGS } from "./cells";
import {
  harmfulPrints,
  type MoleTurn,
  open,
  type Repair,
  type Setup,
  usableSetups,
} from "./fixtures";
import { memberMap } from "./member-map";
import type { Method } from "./members";
import { METHOD_TESTS } from "./method-tests";
import { numberings } from "./numbering";
import type { MoleContext } from "./subject";

interface Trial {
  readonly verdict: Verdict;
  /** Absent for a print method that was found harmful, and is not called again. */
  readonly last?: MoleTurn;
}

interface MethodResult extends Trial {
  readonly method: Method;
  readonly size: number;
  /** What it took to get round another method's fault. */
  readonly repair?: Repair | undefined;
}

/** Tries each method on a new game of each size. */
export async function methodResults(context: MoleContext): Promise<MethodResult[]> {
  const members = await context.once(memberMap);
  const harmful = await context.once(harmfulPrints);
  const results: MethodResult[] = [];
  for (const method of (Object.keys(METHOD_TESTS) as Method[]).filter((each) => members[each])) {
    const placeFailed = results.some((each) => each.method === "place" && isFailed(each.verdict));
    for (const setup of await context.once(usableSetups)) {
      const harm = harmful[method];
      const result: Omit<MethodResult, "method" | "size"> = harm
        ? { verdict: harm }
        : await withRepairs(context, method, setup, placeFailed);
      results.push({ ...result, method, size: setup.size });
      if (result.last && brokeLimit(result.last)) break;
    }
  }
  return results;
}

/** A failure stands only if it is not due to the constructor, or to an M that the grader wrote. */
async function withRepairs(
  context: MoleContext,
  method: Method,
  setup: Setup,
  placeFailed: boolean,
): Promise<Required<Trial> & Pick<MethodResult, "repair">> {
  const numbered = await context.once(numberings);
  const attempt = async (repair?: Repair): Promise<Required<Trial>> => {
    const game = await open(context, setup, repair);
    game.numbering =
      numbered.place ?? (method === "place" ? undefined : numbered.whack) ?? NUMBERINGS[0];
    const verdict = await METHOD_TESTS[method](game, game.board.grid.length - 1);
    return { verdict, last: game.last };
  };
  const plain = await attempt();
  if (!isFailed(plain.verdict) || brokeLimit(plain.last)) return plain;

  const fillers = plain.last.after.grid.join("").match(/[^*MW]/g);
  if (fillers) {
    const timesPrinted = textOf(plain.last).split(fillers[0]).length - 1;
    const filled = await attempt("stars");
    if (isPassed(filled.verdict) || timesPrinted >= fillers.length)
      return { ...filled, repair: "stars" };
  }
  // With `molesLeft = 10` in the constructor, `if (molesLeft == 0) return false;` fails on the grader's 0.
  if (method === "place") return attempt("ownCount");
  const isTrusted = placeFailed && isPassed((await attempt("trustsPlace")).verdict);
  return isTrusted ? { ...plain, verdict: PASSED, repair: "trustsPlace" } : plain;
}

/** Whether the methods work on moles that `place` keeps somewhere other than `moleGrid`. */
export async function keepsMolesElsewhere({ once }: MoleContext): Promise<boolean> {
  return (await once(methodResults)).some(({ repair }) => repair === "trustsPlace");
}
