import { FACES } from "../../dice/rules";
import { isImplausible } from "../statistics";
import { failed, PASSED, undecided, type Verdict } from "../verdict";

type Roll = readonly [number, number];

/** The fewest runs that can pass. If they raise no suspicion, no more are made. */
export const FIRST_LOOK = 1000;
/** How many runs are made otherwise. */
export const SAMPLE_SIZE = 3600;
const SUSPICION = 0.01;
const FALSE_ALARM = 1e-6;

interface Count {
  readonly name: string;
  readonly chance: number;
  /** The die that is counted, unless it is the pair. */
  readonly die?: number;
  happened(roll: Roll): boolean;
}

const faces = Array.from({ length: FACES }, (_, index) => index + 1);

/** Single faces show a bad die sooner than pairs do, and more plainly. */
const COUNTS: readonly Count[] = [
  ...["first", "second"].flatMap((which, die) =>
    faces.map(
      (face): Count => ({
        name: `the ${which} die shows ${face}`,
        chance: 1 / FACES,
        die,
        happened: (roll) => roll[die] === face,
      }),
    ),
  ),
  ...faces.flatMap((a) =>
    faces.map(
      (b): Count => ({
        name: `the roll is ${a} and ${b}`,
        chance: 1 / FACES ** 2,
        happened: (roll) => roll[0] === a && roll[1] === b,
      }),
    ),
  ),
];

type Tally = Count & { readonly hits: number };

/** The counts that luck cannot explain: faces before pairs, and of each the furthest off first. */
function oddCounts(rolls: readonly Roll[], risk: number): Tally[] {
  const gap = ({ hits, chance }: Tally): number => Math.abs(hits - chance * rolls.length);
  return COUNTS.map((count) => ({ ...count, hits: rolls.filter(count.happened).length }))
    .filter(({ hits, chance }) => isImplausible(hits, rolls.length, chance, risk))
    .sort((a, b) => b.chance - a.chance || gap(b) - gap(a));
}

/** Whether a first look is enough. Stopping here can only pass a program, never fail one. */
export function looksFair(rolls: readonly Roll[]): boolean {
  return rolls.length >= FIRST_LOOK && oddCounts(rolls, SUSPICION).length === 0;
}

/** Judges one roll from each of many fresh runs. docs/checks.md derives the bound. */
export function judgeFairness(rolls: readonly Roll[], readsClock: boolean): Verdict {
  const runs = rolls.length;
  // Half the risk goes to a full sample; the sizes at which it may be cut short share the rest.
  const odd = oddCounts(
    rolls,
    FALSE_ALARM / 2 / (runs === SAMPLE_SIZE ? 1 : SAMPLE_SIZE) / COUNTS.length,
  );
  const [first] = odd;
  if (first === undefined) {
    return runs >= FIRST_LOOK
      ? PASSED
      : undecided(
          `Only ${runs} runs could be used, too few to judge the dice. Read how they are rolled.`,
        );
  }

  const changes = rolls.filter((roll, index) => `${roll}` !== `${rolls[index - 1] ?? roll}`).length;
  const allDoubles = rolls.every(([a, b]) => a === b);
  const bothDiceOdd = [0, 1].every((die) => odd.some((count) => count.die === die));
  // Close seeds can give close first draws, and a coarse clock gives the same seed for a while.
  const clockMayExplain = changes > 0 && !allDoubles && (!bothDiceOdd || changes < runs / 2);
  if (readsClock && clockMayExplain) {
    return undecided(
      "The dice look uneven, but a seed from the clock can cause that in quick runs. Read how they are rolled.",
    );
  }

  let message = `Give each face from 1 to ${FACES} the same chance: roll each die with its own nextInt(${FACES}) + 1.`;
  if (allDoubles) {
    message = "Both dice always show the same face; draw a new random number for each.";
  }
  if (changes === 0) {
    message = "Every run rolls the same dice; use random numbers, without a fixed seed.";
  }
  return failed(message, {
    input: `${runs} runs`,
    expected: `${first.name} about ${Math.round(runs * first.chance)} times`,
    actual: `${first.name} ${first.hits} times`,
  });
}
