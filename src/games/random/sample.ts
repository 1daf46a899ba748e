import { type Draw, nextInt } from "./rng";

/** Picks `count` different items. After each pick the pool's last item fills the gap. */
export function sample(pool: Uint32Array, count: number, generator: Draw): Uint32Array {
  let left = pool.length;
  return new Uint32Array(count).map(() => {
    const index = nextInt(generator, left--);
    const picked = pool[index] as number;
    pool[index] = pool[left] as number;
    return picked;
  });
}
