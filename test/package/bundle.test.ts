import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { bundle } from "../support/bundle";

const MARKS = {
  DiceGame: /High roller/,
  "GameWheel, Game": /Prize Amount|15e3/,
  WhackAMole: /off-grid/,
  JavaRandom: /bigint for/,
};

it.each(Object.keys(MARKS))("%s is under 3.5 KB minified and gzipped", async (names) => {
  const code = await bundle(`export { ${names} } from "@course/games"`);
  expect(gzipSync(code).length).toBeLessThan(3500);
});

it.each(Object.keys(MARKS))("importing %s leaves the rest out", async (names) => {
  const code = await bundle(`export { ${names} } from "@course/games"`);
  expect(Object.keys(MARKS).filter((each) => MARKS[each].test(code))).toEqual([names]);
});
