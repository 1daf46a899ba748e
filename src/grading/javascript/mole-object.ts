import type { Call } from "../engine/step";
import type { Member, Watch } from "../mole/subject";
import { type Instance, keyOf, namesIn, plain, safely, withMethod } from "./objects";

function memberNames(game: Instance): string[] {
  const names = [...namesIn(game), ...Object.keys(game.constructor ?? {})].map((name) =>
    name.replace(/^#/, ""),
  );
  return [...new Set(names)].filter((name) => name !== "constructor");
}

/** A static field is read from the class, as Java does. */
const holderOf = (game: Instance, name: string): Instance =>
  keyOf(game, name) in game ? game : (game.constructor as unknown as Instance);

const valueIn = (game: Instance, name: string): unknown =>
  safely(() => holderOf(game, name)[keyOf(game, name)]);

/** A game's fields and methods. A `#private` field that has no accessors shows only in the source. */
export function membersOf(game: Instance): Member[] {
  const names = memberNames(game);
  const source = safely(() => `${game.constructor}`) ?? "";
  const hidden = new Set(source.match(/(?<=this\.#)\w+/g)?.filter((name) => !names.includes(name)));
  return [
    ...names.map((name): Member => {
      const value = valueIn(game, name);
      if (typeof value !== "function") {
        const isStatic = holderOf(game, name) !== game;
        return { kind: "field", name, shape: shapeOfField(value), isStatic };
      }
      // The length leaves out optional parameters, so only "place()" is sure to take none.
      const takesNone = `${value}`.startsWith(`${name}()`) && !`${value}`.includes("arguments");
      return {
        kind: "method",
        name,
        shape: value.length,
        ...(takesNone && { declaration: `${name}()` }),
      };
    }),
    ...[...hidden].map((name): Member => ({ kind: "field", name, shape: "hidden" })),
  ];
}

function shapeOfField(value: unknown): Member["shape"] {
  if (typeof value === "number") return "number";
  const row: unknown = Array.isArray(value) && value[0];
  // `moleGrid = []` is of the right type. That it stays empty is the constructor's fault.
  if (Array.isArray(value) && row === undefined) return "grid";
  if (typeof row !== "string" && !Array.isArray(row)) return "other";
  return typeof (row[0] ?? "") === "string" ? "grid" : "other grid";
}

/** The values of those fields that are counters or grids. */
export function moleState(game: Instance): unknown {
  const fields = memberNames(game).map((name) => [name, valueIn(game, name)] as const);
  return Object.fromEntries(
    fields
      .filter(([, value]) => shapeOfField(value) !== "other")
      .map(([name, value]) => [name, safely(() => plain(value))]),
  );
}

/** Sets a counter, or the cell `[x, y]` of a grid, and says whether it could. */
export function setField(
  game: Instance,
  field: string,
  value: unknown,
  [x, y]: readonly number[],
): boolean {
  const name = keyOf(game, field);
  const holder = holderOf(game, field);
  const owner = (): Instance =>
    (x === undefined ? holder : (holder[name] as Instance[])[x]) as Instance;
  const key = y ?? name;
  // `get moleGrid() { return structuredClone(grid); }` hands out a copy, so the value is read back.
  return safely(() => Reflect.set(owner(), key, value) && owner()[key] === value) ?? false;
}

/** The game, made to report the calls of some methods. Muted methods do nothing. */
export function withWatched(
  target: Instance,
  { reported, muted }: Watch,
  report: (call: Omit<Call, "isOwn">) => void,
): Instance {
  return reported.reduce((object, name) => {
    const method = target[name];
    if (typeof method !== "function" || "isWatched" in method) return object;
    const watcher = (...args: unknown[]): unknown => {
      report({ name, args: args.map((arg) => safely(() => Number(arg)) ?? Number.NaN) });
      return muted.includes(name) ? undefined : method.apply(target, args);
    };
    return withMethod(object, name, Object.assign(watcher, { isWatched: true }));
  }, target);
}
