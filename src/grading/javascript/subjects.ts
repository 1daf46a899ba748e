import { isObject, refuse } from "../../validate";
import type { DiceSubject } from "../dice/subject";
import type { Step } from "../engine/subject";
import type { Member, MoleSubject } from "../mole/subject";
import type { WheelSubject } from "../wheel/subject";
import { membersOf, moleState, setField, type Watch, withWatched } from "./mole-object";
import type { Instance } from "./objects";
import { Runner } from "./runner";
import type { DiceSolution, MoleSolution, WheelSolution } from "./solution";
import { arrange, ignoresPrizes, wheelState, withLandings } from "./wheel-object";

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

export function wheelSubject(solution: WheelSolution): WheelSubject {
  const runner = new Runner(solution.printed?.bind(solution));
  let wheel: Instance = {};
  runner.state = () => wheelState(wheel);

  return {
    language: "JavaScript",
    parts: solution.play ? { core: true, driver: true } : { core: true },
    async create(prizes) {
      const make = () => (prizes ? solution.create([...prizes]) : solution.create());
      const step = await create(runner, make, (made) => {
        wheel = made;
      });
      // An adapter that declares no parameter, and whose wheel has other prizes, cannot take them.
      const ignores = prizes && solution.create.length === 0 && ignoresPrizes(step.state, prizes);
      return ignores ? runner.missing("a way to pass prizes") : step;
    },
    call: (method, ...args) => runner.call(wheel, method, args),
    arrange: (order) => runner.run(() => arrange(wheel, order)),
    play: (landings) =>
      runner.run(() =>
        solution.play?.(withLandings(wheel, landings, (call) => runner.calls.push(call))),
      ),
  };
}

export function moleSubject(solution: MoleSolution): MoleSubject {
  const runner = new Runner(solution.printed?.bind(solution));
  let game: Instance = {};
  let members: readonly Member[] = [];
  let watch: Watch = [[], []];
  runner.state = () => [moleState(game, members)];
  const make = (...args: number[]): Promise<Step> =>
    create(
      runner,
      () => solution.create(args[0] as number, args[1] as number),
      (made) => {
        game = withWatched(made, watch, (call) => runner.calls.push({ ...call, isOwn: true }));
      },
    );

  return {
    language: "JavaScript",
    parts: { core: true },
    async members() {
      if ((await make(50, 10)).ending !== "returned") return undefined;
      members = membersOf(game);
      return [...members, { kind: "constructor", name: "WhackAMole", shape: 2 }];
    },
    create: make,
    call: (method, ...args) => runner.call(game, method, args),
    set: (field, value, ...at) => runner.run(() => setField(game, field, value, at)),
    watch(...given) {
      watch = given;
    },
  };
}
