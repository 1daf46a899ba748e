import { it } from "vitest";
import { gradeSubject, readSettings } from "../../src/grading/grade";
import { moleSubject, wheelSubject } from "../../src/grading/javascript/subjects";
import { JavaRandom } from "../../src/index";
import { shuffle } from "../../src/random/shuffle";
import { withEdits } from "./edits";
import { MODELS } from "./models";
import { expectReport } from "./reports";

/** Loads an edited model. Its `stop("timeout")` stands for an ending that only a JVM can have. */
export function load(game, edits) {
  const random = new JavaRandom(7);
  let [output, words] = ["", []];
  const world = {
    made: [],
    println: (text) => {
      output += `${text}\n`;
    },
    nextInt: (bound) => random.nextInt(bound),
    shuffle: (items) => shuffle(items, world.nextInt),
    stop: (ending) => {
      throw Object.assign(new Error(ending), { ending });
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
    made: world.made,
    restart() {
      [world.made.length, words] = [0, []];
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
  let [run, last] = [];
  const step = (line) => {
    try {
      last = { ending: run.next(line).done ? "returned" : "waiting", detail: "" };
    } catch (error) {
      last = { ending: error.ending ?? "threw", detail: `${error}` };
    }
    return { ...last, output: program.printed(), ...read() };
  };
  return {
    language: "JavaScript",
    hasTimeToSpare: () => true,
    async main() {
      if (!program.main) return { ending: "missing", detail: "", output: "", calls: [] };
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
  const { prototype } = program.WhackAMole;
  const originals = Object.getOwnPropertyDescriptors(prototype);
  const calls = [];
  let inMain = false;
  const read = () => ({ state: structuredClone(program.made), calls: calls.splice(0) });
  const waiting = (returned) => ({
    ending: "waiting",
    detail: "",
    output: "",
    returned,
    ...read(),
  });
  const main = withMain(program, read);
  return {
    ...methods,
    ...main,
    parts: { core: true, driver: true },
    create(...args) {
      inMain = false;
      return methods.create(...args);
    },
    main() {
      [inMain, calls.length] = [true, 0];
      return main.main();
    },
    async focus(index) {
      program.made.splice(0, Infinity, program.made[index]);
      return waiting();
    },
    async set(field, value, ...at) {
      if (!inMain) return methods.set(field, value, ...at);
      const [game] = program.made;
      (at.length > 0 ? game[field][at[0]] : game)[at[1] ?? field] = value;
      return waiting(true);
    },
    watch(watched, muted) {
      Object.defineProperties(prototype, originals);
      for (const name of [...watched, ...muted]) {
        prototype[name] = function (...args) {
          if (watched.includes(name)) calls.push({ name, args, isOwn: true });
          return muted.includes(name) ? undefined : originals[name].value.apply(this, args);
        };
      }
    },
  };
}

const SUBJECTS = {
  dice: (program) => ({
    ...withMain(program),
    parts: { core: true },
    prompts: true,
    readsClock: false,
  }),
  wheel: ({ create, play, printed }) => wheelSubject({ create, play, printed }),
  mole: moleWithMain,
};

/**
 * Returns a function that declares one test of a model with these edits. `spare` is how often the
 * Subject still says that it has time to spare.
 */
export function judgingOf(game) {
  return (name, edits, { rules, spare = Infinity, ...expected } = {}) =>
    it(name, async () => {
      let asked = 0;
      const subject = {
        ...SUBJECTS[game](load(game, edits)),
        hasTimeToSpare: () => asked++ < spare,
      };
      const settings = readSettings(
        game,
        { rules: { [game === "mole" ? game : "dice"]: rules } },
        name,
      );
      expectReport(await gradeSubject(game, subject, settings), expected);
    });
}
