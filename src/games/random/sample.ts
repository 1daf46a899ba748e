import type { Draw } from "./rng";

/** Picks `count` different items. After each pick the pool's last item fills the gap. */
export function sample(pool: Uint32Array, count: number, draw: Draw): Uint32Array {
  let left = pool.length;
  return new Uint32Array(count).map(() => {
    const index = draw(left--);
    const picked = pool[index] as number;
    pool[index] = pool[left] as number;
    return picked;
  });
}
