// `npm run mutation` mutates both parts; `npm run mutation -- games` only the one named.
import { parseArgs } from "node:util";
import { Stryker } from "@stryker-mutator/core";

const PARTS = {
  games: {
    mutate: ["src/*.ts", "src/{random,dice,wheel,mole}/*.ts"],
    folders: ["test", "test/random", "test/dice", "test/wheel", "test/mole"],
    target: 98,
  },
  checks: { mutate: ["src/grading/**/*.ts"], folders: ["test/grading"], target: 92 },
};
const { values, positionals } = parseArgs({
  options: { incremental: { type: "boolean", default: false } },
  allowPositionals: true,
});

for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!(part in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  const { mutate, folders, target } = PARTS[part];
  await new Stryker({
    mutate,
    plugins: ["./test/mutation/runner.js"],
    testRunner: "warm",
    warm: { folders },
    warnings: false,
    concurrency: "100%",
    // Only a backstop: the runner counts steps, so that a busy machine catches no mutant.
    timeoutMS: 120_000,
    incremental: true,
    force: !values.incremental,
    incrementalFile: `build/mutation/${part}.json`,
    tempDirName: "build/stryker",
    ignorePatterns: ["dist", "build"],
    reporters: ["progress", "clear-text", "html"],
    clearTextReporter: { reportMutants: false, reportTests: false },
    htmlReporter: { fileName: `build/mutation/${part}.html` },
    thresholds: { high: target, low: target, break: target },
  }).runMutationTest();
}
