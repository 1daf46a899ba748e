import type { Step, Subject } from "../engine/subject";
import { failed, forReview, PASSED, type Verdict } from "../engine/verdict";
import { editDistance } from "../text/distance";
import type { Member, MoleContext, MoleSubject } from "./subject";

/** Each member of the handout: its kind, its shape, and its declaration in Java. */
const REQUIRED = {
  score: ["field", "number", "int score"],
  molesLeft: ["field", "number", "int molesLeft"],
  attemptsLeft: ["field", "number", "int attemptsLeft"],
  moleGrid: ["field", "grid", "char[][] moleGrid"],
  WhackAMole: ["constructor", 2, "WhackAMole(int numAttempts, int gridDimension)"],
  place: ["method", 2, "boolean place(int x, int y)"],
  whack: ["method", 2, "void whack(int x, int y)"],
  printGridToUser: ["method", 0, "void printGridToUser()"],
  printGrid: ["method", 0, "void printGrid()"],
} as const;

type Role = keyof typeof REQUIRED;

/** For each member of the handout, the student's member that stands for it, whatever its name. */
export type MemberMap = Partial<Record<Role, Member>>;

const ROLES = Object.keys(REQUIRED) as Role[];

/** Names of helpers, which are never taken for a misnamed member of the handout. */
const HELPER =
  /dim|size|max|^rows?$|^col|^[xy]$|^(?:get|is|set|init|check|play|start|run)|valid|bounds|tostring/i;
const PRINTS =
  /^(?:print|show|display|draw|render|reveal|view)(?!.*(?:menu|intro|rule|instr|score|stat|welc))/i;

function hasShape(role: Role, member: Member): boolean {
  // Where parameters are not declared, a method of the right name may take any number.
  const isLoose = member.kind === "method" && member.name === role && !member.declaration;
  return isLoose || member.shape === REQUIRED[role][1];
}

function canPlay(role: Role, member: Member): boolean {
  const { kind, name, shape } = member;
  if (kind !== REQUIRED[role][0]) return false;
  if (kind === "constructor") return shape === 2 || shape === 1;
  if (!hasShape(role, member) && !(role === "moleGrid" && shape === "other grid")) {
    return false;
  }
  return role.startsWith("print") ? PRINTS.test(name) : !HELPER.test(name);
}

/** Finds each member by its shape and the nearest name, so that a misnamed one is still tested. */
export function findMembers(members: readonly Member[]): MemberMap {
  const matches = ROLES.flatMap((role) =>
    members
      .filter((member) => canPlay(role, member))
      // A member with one role's exact name is never taken for another.
      .filter(({ name }) => name === role || !(name in REQUIRED))
      .map((member) => {
        const slips = editDistance(role, member.name) / Math.max(role.length, member.name.length);
        return { role, member, distance: slips + (hasShape(role, member) ? 0 : 0.01) };
      }),
  );
  const map: MemberMap = {};
  for (const { role, member } of matches.sort((a, b) => a.distance - b.distance)) {
    if (!(role in map) && !Object.values(map).includes(member)) map[role] = member;
  }
  return map;
}

export function judgeMembers(members: readonly Member[], { language }: Subject): Verdict {
  const map = findMembers(members);
  const wrong = ROLES.filter((role) => map[role]?.name !== role || !hasShape(role, map[role]));
  if (wrong.length === 0) return PASSED;
  const hidden = wrong.filter((role) =>
    members.some(({ name, shape }) => name === role && shape === "hidden"),
  );
  if (hidden.length > 0) {
    const message =
      "#private fields cannot be read from here. Add a getter for each, or grade the file with course-games grade.";
    return forReview(
      failed(
        { input: "the members of the class" },
        message,
        hidden.join(", "),
        `#${hidden.join(", #")}`,
      ),
    );
  }
  const wanted = (role: Role): string =>
    language === "Java"
      ? REQUIRED[role][2]
      : REQUIRED[role][2].replace(/(?:int|void|boolean|\S+\]) /g, "");
  const found = (role: Role): string => {
    const member = map[role] ?? members.find(({ name }) => name === role);
    if (member === undefined) return `no ${role}`;
    return member.declaration ?? (member.name === role ? `${role}, of another type` : member.name);
  };
  return failed(
    { input: "the members of the class" },
    `Declare ${wrong.join(", ")} with exactly the handout's name and type.`,
    wrong.map(wanted).join("\n"),
    wrong.map(found).join("\n"),
  );
}

export type Method = "place" | "whack" | "printGrid" | "printGridToUser";

export const declaredMembers = ({ subject }: MoleContext): ReturnType<MoleSubject["members"]> =>
  subject.members();

export async function memberMap({ once, subject }: MoleContext): Promise<MemberMap> {
  const map = findMembers((await once(declaredMembers)) ?? []);
  const { moleGrid, WhackAMole, place, whack } = map;
  if (moleGrid?.shape !== "other grid") return map;

  // What the cells' values stand for shows in what a new game, place and whack leave there.
  const codes = new Map<string, string>();
  const learn = (symbol: string, { state }: Step): void => {
    const grid = (state as Record<string, unknown>[] | undefined)?.[0]?.[moleGrid.name];
    for (const cell of Array.isArray(grid) ? grid.flat() : []) {
      if (!codes.has(JSON.stringify(cell))) codes.set(JSON.stringify(cell), symbol);
    }
  };
  learn("*", await subject.create(...(WhackAMole?.shape === 1 ? [5] : [9, 5])));
  if (place) learn("M", await subject.call(place.name, 2, 2));
  if (whack) learn("W", await subject.call(whack.name, 2, 2));
  return { ...map, moleGrid: { ...moleGrid, codes } };
}
