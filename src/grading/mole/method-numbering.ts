import { brokeLimit } from "../engine/step";
import { cellAt } from "./board";
import { type Cell, coordinatesOf, molesIn, NUMBERINGS, type Numbering } from "./cells";
import { memberMap } from "./member-map";
import { usableSetups } from "./new-games";
import { cleanGame } from "./repairs";
import type { MoleContext } from "./subject";
import type { Setup } from "./test-game";

/** How each method numbers the cells. Absent where it changes no cell that it could have meant. */
interface Numberings {
  readonly place?: Numbering | undefined;
  readonly whack?: Numbering | undefined;
}

/** Each numbering takes these to other cells. With two, a random cell hardly fits by chance. */
const CELLS: readonly [Cell, Cell] = [
  [1, 3],
  [4, 1],
];

export async function numberings(context: MoleContext): Promise<Numberings> {
  const { place, whack } = await context.once(memberMap);
  const [setup] = await context.once(usableSetups);
  if (setup === undefined) return {};
  return {
    place: place && (await numberingOfPlace(context, setup)),
    whack: whack && (await numberingOfWhack(context, setup)),
  };
}

async function numberingOfPlace(
  context: MoleContext,
  setup: Setup,
): Promise<Numbering | undefined> {
  const game = await cleanGame(context, setup);
  for (const cell of CELLS) if (!brokeLimit(game.last)) await game.invoke("place", cell);
  const moles = molesIn(game.board.grid);
  return NUMBERINGS.find(
    (numbering) => `${moles.map((mole) => coordinatesOf(mole, numbering)).sort()}` === `${CELLS}`,
  );
}

async function numberingOfWhack(
  context: MoleContext,
  setup: Setup,
): Promise<Numbering | undefined> {
  const [cell] = CELLS;
  for (const numbering of NUMBERINGS) {
    const game = await cleanGame(context, setup);
    game.numbering = numbering;
    await game.mark("M", CELLS);
    const call = await game.invoke("whack", cell);
    if (brokeLimit(call)) break;
    if (cellAt(call.before, cell) !== cellAt(call.after, cell)) return numbering;
  }
  return undefined;
}

/** The call that reaches `moleGrid[1][3]`, such as "whack(2, 4)". */
export const callIn = (numbering: Numbering, method: string): string =>
  `${method}(${coordinatesOf(CELLS[0], numbering).join(", ")})`;
