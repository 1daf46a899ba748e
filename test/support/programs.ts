import { expect, it } from "vitest";
import { JavaRandom } from "../../src/games/index";
import { shuffle } from "../../src/games/random/shuffle";
import { joined } from "../../src/grading/engine/step";
import { gradeSubject, readSettings } from "../../src/grading/grade";
import { GameDriver } from "../../src/grading/javascript/driver";
import { moleSubject, wheelSubject } from "../../src/grading/javascript/subjects";
import { rubricNaming } from "./checks";
import { withEdits } from "./edits";
import { MODELS } from "./models";
import { expectReport } from "./reports";

/** Ends a model that would go on drawing for ever, as the time limit ends a Java program. */
const MAX_DRAWS = 1_000_000;

/**
 * Loads an edited model. Its `stop("timeout")` stands for an ending that only a JVM can have, and
 * its `slowDown()` for work that uses up the time for samples.
 */
export function load(game, edits) {
  const random = new JavaRandom(7);
  let output = "";
  let words = [];
  let draws = 0;
  let isSlow = false;
  const world = {
    onMade: () => {},
    made: (game) => world.onMade(game),
    slowDown: () => {
      isSlow = true;
    },
    println: (text) => {
      output += `${text}\n`;
    },
    nextInt: (bound) => (++draws > MAX_DRAWS ? world.stop("timeout") : random.nextInt(bound)),
    shuffle: (items) => shuffle(items, world.nextInt),
    stop: (ending) => {
      throw Object.assign(new Error(ending), { name: "Stop" });
    },
    *readInt() {
      while (words.length === 0) words = (yield).split(" ").filter(Boolean);
      if (!/^-?\d+$/.test(words[0])) throw new Error("not a number");
      return Number(words.shift());
    },
  };
  const { source } = withEdits({ source: MODELS[game] }, edits);
  return {
    ...new Function(...Object.keys(world), source)(...Object.values(world)),
    watchGames(listener) {
      world.onMade = listener;
    },
    isSlow: () => isSlow,
    restart() {
      words = [];
    },
    printed() {
      const taken = output;
      output = "";
      return taken;
    },
  };
}

/** The part of a Subject that runs a `main`. */
function withMain(program, read = () => ({ calls: [] })) {
  let run = null;
  let last = null;
  const step = (line) => {
    try {
      last = { ending: run.next(line).done ? "returned" : "waiting", detail: "" };
    } catch (error) {
      last = { ending: "threw", detail: `${error}` };
    }
    return { ...last, output: program.printed(), ...read() };
  };
  return {
    language: "JavaScript",

    async main() {
      program.restart();
      run = program.main();
      return step();
    },
    type: async (line) => step(line),
  };
}

function moleWithMain(program) {
  const methods = moleSubject({
    create: (...args) => new program.WhackAMole(...args),
    printed: program.printed,
  });
  /** Present while `main` runs. */
  let driver = null;
  const main = withMain(program, () => driver.take());
  const waiting = (returned) => ({
    ending: "waiting",
    detail: "",
    output: "",
    returned,
    ...driver.take(),
  });
  program.watchGames((game) => driver?.see(game));
  return {
    ...methods,
    ...main,
    parts: { core: true, driver: true },
    // As in Java, the constructor has as many parameters as it declares.
    members: async () =>
      (await methods.members())?.map((each) =>
        each.kind === "constructor" ? { ...each, shape: program.WhackAMole.length } : each,
      ),
    create(...args) {
      driver = null;
      return methods.create(...args);
    },
    main:
      program.main &&
      ((watch) => {
        driver = new GameDriver("mole", watch);
        return main.main();
      }),
    focus: async (index) => waiting(driver.focus(index)),
    set: async (field, value, ...at) =>
      driver ? waiting(driver.set(field, value, at)) : methods.set(field, value, ...at),
  };
}

function diceWithMain(program) {
  const subject = withMain(program);
  const rounds = async (wagers) => {
    const steps = [];
    for (const wager of wagers) {
      const opening = await subject.main();
      steps.push(
        opening.ending === "waiting"
          ? { ...joined(opening, await subject.type(wager)), typedAt: opening.output.length }
          : opening,
      );
      // As in the real processes, a series ends with a run that is long or does not simply end.
      if (steps.at(-1).ending !== "returned" || steps.at(-1).output.length > 10_000) break;
    }
    return steps;
  };
  return { ...subject, parts: { core: true }, rounds };
}

const SUBJECTS = {
  dice: diceWithMain,
  wheel: ({ create, play, printed }) => wheelSubject({ create, play, printed }),
  mole: moleWithMain,
};

/** Counts runs and hangs, and gives a method's `stop` the ending that it stands for. */
function metered(subject, spent) {
  const settle = (step) => {
    const stopped = /^Stop: (\S*)/.exec(step.detail)?.[1];
    if (stopped === "timeout") spent.hangs++;
    return stopped ? { ...step, ending: stopped, detail: "" } : step;
  };
  const counted = ["main", "rounds", "type", "create", "call", "play"]
    .filter((name) => subject[name])
    .map((name) => [
      name,
      async (...args) => {
        const answer = await subject[name](...args);
        if (["main", "rounds", "create"].includes(name)) spent.runs += [answer].flat().length;
        return Array.isArray(answer) ? answer.map(settle) : settle(answer);
      },
    ]);
  return { ...subject, ...Object.fromEntries(counted) };
}

/** No program, however faulty, may cost more fresh runs than this. */
const MAX_RUNS = { dice: 3700, wheel: 3700, mole: 1500 };
/** Each hang costs seconds of a real grading. */
const MAX_HANGS = 8;

/** Grades a model with these edits. `traits` changes the Subject. */
export async function judgeModel(game, edits, { rules, rubric, traits = {} } = {}) {
  const program = load(game, edits);
  const spent = { runs: 0, hangs: 0 };
  const subject = {
    ...metered(SUBJECTS[game](program), spent),
    isShortOfTime: program.isSlow,
    ...traits,
  };
  const options = { rubric, rules: { [game === "mole" ? game : "dice"]: rules } };
  const report = await gradeSubject(game, subject, readSettings(game, options, "test"));
  expect(spent.runs).toBeLessThanOrEqual(MAX_RUNS[game]);
  expect(spent.hangs).toBeLessThanOrEqual(MAX_HANGS);
  return report;
}

/**
 * Returns a function that declares one test of a model with these edits. A check that is off by
 * default is judged only by the tests that expect something of it, and by those that pass a `rubric`.
 */
export function judgingOf(game) {
  return (name, edits, { rules, rubric, traits, ...expected } = {}) =>
    it(name, async () => {
      const options = { rules, traits, rubric: rubric ?? rubricNaming(game, expected) };
      expectReport(await judgeModel(game, edits, options), expected);
    });
}

export const fails = (failed, ...says) => ({ failed, says });
