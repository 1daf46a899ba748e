import { callOn, freshWheel, isUsable, type WheelContext } from "./scenarios";
import { label, labelAt, slicesIn, type WheelTurn } from "./slices";

/** Another field fits this many spins by chance less than once in 10^7 gradings. */
const SPINS = 6;

/**
 * The fields that hold the wheel's position, whatever they are called. A scripted spin must set
 * them, for a `play` that calls `wheel.spinWheel();` and then `wheel.getSlice(wheel.getPosition())`.
 */
export async function positionFields(context: WheelContext): Promise<string[]> {
  const wheel = await freshWheel(context);
  const spins: WheelTurn[] = [];
  while (spins.length < SPINS && isUsable(wheel)) spins.push(await callOn(wheel, "spinWheel"));
  const whole = spins.filter(({ ending }) => ending === "returned");
  const changes = (field: string): boolean =>
    new Set(whole.map(({ spin }) => JSON.stringify(spin?.fields[field]))).size > 1;
  return Object.keys(whole[0]?.spin?.fields ?? {}).filter(
    (field) => changes(field) && whole.every((call) => fits(field, call)),
  );
}

/** Whether a field holds the slice that a spin returned, if it returned one, or that slice's index. */
function fits(field: string, { spin, after = [] }: WheelTurn): boolean {
  const [returned] = (spin?.slice ? slicesIn([spin.slice]) : undefined) ?? [];
  const value = spin?.fields[field];
  const held =
    typeof value === "number"
      ? labelAt(after, value % after.length)
      : labelAt(slicesIn([value]) ?? [], 0);
  return returned === undefined || held === label(returned);
}
