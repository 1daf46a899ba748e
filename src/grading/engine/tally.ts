import { conditionOf, type Facts } from "./condition";
import { withoutNumbers } from "./prompts";
import { isFailed, isPassed, saying, type Verdict, worst } from "./verdict";

// One verdict for many runs: it shows the simplest that fails, and says when or how often they do.

type Verdicts = readonly (Verdict | undefined)[];

export const about = <V extends Verdict | undefined>(facts: Facts, verdict: V): V =>
  verdict && { ...verdict, facts };

/** The worst verdict. `runs` is the word for what was judged, if their count is worth telling. */
export function tally(verdicts: Verdicts, runs?: string): Verdict | undefined {
  const first = worst(verdicts);
  return isFailed(first) ? sayingWhen(simplestLike(first, verdicts), verdicts, runs) : first;
}

/** A failure that says what the failing ones among these verdicts share, or else how many they are. */
export function sayingWhen(failure: Verdict, verdicts: Verdicts, runs?: string): Verdict {
  const judged = verdicts.filter((each): each is Verdict => isFailed(each) || isPassed(each));
  const condition = conditionOf(
    judged
      .filter((each) => each.facts || isFailed(each))
      .map((each) => ({ facts: each.facts ?? {}, hasFailed: isFailed(each) })),
  );
  if (condition) return saying(failure, `It goes wrong only when ${condition}.`);
  const { length } = judged.filter(isFailed);
  const isSometimes = runs !== undefined && length < judged.length;
  return isSometimes
    ? saying(failure, `It went wrong in ${length} of ${judged.length} ${runs}.`)
    : failure;
}

/** Of the failures that say the same as the first, the one with the shortest run. */
function simplestLike(first: Verdict, verdicts: Verdicts): Verdict {
  const kindOf = ({ message, causes }: Verdict): string => `${withoutNumbers(message)} ${causes}`;
  const lengthOf = ({ evidence }: Verdict): number => evidence?.transcript?.split("\n").length ?? 0;
  return verdicts
    .filter(isFailed)
    .filter((each) => kindOf(each) === kindOf(first))
    .reduce((best, each) => (lengthOf(each) < lengthOf(best) ? each : best));
}
