// A Stryker checker that lets one mutant in SAMPLE through, for an estimate in a fraction of the time.
const every = Number(process.env.SAMPLE);
const verdictOn = ({ id }) =>
  id % every === 0 ? { status: "passed" } : { status: "compileError", reason: "not in the sample" };

export const strykerPlugins = [
  {
    kind: "Checker",
    name: "sample",
    factory: () => ({
      init() {},
      check: (mutants) =>
        Object.fromEntries(mutants.map((mutant) => [mutant.id, verdictOn(mutant)])),
      group: (mutants) => [mutants.map(({ id }) => id)],
    }),
  },
];
