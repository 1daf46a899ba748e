import { readLines } from "../../grading/text/lines";
import { readWheelLine, showsSlice, sliceOf } from "../../grading/wheel/read";
import type { SeenSlice } from "../../grading/wheel/text-judges";
import { isObject } from "../../validate";
import { SLICE_COUNT } from "../../wheel/rules";
import type { Answer, Probe } from "../java/probe";

/** The slices of the wheel under test: from its fields if it keeps a list, else from its methods. */
export async function readSlices(
  probe: Probe,
  { run, objects: [wheel = {}] }: Answer,
): Promise<SeenSlice[] | undefined> {
  if (run.ending !== "returned") return undefined;
  if (Array.isArray(wheel.slices)) {
    return wheel.slices.map((each) => asSlice(each) ?? { color: "null", prizeAmount: 0 });
  }

  const got: SeenSlice[] = [];
  while (got.length < SLICE_COUNT) {
    const slice = asSlice((await probe.next("", "call", 0, "getSlice", got.length)).returned);
    if (slice === undefined) break;
    got.push(slice);
  }
  if (got.length === SLICE_COUNT) return got;

  const lists = Object.values(wheel)
    .filter(Array.isArray)
    .map((list) => list.map(asSlice));
  const held = lists.find(isWholeWheel);
  if (held) return held;

  const { returned } = await probe.next("", "call", 0, "toString");
  const listed = readLines(`${returned}`).map(readWheelLine).filter(showsSlice).map(sliceOf);
  return isWholeWheel(listed) ? listed : undefined;
}

function isWholeWheel(slices: (SeenSlice | undefined)[]): slices is SeenSlice[] {
  return slices.length === SLICE_COUNT && !slices.includes(undefined);
}

function asSlice(fields: unknown): SeenSlice | undefined {
  if (!isObject(fields)) return undefined;
  const values = [fields.color, fields.prizeAmount, ...Object.values(fields)];
  const color = values.find((value) => typeof value === "string");
  const prizeAmount = values.find((value) => typeof value === "number");
  return color === undefined || prizeAmount === undefined
    ? undefined
    : { color: color.toLowerCase(), prizeAmount };
}
