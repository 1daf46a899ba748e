/**
 * Whether `hits` in `trials` is too far from the share `chance` to be luck. If `chance` is true,
 * the answer is yes with probability at most `risk`: by Chernoff's bound, each of the two tails
 * holds at most exp(-trials × D), where D is the Kullback-Leibler divergence of the two shares.
 */
export function isImplausible(hits: number, trials: number, chance: number, risk: number): boolean {
  const term = (count: number, share: number): number =>
    count === 0 ? 0 : count * Math.log(count / (trials * share));
  return term(hits, chance) + term(trials - hits, 1 - chance) > Math.log(2 / risk);
}

/** A fault that shows in 1 case of 50 stays hidden in so many cases less than once in 10,000. */
export const RARE_FAULT_SAMPLE = 456;
