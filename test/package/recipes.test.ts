import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { compile } from "svelte/compiler";
import { expect, it } from "vitest";
import { describeWithChromium, newPage } from "../support/browser";
import { bundle } from "../support/bundle";
import { folder, run, under } from "../support/cli";
import { model } from "../support/submissions";

const PAGE = readFileSync("docs/recipes.md", "utf8");

it("the recipes type-check", async () => {
  const recipes = [
    ...(PAGE + readFileSync("docs/grading.md", "utf8")).matchAll(/^```tsx?\n(.*?)^```/gms),
  ];
  const cwd = folder({
    "package.json": '{"type": "module"}',
    ...under("wheel-lab/", model("wheel", ".ts")),
    ...under("mole-lab/", model("mole", ".ts")),
    ...Object.fromEntries(recipes.map(([, code], index) => [`${index}.tsx`, code])),
  });
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
  const paths = {
    "@course/games": [resolve("dist/index.d.ts")],
    "@course/games/grading": [resolve("dist/grading.d.ts")],
  };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    target: "es2022",
    module: "preserve",
    jsx: "react-jsx",
    types: ["node"],
    paths,
  };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  expect(await run(process.execPath, ["node_modules/typescript/bin/tsc"], { cwd })).toMatchObject({
    status: 0,
    stdout: "",
  });
});

describeWithChromium("the Svelte recipe", () => {
  it("shows each move", async () => {
    const [, source] = /^```svelte\n(.*?)^```/ms.exec(PAGE);
    const { code } = compile(source, { name: "Board" }).js;
    const app = `${code}\nimport { mount } from "svelte"; mount(Board, { target: document.body });`;
    const page = await newPage();
    await page.evaluate(await bundle(app, { format: "iife" }));
    await page.click("button");
    expect(await page.textContent("button")).toBe("49 attempts left");
  });
});
