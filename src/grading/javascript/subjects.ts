import { isObject, refuse } from "../../validate";
import { SLICE_COUNT } from "../../wheel/rules";
import type { DiceSubject } from "../dice/subject";
import type { Step } from "../engine/subject";
import type { Member, MoleSubject } from "../mole/subject";
import type { WheelSubject } from "../wheel/subject";
import { Runner, safely, withMethod } from "./runner";
import type { DiceSolution, MoleSolution, WheelSolution } from "./solution";

type Instance = Record<string, unknown>;

export function diceSubject(solution: DiceSolution): DiceSubject {
  const runner = new Runner(solution.printed?.bind(solution));
  return {
    language: "JavaScript",
    parts: { core: true },
    rounds: async ([wager]) => [await runner.run(() => solution.play(Number(wager)))],
  };
}

/** Runs an adapter's `create`. Making no object at all is the adapter's mistake, not a student's. */
async function create(
  runner: Runner,
  make: () => unknown,
  keep: (made: Instance) => void,
): Promise<Step> {
  let made: unknown;
  keep({});
  const step = await runner.run(async () => {
    made = await make();
    if (isObject(made)) keep(made);
  });
  if (step.ending === "returned" && !isObject(made)) {
    refuse("The result of create()", "an object", made);
  }
  return step;
}

const read = (object: Instance, getter: string, field: string): unknown =>
  typeof object[getter] === "function" ? object[getter]() : object[field];

export function wheelSubject(solution: WheelSolution): WheelSubject {
  const runner = new Runner(solution.printed?.bind(solution));
  let wheel: Instance = {};
  const slices = (): unknown[] | undefined => {
    if (Array.isArray(wheel.slices)) return wheel.slices;
    if (typeof wheel.getSlice !== "function") return undefined;
    const getSlice = wheel.getSlice.bind(wheel);
    return Array.from({ length: SLICE_COUNT }, (_, index) => safely(() => getSlice(index))).filter(
      isObject,
    );
  };
  const fieldsOf = (slice: unknown) =>
    isObject(slice) && {
      color: read(slice, "getColor", "color"),
      prizeAmount: read(slice, "getPrizeAmount", "prizeAmount"),
    };
  runner.state = () => Array.from(slices() as unknown[], fieldsOf);

  return {
    language: "JavaScript",
    parts: solution.play ? { core: true, driver: true } : { core: true },
    async create(prizes) {
      const make = () => (prizes ? solution.create([...prizes]) : solution.create());
      const step = await create(runner, make, (made) => {
        wheel = made;
      });
      // An adapter that declares no parameter, and whose wheel has other prizes, cannot take them.
      const held = Array.isArray(step.state)
        ? step.state.map((slice) => slice.prizeAmount)
        : prizes;
      const ignores = prizes && solution.create.length === 0 && `${held}` !== `${prizes}`;
      return ignores ? runner.missing("a way to pass prizes") : step;
    },
    call: (method, ...args) => runner.call(wheel, method, args),
    arrange: (order) =>
      runner.run(() => {
        const old = [...(slices() ?? [])];
        safely(() =>
          Object.assign(
            wheel.slices as object,
            order.map((index) => old[index]),
          ),
        );
      }),
    play(landings) {
      const [spin, held] = [wheel.spinWheel, safely(slices)];
      const scripted = (...args: number[]): unknown => {
        const spins = runner.calls.filter((call) => call.args.length === 0).length;
        const index = held && args.length === 0 ? landings[spins % landings.length] : undefined;
        runner.calls.push({ name: "spinWheel", args, isOwn: true, landed: index });
        if (index === undefined) return Reflect.apply(spin as () => unknown, wheel, args);
        // For a play that reads the position instead of the returned slice.
        for (const field of ["currentPos", "position"]) {
          if (field in wheel) Reflect.set(wheel, field, index);
        }
        return held?.[index];
      };
      return runner.run(() => solution.play?.(withMethod(wheel, "spinWheel", scripted)));
    },
  };
}

export function moleSubject(solution: MoleSolution): MoleSubject {
  const runner = new Runner(solution.printed?.bind(solution));
  let game: Instance = {};
  let fields: readonly string[] = [];
  let watched: readonly string[] = [];
  let muted: readonly string[] = [];
  const copy = (value: unknown): unknown =>
    Array.isArray(value)
      ? Array.from(value, (row) => (Array.isArray(row) ? [...row] : row))
      : value;
  runner.state = () => [
    Object.fromEntries(fields.map((name) => [name, safely(() => copy(game[name]))])),
  ];
  const make = (...args: number[]): Promise<Step> =>
    create(
      runner,
      () => solution.create(args[0] as number, args[1] as number),
      (made) => {
        game = [...watched, ...muted].reduce((object, name) => {
          const method = made[name] as (...args: number[]) => unknown;
          return withMethod(object, name, (...args: number[]) => {
            runner.calls.push({ name, args, isOwn: true });
            return muted.includes(name) ? undefined : method.apply(game, args);
          });
        }, made);
      },
    );

  return {
    language: "JavaScript",
    parts: { core: true },
    async members() {
      if ((await make(50, 10)).ending !== "returned") return undefined;
      const found = membersOf(game);
      fields = found
        .filter(({ kind, shape }) => kind === "field" && shape !== "other")
        .map(({ name }) => name);
      return [...found, { kind: "constructor", name: "WhackAMole", shape: 2 }];
    },
    create: make,
    call: (method, ...args) => runner.call(game, method, args),
    set: (field, value, ...[x, y]) =>
      runner.run(() => {
        const owner = () => (x === undefined ? game : (game[field] as Instance[])[x]) as Instance;
        const key = y ?? field;
        // A getter may hand out a copy, so the value is read back.
        return safely(() => Reflect.set(owner(), key, value) && owner()[key] === value) ?? false;
      }),
    watch(methods, silenced) {
      [watched, muted] = [methods, silenced];
    },
  };
}

/** Own and inherited names, but not those that every object has. */
function namesIn(object: object): string[] {
  const parent = Object.getPrototypeOf(object);
  const inherited = parent && Object.getPrototypeOf(parent) ? namesIn(parent) : [];
  return [...Object.getOwnPropertyNames(object), ...inherited];
}

function membersOf(game: Instance): Member[] {
  const names = new Set(namesIn(game));
  names.delete("constructor");
  return [...names].map((name): Member => {
    const value = safely(() => game[name]);
    return typeof value === "function"
      ? { kind: "method", name, shape: value.length }
      : { kind: "field", name, shape: shapeOf(value) };
  });
}

function shapeOf(value: unknown): Member["shape"] {
  if (typeof value === "number") return "number";
  const row: unknown = Array.isArray(value) && value[0];
  if (typeof row !== "string" && !Array.isArray(row)) return "other";
  return typeof (row[0] ?? "") === "string" ? "grid" : "other grid";
}
