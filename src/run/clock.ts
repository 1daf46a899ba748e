/** How time passes for a student's program, in milliseconds. Both languages' runners go by this. */
export const CLOCK = {
  /** Each run starts at a random moment within ten years, so that seeds from the clock differ. */
  startSpread: 10 * 365 * 86_400_000,
  /** Typing a line takes so little that no limit on the player runs out. */
  perLine: 100,
  /**
   * The first reading after a pause is late by up to this much, as a real pause may be. Else two dice
   * from `new Random(System.currentTimeMillis())`, with a sleep between them, would be tied together.
   */
  lateness: 256,
} as const;
