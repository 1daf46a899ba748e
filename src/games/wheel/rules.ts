/** The three colors of a wheel. */
export type SliceColor = "black" | "red" | "blue";

/** How a wheel spins: as the original assignment says (`"handout"`), or as its starter code does. */
export type SpinRule = "handout" | "starter";

export const SPIN_RULES: readonly SpinRule[] = ["handout", "starter"];
export const SLICE_COUNT = 20;
export const SPINS_PER_GAME = 3;

/** In the order that `scramble` shuffles them. */
export const COLORS: readonly SliceColor[] = ["black", "red", "blue"];

export function colorAt(index: number): SliceColor {
  if (index % 5 === 0) return "black";
  return index % 2 === 1 ? "red" : "blue";
}

/** A spin draws a number below `bound`, and `step` turns it into the number of slices to move. */
export const SPINS: Readonly<Record<SpinRule, { bound: number; step(draw: number): number }>> = {
  // Of the 48 numbers, three give each step from 1 to 10, and two each step from 11 to 19.
  handout: { bound: 48, step: (draw) => (draw % 19) + 1 },
  starter: { bound: 50, step: (draw) => draw + 1 },
};

interface Prize {
  readonly color: SliceColor;
  readonly prizeAmount: number;
}

export function isDoubled(first: Prize, second: Prize, third: Prize): boolean {
  return first.color === second.color && second.color === third.color;
}

export function totalOf(first: Prize, second: Prize, third: Prize): number {
  const sum = first.prizeAmount + second.prizeAmount + third.prizeAmount;
  return isDoubled(first, second, third) ? sum * 2 : sum;
}

export function settle(spins: readonly [Prize, Prize, Prize]) {
  return { spins, doubled: isDoubled(...spins), total: totalOf(...spins) };
}

/** The preset prizes, by index. They agree with all that the original assignment shows. */
export const DEFAULT_PRIZES: readonly number[] = /* @__PURE__ */ Object.freeze([
  4000, 10, 200, 30, 400, 5000, 600, 50, 800, 90, 10000, 110, 1200, 130, 1400, 15000, 1600, 230,
  2400, 190,
]);

/** The original starter code's prizes: the index times 1000 (black), 100 (red) or 200 (blue). */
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

/** All that a game prints. */
export function gameLines(
  spins: readonly [Prize, Prize, Prize],
  total: number,
  doubled: boolean,
): string[] {
  return [
    totalLine(total),
    ...spins.map(({ color, prizeAmount }, index) => spinLine(index, sliceText(color, prizeAmount))),
    ...(doubled ? [bonusLine(spins[0].color)] : []),
  ];
}
