import { FACES, ROLLS, type Roll } from "../../games/dice/rules";
import { isImplausible } from "../engine/statistics";
import { failed, PASSED, undecided, type Verdict } from "../engine/verdict";

/** The fewest runs that can pass. */
export const FIRST_LOOK = 1000;
/** The most runs that are made, and the fewest that can fail a slight bias. */
export const SAMPLE_SIZE = 3600;
const SUSPICION = 0.01;
const FALSE_ALARM = 1e-6;

const HOW_TO_ROLL = {
  Java: `nextInt(${FACES}) + 1`,
  JavaScript: `Math.floor(Math.random() * ${FACES}) + 1`,
};

interface Count {
  readonly name: string;
  readonly chance: number;
  /** The die that is counted, unless it is the pair. */
  readonly die?: number;
  happened(roll: Roll): boolean;
}

const faces = Array.from({ length: FACES }, (_, index) => index + 1);

/** Each face of each die is counted, and each pair. A bad die shows sooner in the faces. */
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
  ...ROLLS.map(
    ([a, b]): Count => ({
      name: `the roll is ${a} and ${b}`,
      chance: 1 / ROLLS.length,
      happened: (roll) => roll[0] === a && roll[1] === b,
    }),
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

/** Whether the rolls look fair enough to stop early. That can only pass a program, never fail one. */
export function looksFair(rolls: readonly Roll[]): boolean {
  return rolls.length >= FIRST_LOOK && oddCounts(rolls, SUSPICION).length === 0;
}

/** Judges one roll from each of many fresh runs. docs/checks.md derives the bound. */
export function judgeFairness(
  rolls: readonly Roll[],
  readsClock: boolean,
  language: keyof typeof HOW_TO_ROLL,
): Verdict {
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
  // With `new Random(System.nanoTime())` for each die, two seeds that are close tie the dice
  // together. The pairs are then uneven, but the faces are not, and most sums still come up.
  const sums = new Set(rolls.map(([a, b]) => a + b)).size;
  const mayBeCloseSeeds = readsClock && first.die === undefined && sums > FACES;
  // `new Random(System.currentTimeMillis() / 1000)` gives one roll for many quick runs in a row.
  const mayBeSlowSeed = changes < runs / 10;
  if ((mayBeCloseSeeds || mayBeSlowSeed) && !allDoubles && new Set(rolls.map(String)).size > 2) {
    return undecided(
      "The dice look uneven, but a seed from the clock can cause that in quick runs. Read how they are rolled.",
    );
  }

  let message = `Give each face from 1 to ${FACES} the same chance: roll each die with its own ${HOW_TO_ROLL[language]}.`;
  if (allDoubles) {
    message = "Both dice always show the same face; draw a new random number for each.";
  }
  if (changes === 0) {
    // `(int) Math.random() * 6 + 1` rounds before it multiplies, and always gives a 1.
    const causes =
      `${rolls[0]}` === "1,1" ? "rounding before multiplying, or a fixed seed" : "a fixed seed";
    message = `Every run rolls ${rolls[0]?.join(" and ")}. The usual cause is ${causes}. Roll each die with ${HOW_TO_ROLL[language]}.`;
  }
  return failed(
    { input: `${runs} runs` },
    message,
    `${first.name} in about ${Math.round(runs * first.chance)} of ${runs} runs`,
    `${first.name} in ${first.hits} of ${runs} runs`,
  );
}
