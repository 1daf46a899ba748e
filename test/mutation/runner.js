// A test runner for Stryker that keeps the tests loaded, and the code optimized, between mutants.
// Stryker's runner for vitest loads both anew each time, and so needs many hours for the checks.
import { bundle, load } from "./suite.js";

const MAX_MUTANTS = 20_000;
/** A test is taken for endless after ten times its usual steps, and this many more. */
const SPARE_STEPS = 2e7;

/** Records which tests reach which mutants. */
async function dryRun(folders) {
  const hits = new Uint8Array(MAX_MUTANTS);
  const takeHits = () => {
    const ids = [...hits.keys()].filter((id) => hits[id]);
    hits.fill(0);
    return Object.fromEntries(ids.map((id) => [id, 1]));
  };
  const script = bundle(folders, (ids) => ids.replace(/\d+/g, "__hits[$&] = 1"));
  const loaded = load(script, { __active: new Uint8Array(MAX_MUTANTS), __hits: hits });
  const [tests, mutantCoverage] = [[], { static: takeHits(), perTest: {} }];
  for (const { id, run } of loaded) {
    const start = performance.now();
    await run();
    tests.push({ id, name: id, status: 0, timeSpentMs: performance.now() - start });
    mutantCoverage.perTest[id] = takeHits();
  }
  return { status: "complete", tests, mutantCoverage };
}

const gameIn = (path) => /\b(dice|wheel|mole)[/-]/.exec(path)?.[1];

/** A check of one game need not face the tests of another. */
function concerns(fileName, { id }) {
  const games = [gameIn(fileName.split("src/grading/")[1]), gameIn(id.split(" > ")[0])];
  return games.includes(undefined) || games[0] === games[1];
}

async function mutantRunner(folders) {
  const [active, steps] = [new Uint8Array(MAX_MUTANTS), Int32Array.of(SPARE_STEPS)];
  const stop = () => {
    throw new Error("Too many steps.");
  };
  const scope = { __active: active, __steps: steps, __stop: stop };
  const script = bundle(folders, () => "--__steps[0] < 0 && __stop()");
  const warm = new Map();
  for (const { id, run } of load(script, scope)) {
    const start = performance.now();
    steps[0] = 2 ** 30;
    await run();
    const limit = 10 * (2 ** 30 - steps[0]) + SPARE_STEPS;
    warm.set(id, { id, run, limit, ms: performance.now() - start, failures: 0 });
  }
  const attempt = ({ run, limit }) => {
    steps[0] = limit;
    return run();
  };
  // Neighboring mutants fall to the same tests, so quick ones that failed lately go first.
  const promise = ({ failures, ms }) => (failures + 0.03) / (ms + 3);

  return async ({ activeMutant: { id, fileName }, testFilter }) => {
    for (const test of warm.values()) test.failures *= 0.9;
    let current;
    [active[id], steps[0]] = [1, SPARE_STEPS];
    try {
      // Without a filter, the mutant runs on loading. The comment keeps its compiled code apart.
      const tests =
        testFilter?.map((each) => warm.get(each)) ??
        load(`${script}//`, scope)
          .filter((test) => warm.has(test.id) && concerns(fileName, test))
          .map((test) => ({ ...warm.get(test.id), ...test }));
      for (current of tests.sort((a, b) => promise(b) - promise(a))) await attempt(current);
      return { status: "survived", nrOfTests: tests.length };
    } catch (error) {
      const status = steps[0] < 0 ? "timeout" : "killed";
      active[id] = 0;
      if (current) {
        // A test that also fails without the mutant throws here, and Stryker starts afresh.
        await attempt(warm.get(current.id));
        warm.get(current.id).failures++;
      }
      return { status, killedBy: current ? [current.id] : [], failureMessage: `${error}` };
    } finally {
      active[id] = 0;
    }
  };
}

function warmRunner({ warm: { folders } }) {
  let mutantRun;
  return {
    capabilities: () => ({ reloadEnvironment: true }),
    dryRun: () => dryRun(folders),
    async mutantRun(options) {
      mutantRun ??= await mutantRunner(folders);
      return mutantRun(options);
    },
  };
}
warmRunner.inject = ["options"];

export const strykerPlugins = [{ kind: "TestRunner", name: "warm", factory: warmRunner }];
