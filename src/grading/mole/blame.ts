import { hasBroken } from "../engine/step";
import { unlessCausedBy, type Verdict } from "../engine/verdict";
import { expectedAfter } from "./board";
import { molesIn } from "./cells";
import type { MainTurn } from "./main-turn";
import { memberMap } from "./member-map";
import type { Method } from "./members";
import { methodResults } from "./methods";
import { lastTurn, type MainRun } from "./player";
import type { MoleContext } from "./subject";

const CHECK_OF: Readonly<Record<Method, string>> = {
  place: "mole/place",
  whack: "mole/whack",
  printGrid: "mole/print-grid",
  printGridToUser: "mole/print-user",
};

type Counter = "molesLeft" | "attemptsLeft";

/** Makes a wrong ending wait for the checks of the class that would explain it. */
export async function blamed(
  context: MoleContext,
  run: MainRun,
  verdict: Verdict,
): Promise<Verdict> {
  const last = lastTurn(run);
  const causes = hasBroken(last) ? await crashingIn(context, last) : misleading(context, run);
  return unlessCausedBy(causes, verdict);
}

/** The checks of the methods that `main` called in this turn, and that crash by themselves too. */
async function crashingIn({ once }: MoleContext, { calls }: MainTurn): Promise<string[]> {
  const members = await once(memberMap);
  return (await once(methodResults))
    .filter(({ last }) => last && hasBroken(last))
    .filter(({ method }) => calls.some(({ name }) => name === members[method]?.name))
    .map(({ method }) => CHECK_OF[method]);
}

/** The checks behind a counter that ran out when it should not have, or the other way round. */
function misleading({ rules }: MoleContext, run: MainRun): string[] {
  const { start, moves } = run;
  const moles = molesIn(start.after.grid);
  // A main that only tries its methods out, with `place(1, 1); whack(1, 1);`, has shown that place works.
  if (moles.length === 0) return [...(start.moles === 0 ? ["mole/place"] : []), "mole/main-setup"];

  const blame = (counter: Counter, atStart: number, used: number, setBy: string[]): string[] => {
    const left = atStart - used;
    const held = lastTurn(run).after[counter] ?? left;
    if (held === left || (held > 0 && left > 0)) return [];
    return [
      ...(start.after[counter] === atStart ? [] : setBy),
      ...(moves.some((move) => miscounts(move, counter)) ? ["mole/whack"] : []),
    ];
  };
  const aimedAt = moles.filter((mole) => moves.some(({ cell }) => `${cell}` === `${mole}`));
  return [
    ...blame("molesLeft", moles.length, aimedAt.length, ["mole/place", "mole/constructor"]),
    ...blame("attemptsLeft", rules.attempts, moves.length, ["mole/constructor"]),
  ];
}

function miscounts({ cell, isTaken, before, after }: MainTurn, counter: Counter): boolean {
  if (cell === undefined || !isTaken) return false;
  return after[counter] !== expectedAfter(before, "whack", cell)[counter];
}
