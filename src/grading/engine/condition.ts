import { groupBy } from "../group";

/**
 * What is true of one run, in words that can follow "only when". A key with `%` has a value in that
 * place, as in `{ "the sum is %": 12 }`. Any other holds or not, as in `{ "the wager has cents": true }`.
 */
export type Facts = Readonly<Record<string, boolean | number | string | undefined>>;

interface Case {
  readonly facts: Facts;
  readonly hasFailed: boolean;
}

interface Condition {
  readonly text: string;
  /** The cases that meet it, which include all that fail. */
  readonly meeting: readonly Case[];
}

/** A longer list of values explains nothing. */
const MAX_VALUES = 4;
/** A fact that has nothing to do with a fault is named at most this often. */
const RISK = 0.005;

/** A fact divides the runs if at least this share of those that meet it fail. */
const MOSTLY = 0.7;

/** The fact that divides the failing runs from the others, or the two that do so together. */
export function conditionOf(cases: readonly Case[]): string | undefined {
  const failing = cases.filter(({ hasFailed }) => hasFailed);
  const divides = (condition?: Condition): boolean =>
    condition !== undefined && failing.length >= MOSTLY * condition.meeting.length;
  /** Of equally narrow ones, the first that the game lists. */
  const narrowestIn = (some: readonly Case[]): Condition | undefined =>
    Object.keys(failing[0]?.facts ?? {})
      .flatMap((fact) => conditionOn(fact, some, failing) ?? [])
      .sort((a, b) => a.meeting.length - b.meeting.length)[0];

  const first = narrowestIn(cases);
  if (first === undefined || divides(first)) return first?.text;
  const second = narrowestIn(first.meeting);
  return divides(second) ? `${first.text} and ${second?.text}` : undefined;
}

/** The values of one fact that the failing runs have, if luck cannot explain that no other fails. */
function conditionOn(
  fact: string,
  cases: readonly Case[],
  failing: readonly Case[],
): Condition | undefined {
  const byValue = groupBy(cases, ({ facts }) => facts[fact]);
  const values = [...new Set(failing.map(({ facts }) => facts[fact]))];
  if (values.includes(false) || values.includes(undefined)) return undefined;
  const meeting = values.flatMap((value) => byValue.get(value) ?? []);

  // The chance that so many failures, spread at random, all fall on some such values.
  const choices = fact.includes("%") ? logChoose(byValue.size, values.length) : 0;
  const luck =
    choices + logChoose(meeting.length, failing.length) - logChoose(cases.length, failing.length);
  if (luck > Math.log(RISK)) return undefined;

  const [other, ...more] = [...byValue.keys()].filter((value) => !values.includes(value));
  const isAllButOne = other !== undefined && more.length === 0 && values.length > 1;
  if (values.length > MAX_VALUES && !isAllButOne) return undefined;
  const sorted = values.map(String).sort((a, b) => Number(a) - Number(b));
  const listed = isAllButOne ? `not ${other}` : sorted.join(", ").replace(/, (?!.*, )/, " or ");
  return { text: fact.replace("%", listed), meeting };
}

/** The logarithm of the number of ways to choose `k` of `n`. */
function logChoose(n: number, k: number): number {
  let sum = 0;
  for (let index = 0; index < k; index++) sum += Math.log((n - index) / (index + 1));
  return sum;
}
