import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { bundle } from "../support/bundle";

const MARKS = {
  DiceGame: /High roller/,
  "GameWheel, Game": /Prize Amount|15e3/,
  WhackAMole: /off-grid/,
  JavaRandom: /bigint for/,
};

it("the root entry is at most 6 KB minified and gzipped", async () => {
  expect(gzipSync(await bundle('export * from "@course/games"')).length).toBeLessThanOrEqual(6000);
});

it.each(Object.keys(MARKS))("importing %s leaves the rest out", async (names) => {
  const code = await bundle(`export { ${names} } from "@course/games"`);
  expect(Object.keys(MARKS).filter((each) => MARKS[each].test(code))).toEqual([names]);
});
