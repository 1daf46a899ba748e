import { isObject } from "../../games/validate";
import { SLICE_COUNT } from "../../games/wheel/rules";
import type { Call, Step } from "../engine/step";
import { slicesIn } from "../wheel/slices";
import { type Instance, keyOf, namesIn, plain, safely, withMethod } from "./objects";

/** A wheel's slices: its `slices`, what `getSlice` gives, or any field that holds twenty objects. */
export function slicesOf(wheel: Instance): unknown[] | undefined {
  const { [keyOf(wheel, "slices")]: slices, getSlice } = wheel;
  if (Array.isArray(slices)) return slices;
  if (typeof getSlice !== "function") return listsIn(wheel)[0];
  return Array.from({ length: SLICE_COUNT }, (_, index) =>
    safely(() => getSlice.call(wheel, index)),
  ).filter(isObject);
}

const listsIn = (wheel: Instance): unknown[][] =>
  namesIn(wheel)
    .map((name) => safely(() => wheel[name]))
    .filter(Array.isArray)
    .filter((list) => list.length === SLICE_COUNT && isObject(list[0]));

/** Each slice's color and prize, from its getters or from its fields, whatever they are called. */
export function slicesState(slices: readonly unknown[] | undefined): unknown {
  const read = (slice: Instance, getter: string, field: string): unknown =>
    typeof slice[getter] === "function" ? slice[getter]() : slice[keyOf(slice, field)];
  return (
    slices &&
    Array.from(slices, (slice) => {
      if (!isObject(slice)) return null;
      const color = read(slice, "getColor", "color");
      const prizeAmount = read(slice, "getPrizeAmount", "prizeAmount");
      return plain({ ...slice, color, prizeAmount });
    })
  );
}

export function spinState(wheel: Instance, returned: unknown): Step["spin"] {
  const stateOf = (slice: unknown): unknown => (slicesState([slice]) as unknown[])[0];
  const slices = slicesOf(wheel) ?? [];
  const fields = namesIn(wheel).flatMap((name) => {
    const value = safely(() => wheel[name]);
    if (typeof value === "number") return [[name, value]];
    return slices.includes(value) ? [[name, stateOf(value)]] : [];
  });
  return { slice: stateOf(returned), fields: Object.fromEntries(fields) };
}

/** Puts the slices at these indexes in this order, in each field that holds them. */
export function arrange(wheel: Instance, order: readonly number[]): void {
  const old = [...(slicesOf(wheel) ?? [])];
  const arranged = order.map((index) => old[index]);
  for (const list of listsIn(wheel).filter(([first]) => first === old[0])) {
    safely(() => Object.assign(list, arranged));
  }
}

/** Each wheel's own method, for a second game on it. */
const realSpins = new WeakMap<Instance, unknown>();

/** The wheel, made to report each spin and to land on these indexes, if there are any. */
export function withLandings(
  wheel: Instance,
  landings: readonly number[],
  positions: readonly string[],
  report: (call: Call) => void,
): Instance {
  const spin = realSpins.get(wheel) ?? wheel.spinWheel;
  realSpins.set(wheel, spin);
  const slices = safely(() => slicesOf(wheel));
  let spins = 0;
  return withMethod(wheel, "spinWheel", (...args: number[]): unknown => {
    const index = slices && args.length === 0 ? landings[spins++ % landings.length] : undefined;
    report({ name: "spinWheel", args: args.map(Number), isOwn: true, landed: index });
    if (index === undefined) return Reflect.apply(spin as () => unknown, wheel, args);
    for (const key of positions) {
      Reflect.set(wheel, key, typeof wheel[key] === "number" ? index : slices?.[index]);
    }
    return slices?.[index];
  });
}

/** Whether a wheel that was given these prizes can be seen to hold others. */
export function holdsOtherPrizes(wheel: Instance, prizes: readonly number[]): boolean {
  const state = safely(() => slicesState(slicesOf(wheel)));
  const held = slicesIn(state)?.map((slice) => slice.prizeAmount);
  return state !== undefined && `${held}` !== `${prizes}`;
}
