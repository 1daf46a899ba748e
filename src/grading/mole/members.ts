import type { Subject } from "../engine/subject";
import { failed, forReview, PASSED, type Verdict } from "../engine/verdict";
import { editDistance } from "../text/distance";
import type { Member } from "./subject";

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

export const PRINTS = ["printGrid", "printGridToUser"] as const;
export const METHODS = ["place", "whack", ...PRINTS] as const;

export type Print = (typeof PRINTS)[number];
export type Method = (typeof METHODS)[number];

type Role = keyof typeof REQUIRED;

/** For each member of the handout, the student's member that stands for it, whatever its name. */
export type MemberMap = Partial<Record<Role, Member>>;

const ROLES = Object.keys(REQUIRED) as Role[];

/** Names such as `size`, `maxAttempts` or `isValid`. Alone, they make no member of the handout. */
const HELPER =
  /dim|size|max|^rows?$|^col|^[xy]$|^(?:get|is|set|init|check|play|start|run)|valid|bounds|tostring/i;
/** Names such as `showBoard`, but not `printMenu`. */
const PRINT_NAME =
  /^(?:print|show|display|draw|render|reveal|view)(?!.*(?:menu|intro|rule|instr|score|stat|welc))/i;

function hasShape(role: Role, member: Member): boolean {
  // JavaScript counts no parameter in `place(...cell)`, so there the right name is enough.
  const isLoose = member.kind === "method" && member.name === role && !member.declaration;
  return isLoose || member.shape === REQUIRED[role][1];
}

function couldBe(role: Role, member: Member): boolean {
  const { kind, name, shape } = member;
  // `printGrid` is never taken for a missing `printGridToUser`, nor any exact name for another.
  if (kind !== REQUIRED[role][0] || (name !== role && name in REQUIRED)) return false;
  if (kind === "constructor") return typeof shape === "number" && shape > 0;
  if (role === "moleGrid") return shape === "grid" || shape === "other grid";
  if (!hasShape(role, member)) return false;
  if (editDistance(role, name) === 1) return true;
  return role.startsWith("print") ? PRINT_NAME.test(name) : !HELPER.test(name);
}

/**
 * Finds each member by its shape and the nearest name, so that a misnamed one is still tested. A
 * method that was seen to act as one of the handout's is taken for it, whatever its name.
 */
export function findMembers(members: readonly Member[], seen = new Map<Member, Role>()): MemberMap {
  const matches = ROLES.flatMap((role) =>
    members
      .filter((member) => seen.get(member) === role || couldBe(role, member))
      .map((member) => {
        const slips = editDistance(role, member.name) / Math.max(role.length, member.name.length);
        const isSure = member.name === role || seen.get(member) === role;
        return { role, member, slips, isSure, fits: hasShape(role, member) && !member.isMistyped };
      }),
  );
  matches.sort(
    (a, b) =>
      Number(b.isSure) - Number(a.isSure) || a.slips - b.slips || Number(b.fits) - Number(a.fits),
  );
  const map: MemberMap = {};
  for (const { role, member } of matches) {
    if (!(role in map) && !Object.values(map).includes(member)) map[role] = member;
  }
  return map;
}

export function judgeMembers(
  members: readonly Member[],
  map: MemberMap,
  { language, declarationOf }: Subject,
): Verdict {
  const wrong = ROLES.filter(
    (role) => map[role]?.name !== role || !hasShape(role, map[role]) || map[role].isMistyped,
  );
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
  // JavaScript gets the declarations without their types, as in "place(x, y)".
  const wanted = (role: Role): string =>
    language === "Java"
      ? REQUIRED[role][2]
      : REQUIRED[role][2].replace(/(?:int|void|boolean|\S+\]) /g, "");
  const memberFor = (role: Role): Member | undefined =>
    map[role] ?? members.find(({ name }) => name === role);
  const found = (role: Role): string => {
    const member = memberFor(role);
    if (member === undefined) return `no ${role}`;
    return member.declaration ?? (member.name === role ? `${role}, of another type` : member.name);
  };
  const called = declarationOf?.(memberFor(wrong[0] as Role)?.name ?? "");
  return failed(
    { input: "the members of the class", called },
    `Declare ${wrong.join(", ")} with exactly the handout's name and type.`,
    wrong.map(wanted).join("\n"),
    wrong.map(found).join("\n"),
  );
}
