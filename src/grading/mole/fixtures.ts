import { brokeLimit, unlessReturned } from "../engine/run";
import { isFailed, type Verdict } from "../engine/verdict";
import { isSquare } from "./cells";
import { judgeBoard } from "./grid-judges";
import {
  type Method,
  type MethodCall,
  type MoleContext,
  memberMap,
  type Setup,
  TestGame,
} from "./test-game";

// Games on which one method can be tried without the faults of the others.

const SMALLEST = 5;
const PRINTS = ["printGrid", "printGridToUser"] as const;

/** A new game of each size that is tried. */
export async function constructions(context: MoleContext): Promise<(Setup & MethodCall)[]> {
  const { moleGrid, WhackAMole } = await context.once(memberMap);
  const { attempts, gridDimension } = context.rules;
  const setups = [
    { attempts: Math.max(attempts, 10), size: gridDimension > SMALLEST ? gridDimension : 10 },
    { attempts: 17, size: SMALLEST },
    { attempts: 23, size: gridDimension === 13 ? 10 : 13 },
  ];
  const made: (Setup & MethodCall)[] = [];
  for (const setup of WhackAMole && moleGrid ? setups : []) {
    if (!made.some(brokeLimit))
      made.push({ ...setup, ...(await TestGame.make(context, setup)).last });
  }
  return made;
}

/** A grid of the wrong size is the constructor's fault, so it is used only if all are. */
export async function usableSetups(context: MoleContext): Promise<Setup[]> {
  const usable = (await context.once(constructions)).filter(
    ({ ending, after: { grid } }) =>
      ending === "returned" && isSquare(grid) && grid.length >= SMALLEST,
  );
  const right = usable.filter(({ size, after }) => after.grid.length === size);
  return right.length > 0 ? right : usable.slice(0, 1);
}

/** A new game without the constructor's faults. With `stars`, an unfilled grid counts as one. */
export async function open(context: MoleContext, setup: Setup, stars: boolean): Promise<TestGame> {
  const game = await TestGame.make(context, setup);
  await game.fill(stars ? /\*/ : /[^MW]/);
  await game.setCounter("molesLeft", 0);
  await game.setCounter("attemptsLeft", setup.attempts);
  return game;
}

/**
 * The print methods that crash or change the game. Other code may call them, and would be blamed
 * for it, so they do nothing from here on.
 */
export async function harmfulPrints(
  context: MoleContext,
): Promise<Partial<Record<Method, Verdict>>> {
  const [members, [setup]] = [await context.once(memberMap), await context.once(usableSetups)];
  const harmful: Partial<Record<Method, Verdict>> = {};
  const namesOf = (methods: readonly string[]): string[] =>
    methods.flatMap((method) => members[method as Method]?.name ?? []);
  context.subject.watch([], []);
  for (const method of PRINTS.filter((each) => members[each])) {
    if (setup === undefined) break;
    const game = await open(context, setup, true);
    await game.mark("M", [[1, 3]]);
    const verdict = judgeHarmless(await game.invoke(method));
    if (isFailed(verdict)) harmful[method] = verdict;
  }
  context.subject.watch(namesOf(["place", "printGrid"]), namesOf(Object.keys(harmful)));
  return harmful;
}

export function judgeHarmless(call: MethodCall): Verdict {
  const message =
    "Printing must not change the game; decide what to print without assigning to the fields.";
  return unlessReturned(call) ?? judgeBoard(call, message, call.before, call.after);
}
