import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import manifest from "../../package.json";
import { folder, run } from "../support/cli";
import { diceScript } from "../support/scripts";
import { model } from "../support/submissions";
import { jdk } from "../support/tools";
import { zip } from "../support/zips";

const USE = `const slice: string = new GameWheel().getSlice(1).toString();
try { checkTranscript("dice", "", { input: "lots" }); } catch (error) { console.log(slice, error instanceof GameError, GameWheel.name); }
const index: number = Game.play(new GameWheel()).spins[0].index;`;

it("installs from its tarball, and works from ESM, CommonJS, TypeScript and the command line", async () => {
  // Packed from a copy without scripts: `prepare` would rebuild dist under the other tests' feet.
  const copy = folder({ "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  for (const path of ["dist", "docs", "examples", "README.md", "LICENSE"]) {
    cpSync(path, join(copy, path), { recursive: true });
  }
  const [{ filename, files }] = JSON.parse(
    (await run("npm", ["pack", "--json"], { cwd: copy })).stdout,
  );
  const needed =
    /^(README.md|LICENSE|package.json|docs\/[\w-]+\.(md|png)|examples\/.*\.(java|ts)|dist\/([\w-]+\.(c?js|d\.c?ts)|templates\/[\w.]+|probe\/\w+\.java|gradescope\/(setup.sh|run_autograder)))$/;
  expect(files.map(({ path }) => path).filter((path) => !needed.test(path))).toEqual([]);

  const linked = readFileSync("README.md", "utf8").match(/(?<=\]\()(docs|examples)\/[\w./-]+/g);
  expect(linked.filter((link) => !files.some(({ path }) => path.startsWith(link)))).toEqual([]);

  const cwd = folder({ "package.json": "{}" });
  expect(
    await run("npm", ["install", "--offline", "--no-audit", join(copy, filename)], { cwd }),
  ).toMatchObject({ status: 0 });
  expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "@course",
  ]);

  const imports =
    'import { Game, GameError, GameWheel } from "@course/games";\nimport { checkTranscript } from "@course/games/grading";';
  for (const file of ["use.mts", "use.cts"]) writeFileSync(join(cwd, file), `${imports}\n${USE}`);
  const tsc = [
    resolve("node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "node16",
    "use.mts",
    "use.cts",
  ];
  expect(await run(process.execPath, tsc, { cwd })).toMatchObject({ status: 0, stdout: "" });
  for (const file of ["use.mjs", "use.cjs"]) {
    expect((await run(process.execPath, [file], { cwd })).stdout).toBe(
      "Color: red, Prize Amount: $10 true GameWheel\n",
    );
  }
  expect((await run("npx", ["--offline", "course-games", "wheel"], { cwd })).stdout).toContain(
    "Total prize money",
  );

  // A class in TypeScript and JavaScript, where there is no Java.
  const scripts = {
    "ann_101_9001_DiceGame.ts": model("dice", ".ts")["DiceGame.ts"],
    "bo_102_9002_dice-1.js": diceScript("play(prompt(QUESTION));").replace("< 60", "<= 60"),
  };
  const gradebook = (a, b) =>
    `Student,ID,Dice (5)\nPoints Possible,,8.00\nAnn,101,${a}\nBo,102,${b}\n`;
  writeFileSync(join(cwd, "class.zip"), zip(scripts));
  writeFileSync(join(cwd, "export.csv"), gradebook("", ""));
  const installed = (line) =>
    run(process.execPath, ["node_modules/.bin/course-games", ...line.split(" ")], {
      cwd,
      env: { PATH: "" },
    });
  await installed("grade dice --class class.zip --save results.json");
  expect((await installed("report results.json --gradebook export.csv")).stdout).toBe(
    gradebook("8.00", "7.00"),
  );

  const examples = "node_modules/@course/games/examples/wheel";
  for (const language of jdk ? ["java", "typescript"] : ["typescript"]) {
    const args = ["--offline", "course-games", "grade", "wheel", examples, "--language", language];
    expect(await run("npx", args, { cwd })).toMatchObject({ status: 0 });
  }
});
