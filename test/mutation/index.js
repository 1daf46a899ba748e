// `npm run mutation` mutates both parts; `npm run mutation -- games` only the one named.
import { Stryker } from "@stryker-mutator/core";

const PARTS = {
  games: { mutate: ["src/*.ts", "src/{random,dice,wheel,mole}/*.ts"], target: 98 },
  checks: { mutate: ["src/grading/**/*.ts"], target: 92 },
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

for (const part of chosen) {
  if (!(part in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  const { mutate, target } = PARTS[part];
  const configFile = `test/mutation/${part}.config.ts`;
  await new Stryker({
    mutate,
    testRunner: "vitest",
    vitest: { configFile },
    plugins: ["@stryker-mutator/vitest-runner", "./test/mutation/sample.js"],
    checkers: process.env.SAMPLE ? ["sample"] : [],
    concurrency: "100%",
    tempDirName: "build/stryker",
    ignorePatterns: ["dist", "build/docs", "build/mutation"],
    reporters: ["progress", "clear-text", "html", "json"],
    clearTextReporter: { reportMutants: false, reportTests: false },
    htmlReporter: { fileName: `build/mutation/${part}.html` },
    jsonReporter: { fileName: `build/mutation/${part}.json` },
    thresholds: { high: target, low: target, break: target },
  }).runMutationTest();
}
