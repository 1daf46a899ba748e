import { do_not_optimize, measure } from "mitata";

/** Median nanoseconds for one operation, where each call of `batch` does `count` of them. */
export async function nanoseconds(count, batch) {
  const { p50 } = await measure(() => do_not_optimize(batch(count)));
  return p50 / count;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function row(label, value, unit, target = "") {
  console.log(
    `${label.padEnd(58)}${value.toFixed(2).padStart(10)} ${unit.padEnd(3)} ${target}`.trimEnd(),
  );
}
