import { type Draw, nextInt } from "./rng";

/** Shuffles in place, with the same draws as Java's `Collections.shuffle`. */
export function shuffle<T>(items: T[], generator: Draw): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = nextInt(generator, last + 1);
    [items[last], items[other]] = [items[other] as T, items[last] as T];
  }
  return items;
}
