import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { transformSync } from "esbuild";
import { expect, it } from "vitest";
import { CHECK_IDS } from "../../src/grading/checks";
import { folder, run } from "../support/cli";

const filesIn = (root, ending) =>
  readdirSync(root, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(root, file));
const read = (file) => readFileSync(file, "utf8");

const examples = ["README.md", ...filesIn("docs", ".md"), ...filesIn("src", ".ts")].flatMap(
  (file) => {
    const text = file.endsWith(".ts") ? read(file).replace(/^ *\* ?/gm, "") : read(file);
    return [...text.matchAll(/^```tsx?\n(.*?)^```/gms)].map(([, code]) => ({ file, code }));
  },
);

const isTest = ({ code }) => code.includes('from "vitest"');

it.each(examples.filter(isTest))("the test file in $file passes", async ({ code }) => {
  const root = folder({ "recipe.test.ts": code });
  mkdirSync(join(root, "node_modules/@course"), { recursive: true });
  symlinkSync(resolve("."), join(root, "node_modules/@course/games"));
  symlinkSync(resolve("node_modules/vitest"), join(root, "node_modules/vitest"));
  const vitest = [resolve("node_modules/vitest/vitest.mjs"), "run", "--reporter=json"];
  const { stdout } = await run(process.execPath, vitest, { cwd: root });
  expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: 7, success: true });
});

it.each(examples.filter((example) => !isTest(example)))(
  "an example in $file prints what its arrows show",
  async ({ code }) => {
    const shown = code.match(/(?<=\/\/ → ).*/g);
    const input = transformSync(code, { loader: "tsx", jsx: "automatic" }).code;
    expect(await run(process.execPath, ["--input-type=module"], { input })).toEqual({
      status: 0,
      stdout: `${shown.join("\n")}\n`,
      stderr: "",
    });
  },
);

it("the manual names every check and every error code", () => {
  const manual = filesIn("docs", ".md").map(read).join("\n");
  const codes = read("src/errors.ts").match(/(?<=\| ")[\w-]+/g);
  expect([...CHECK_IDS, ...codes].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

it.each(filesIn("docs", ".md"))("%s has its heading as its title on the site", (file) => {
  expect(read(file)).toMatch(/^---\ntitle: (.+)\n---\n\n# \1\n/);
});
