import { do_not_optimize, measure } from "mitata";

const ROUNDS = 15;

/**
 * Nanoseconds for one operation of each contender, given as `name: [count, batch]`, where a call of
 * `batch` does `count` operations. They take turns, and each keeps the median of its best turn, so
 * that a noisy machine treats them alike.
 */
export async function race(contenders) {
  const best = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, [count, batch]] of Object.entries(contenders)) {
      const options = { min_cpu_time: 1e8, min_samples: 3 };
      const { p50 } = await measure(() => do_not_optimize(batch(count)), options);
      best[name] = Math.min(best[name] ?? Infinity, p50 / count);
    }
  }
  return best;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function row(label, value, unit, target = "") {
  console.log(
    `${label.padEnd(58)}${value.toFixed(2).padStart(10)} ${unit.padEnd(3)} ${target}`.trimEnd(),
  );
}
