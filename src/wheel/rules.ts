import type { Draw } from "../random/rng";

/** The three colours of a wheel. */
export type SliceColor = "black" | "red" | "blue";

/** How a wheel spins: as the handout says, or as the course's Java starter code does. */
export type SpinRule = "handout" | "starter";

export const SLICE_COUNT = 20;
export const SPINS_PER_GAME = 3;

/** In the order that `scramble` shuffles them. */
export const COLORS: readonly SliceColor[] = ["black", "red", "blue"];

export function colorAt(index: number): SliceColor {
  if (index % 5 === 0) return "black";
  return index % 2 === 1 ? "red" : "blue";
}

/** How many slices a spin moves on. */
export const SPIN_STEPS: Readonly<Record<SpinRule, (draw: Draw) => number>> = {
  // The 48 lots go twice through the steps from 1 to 19, and a third time through 1 to 10.
  handout: (draw) => (draw(48) % 19) + 1,
  starter: (draw) => draw(50) + 1,
};

/** The preset prizes, by index. They agree with every line that the handout shows. */
export const DEFAULT_PRIZES: readonly number[] = /* @__PURE__ */ Object.freeze([
  4000, 10, 200, 30, 400, 5000, 600, 50, 800, 90, 10000, 110, 1200, 130, 1400, 15000, 1600, 230,
  2400, 190,
]);

/** The starter code's prizes: the index times 1000 (black), 100 (red) or 200 (blue). */
export const STARTER_PRIZES: readonly number[] = /* @__PURE__ */ Object.freeze([
  0, 100, 400, 300, 800, 5000, 1200, 700, 1600, 900, 10000, 1100, 2400, 1300, 2800, 15000, 3200,
  1700, 3600, 1900,
]);

export function sliceText(color: string, prizeAmount: number): string {
  return `Color: ${color}, Prize Amount: $${prizeAmount}`;
}

export function listingLine(index: number, slice: string): string {
  return `${index} - ${slice}`;
}

export function totalLine(total: number): string {
  return `Total prize money: $${total}`;
}

export function spinLine(index: number, slice: string): string {
  return `Spin ${index + 1} - ${slice}`;
}

export function bonusLine(color: SliceColor): string {
  return `Three ${color}s = double your money!`;
}
