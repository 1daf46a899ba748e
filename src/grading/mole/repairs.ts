import { unlessReturned } from "../engine/bad-ending";
import { isFailed, type Verdict } from "../engine/verdict";
import { judgeBoard } from "./grid-judges";
import { memberMap } from "./member-map";
import { METHODS, type Method, PRINTS } from "./members";
import { usableSetups } from "./new-games";
import type { MoleContext, Watch } from "./subject";
import { type MoleTurn, type Setup, TestGame } from "./test-game";

// How the grader keeps a fault in one member from failing the checks of the others.

/**
 * Setting every cell to `*`, counting a cell as a mole once it is passed to `place`, or leaving
 * `molesLeft` as the constructor set it.
 */
export type Repair = "stars" | "trustsPlace" | "ownCount";

/** A new game with its harmful print methods muted, and any stray moles and wrong counters reset. */
export async function cleanGame(
  context: MoleContext,
  setup: Setup,
  repair?: Repair,
): Promise<TestGame> {
  const watch = await context.once(methodWatch);
  const game = await TestGame.make(context, setup, {
    watch,
    trustsPlace: repair === "trustsPlace",
  });
  await reset(game, setup, repair);
  return game;
}

async function reset(game: TestGame, { attempts }: Setup, repair?: Repair): Promise<void> {
  if (repair !== "trustsPlace") await game.starOver(repair === "stars" ? /[^*]/ : /[MW]/);
  if (repair !== "ownCount") await game.setCounter("molesLeft", 0);
  await game.setCounter("attemptsLeft", attempts);
}

/** The failure of each print method that crashes or changes the game. */
export async function harmfulPrints(
  context: MoleContext,
): Promise<Partial<Record<Method, Verdict>>> {
  const members = await context.once(memberMap);
  const [setup] = await context.once(usableSetups);
  if (setup === undefined) return {};
  const harmful: Partial<Record<Method, Verdict>> = {};
  for (const method of PRINTS.filter((each) => members[each])) {
    const game = await TestGame.make(context, setup);
    await reset(game, setup, "stars");
    await game.mark("M", [[1, 3]]);
    const verdict = judgeHarmless(await game.invoke(method));
    if (isFailed(verdict)) harmful[method] = verdict;
  }
  return harmful;
}

/**
 * Reports the calls of all four methods, and mutes the harmful prints. Otherwise a `whack` that ends
 * with `printGridToUser();` would be blamed for that method's `moleGrid[x][y] = '*';`.
 */
export async function methodWatch({ once }: MoleContext): Promise<Watch> {
  const members = await once(memberMap);
  const harmful = await once(harmfulPrints);
  const namesOf = (methods: readonly Method[]): string[] =>
    methods.flatMap((method) => members[method]?.name ?? []);
  return { reported: namesOf(METHODS), muted: namesOf(METHODS.filter((each) => harmful[each])) };
}

export function judgeHarmless(call: MoleTurn): Verdict {
  const verdict = unlessReturned(call) ?? judgeBoard(call, "", call.before, call.after);
  if (call.ending !== "returned" || !isFailed(verdict)) return verdict;
  const { expected, actual } = verdict.evidence ?? {};
  const message = `Printing must not change the game. Before this call ${expected}, and after it ${actual}.`;
  return { ...verdict, message };
}
