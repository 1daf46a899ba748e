// The random numbers and the time that a student's program gets. Both languages' runners go by this.

/**
 * The seed of a submission's first run. Each later run has the next number, from which it gets one
 * fair stream for its random numbers and one for its clock. Changing it changes every report's evidence.
 */
export const FIRST_SEED = 20_270_101;

/** How time passes, in milliseconds. */
export const CLOCK = {
  epoch: Date.UTC(2027, 0),
  /** Each run starts at a random moment within ten years of that, so that seeds from the clock differ. */
  startSpread: 10 * 365 * 86_400_000,
  /** Typing a line takes so little that no limit on the player runs out. */
  perLine: 100,
  /**
   * The first reading after a pause is late by up to this much, as a real pause may be. Else two dice
   * from `new Random(System.currentTimeMillis())`, with a sleep between them, would be tied together.
   */
  lateness: 256,
} as const;
