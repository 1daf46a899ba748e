import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import manifest from "../../package.json";
import { folder, run } from "../support/cli";
import { deadLinks } from "../support/pages";
import { diceScript } from "../support/scripts";
import { model } from "../support/submissions";
import { jdk } from "../support/tools";
import { zip } from "../support/zips";

const USE = `const slice: string = new GameWheel().getSlice(1).toString();
try { checkTranscript("dice", "", { input: "lots" }); } catch (error) { console.log(slice, error instanceof GameError, GameWheel.name); }
const index: number = Game.play(new GameWheel()).spins[0].index;`;

/** On Windows npm and npx are batch files, which only a shell starts. */
const shell = (command, cwd) => run(command, [], { cwd, shell: true });

it("installs from its tarball, and works from ESM, CommonJS, TypeScript and the command line", async () => {
  // Packed from a copy that does not build, which would replace dist under the other tests' feet.
  const { prepack, ...scripts } = manifest.scripts;
  const copy = folder({ "package.json": JSON.stringify({ ...manifest, scripts }) });
  for (const path of ["dist", "docs", "examples", "src", "README.md", "CHANGELOG.md", "LICENSE"]) {
    cpSync(path, join(copy, path), { recursive: true });
  }
  const [{ filename, files, size }] = JSON.parse((await shell("npm pack --json", copy)).stdout);
  const paths = files.map(({ path }) => path);
  const needed =
    /^(README.md|CHANGELOG.md|LICENSE|package.json|docs\/([\w-]+\.md|reference.json)|src\/(games|grading)\/index.ts|examples\/.*\.(java|ts)|dist\/([\w-]+\.([cm]?js|d\.c?ts)|templates\/[\w.]+|probe\/\w+\.java))$/;
  expect(paths.filter((path) => !needed.test(path))).toEqual([]);
  expect(size).toBeLessThanOrEqual(650_000);

  const cwd = folder({ "package.json": "{}" });
  expect(
    await shell(`npm install --offline --no-audit "${join(copy, filename)}"`, cwd),
  ).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining("script"),
  });
  const home = join(cwd, "node_modules/@course/games");
  for (const page of paths.filter((path) => /^(README|CHANGELOG|docs|src)|\.d\.c?ts$/.test(path))) {
    expect(deadLinks(join(home, page)), page).toEqual([]);
  }
  const built = (name) => readFileSync(join(home, "dist", name), "utf8");
  expect(built("cli.js")).toMatch(/\/\*! commander\s.*MIT License/);
  expect(built("node-runner.cjs")).toMatch(/\/\*! sucrase\s.*MIT License/);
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
  expect((await shell("npx --offline course-games wheel", cwd)).stdout).toContain(
    "Total prize money",
  );

  // A class in TypeScript and JavaScript, where there is no Java.
  const programs = {
    "ann_101_9001_DiceGame.ts": model("dice", ".ts")["DiceGame.ts"],
    "bo_102_9002_dice-1.js": diceScript("play(prompt(QUESTION));").replace("< 60", "<= 60"),
  };
  const gradebook = (a, b) =>
    `Student,ID,Dice (5)\nPoints Possible,,8.00\nAnn,101,${a}\nBo,102,${b}\n`;
  writeFileSync(join(cwd, "class.zip"), zip(programs));
  writeFileSync(join(cwd, "export.csv"), gradebook("", ""));
  const installed = (line) =>
    run(process.execPath, [join(home, manifest.bin["course-games"]), ...line.split(" ")], {
      cwd,
      env: { PATH: "" },
    });
  await installed("grade dice --class class.zip --no-sandbox --save results.json");
  expect((await installed("report results.json --gradebook export.csv")).stdout).toBe(
    gradebook("8.00", "7.00"),
  );

  // A starter needs the package's templates and examples, and then checks without the package.
  for (const [language, extension] of [
    ["typescript", ".ts"],
    ...(jdk ? [["java", ".java"]] : []),
  ]) {
    const lab = folder();
    await shell(
      `npx --offline course-games starter wheel --language ${language} --output "${lab}"`,
      cwd,
    );
    for (const name of ["Game", "GameWheel"]) {
      cpSync(join(home, "examples/wheel", name + extension), join(lab, name + extension));
    }
    expect(await run(process.execPath, ["check.mjs"], { cwd: lab })).toMatchObject({ status: 0 });
  }
});
