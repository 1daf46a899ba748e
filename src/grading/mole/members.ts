import { editDistance } from "../text/distance";
import { failed, PASSED, type Verdict } from "../verdict";

/** A field, method or constructor of a student's class, as Java's reflection describes it. */
export interface Member {
  /** A constructor has its class's name. */
  readonly name: string;
  /** A field's type, such as `char[][]`, or a parameter list, such as `(int,int)`. */
  readonly shape: string;
  readonly kind: "field" | "method" | "constructor";
}

const COUNTER = /^(?:int|long|short|byte|double|float|Integer|Long)$/;
const TWO_INTS = /^\((?:int|Integer),(?:int|Integer)\)$/;

const REQUIRED = {
  score: { kind: "field", shape: COUNTER, as: "int score" },
  molesLeft: { kind: "field", shape: COUNTER, as: "int molesLeft" },
  attemptsLeft: { kind: "field", shape: COUNTER, as: "int attemptsLeft" },
  moleGrid: {
    kind: "field",
    shape: /^(?:char|Character|String)\[\]\[\]$/,
    as: "char[][] moleGrid",
  },
  WhackAMole: {
    kind: "constructor",
    shape: TWO_INTS,
    as: "WhackAMole(int numAttempts, int gridDimension)",
  },
  place: { kind: "method", shape: TWO_INTS, as: "boolean place(int x, int y)" },
  whack: { kind: "method", shape: TWO_INTS, as: "void whack(int x, int y)" },
  printGridToUser: { kind: "method", shape: /^\(\)$/, as: "void printGridToUser()" },
  printGrid: { kind: "method", shape: /^\(\)$/, as: "void printGrid()" },
} as const;

export type Role = keyof typeof REQUIRED;

/** The student's name for each member of the handout that the class has. */
export type Names = Partial<Record<Role, string>>;

const ROLES = Object.keys(REQUIRED) as Role[];

/** Helpers that have the right type, but are plainly something else. */
const HELPER =
  /dim|size|max|^rows?$|^col|^[xy]$|^(?:get|is|set|init|check|play|start|run)|valid|bounds|tostring/i;

/** Finds each member by its type and the nearest name, so that a misnamed one is still tested. */
export function findMembers(members: readonly Member[]): Names {
  const matches = ROLES.flatMap((role) =>
    members
      .filter(({ kind, shape }) => kind === REQUIRED[role].kind && REQUIRED[role].shape.test(shape))
      .filter(({ kind, name }) => kind === "constructor" || !HELPER.test(name))
      .map((member) => {
        const distance =
          editDistance(role, member.name) / Math.max(role.length, member.name.length);
        return { role, member, distance };
      }),
  );
  const names: Names = {};
  const taken = new Set<Member>();
  for (const { role, member } of matches.sort((a, b) => a.distance - b.distance)) {
    if (role in names || taken.has(member)) continue;
    names[role] = member.name;
    taken.add(member);
  }
  return names;
}

export function judgeMembers(names: Names): Verdict {
  const wrong = ROLES.filter((role) => names[role] !== role);
  if (wrong.length === 0) return PASSED;
  return failed(`Declare ${wrong.join(", ")} with exactly the handout's name and type.`, {
    input: "the members of the class",
    expected: wrong.map((role) => REQUIRED[role].as).join("\n"),
    actual: wrong.map((role) => (names[role] ? `named ${names[role]}` : `no ${role}`)).join("\n"),
  });
}
