import { brokeLimit, type Step, textOf } from "../engine/step";
import { readLines } from "../text/lines";
import { boardIn } from "./board";
import { cellsWith, molesIn } from "./cells";
import { findMembers, METHODS, type MemberMap, type Method } from "./members";
import { readGrids } from "./read-grids";
import type { Member, MoleContext, MoleSubject } from "./subject";

/** A constructor with one parameter gets the size, and one with too many gets zeros. */
export function constructorArguments(
  { WhackAMole }: MemberMap,
  attempts: number,
  size: number,
): number[] {
  const count = Number(WhackAMole?.shape ?? 2);
  const [attemptsAt, sizeAt] = WhackAMole?.places ?? (count === 1 ? [-1, 0] : [0, 1]);
  return Array.from({ length: count }, (_, at) =>
    at === sizeAt ? size : at === attemptsAt ? attempts : 0,
  );
}

export const declaredMembers = ({ subject }: MoleContext): ReturnType<MoleSubject["members"]> =>
  subject.members();

/** The student's member for each of the handout's. */
export async function memberMap({ once, subject }: MoleContext): Promise<MemberMap> {
  const members = (await once(declaredMembers)) ?? [];
  const named = await withPlaces(subject, findMembers(members));
  if (named.moleGrid?.shape === "other grid") return withCodes(subject, named, named.moleGrid);
  const isComplete = METHODS.every((method) => named[method]?.name === method);
  if (isComplete || !named.moleGrid || !named.WhackAMole) return named;

  const seen = new Map<Member, Method>();
  for (const member of members) {
    const { kind, name, shape } = member;
    if (kind !== "method" || name in named || (shape !== 0 && shape !== 2)) continue;
    await subject.create(constructorArguments(named, 50, 10));
    await subject.set(named.moleGrid.name, "M", 2, 2);
    const step = await subject.call(name, ...(shape === 2 ? [2, 2] : []));
    if (brokeLimit(step)) break;
    const placing = shape === 2 ? await subject.call(name, 4, 4) : step;
    const role = step.ending === "returned" && roleShown(placing, named, shape);
    if (role) seen.set(member, role);
  }
  return { ...findMembers(members, seen), WhackAMole: named.WhackAMole };
}

/** In `WhackAMole(int moles, int attempts, int size)`, another number for each shows which is which. */
async function withPlaces(subject: MoleSubject, map: MemberMap): Promise<MemberMap> {
  const { WhackAMole } = map;
  if (WhackAMole === undefined || Number(WhackAMole.shape) <= 2) return map;
  const numbers = Array.from({ length: Number(WhackAMole.shape) }, (_, at) => 5 + at);
  const { grid, attemptsLeft = 0 } = boardIn((await subject.create(numbers)).state, map);
  const places = [numbers.indexOf(attemptsLeft), numbers.indexOf(grid.length)] as const;
  return places.includes(-1) ? map : { ...map, WhackAMole: { ...WhackAMole, places } };
}

/** What a method did to a game with one mole: called as it is, or on that cell and then another. */
function roleShown(step: Step, members: MemberMap, parameters: number): Method | undefined {
  const { grid } = boardIn(step.state, members);
  const moles = molesIn(grid).length;
  if (parameters === 2) {
    if (cellsWith(grid, "W").length > 0) return "whack";
    return moles === 2 ? "place" : undefined;
  }
  const [printed] = readGrids(readLines(textOf(step)));
  if (printed === undefined || moles !== 1) return undefined;
  return molesIn(printed.rows).length > 0 ? "printGrid" : "printGridToUser";
}

/** What the cells' values stand for shows in what a new game, place and whack leave there. */
async function withCodes(
  subject: MoleSubject,
  map: MemberMap,
  moleGrid: Member,
): Promise<MemberMap> {
  const codes = new Map<string, string>();
  const learn = (symbol: string, { state }: Step): void => {
    const grid = (state as Record<string, unknown>[] | undefined)?.[0]?.[moleGrid.name];
    for (const cell of Array.isArray(grid) ? grid.flat() : []) {
      if (!codes.has(JSON.stringify(cell))) codes.set(JSON.stringify(cell), symbol);
    }
  };
  learn("*", await subject.create(constructorArguments(map, 9, 5)));
  if (map.place) learn("M", await subject.call(map.place.name, 2, 2));
  if (map.whack) learn("W", await subject.call(map.whack.name, 2, 2));
  return { ...map, moleGrid: { ...moleGrid, codes } };
}
