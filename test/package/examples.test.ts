import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { expect, it } from "vitest";
import { CHECK_IDS } from "../../src/grading/checks";
import { run } from "../support/cli";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file));
const read = (file) => readFileSync(file, "utf8");

const examples = ["README.md", ...filesIn("docs", ".md"), ...filesIn("src", ".ts")].flatMap(
  (file) => {
    const text = file.endsWith(".ts") ? read(file).replace(/^ *\* ?/gm, "") : read(file);
    return [...text.matchAll(/^```tsx?\n(.*?)^```/gms)].map(([, code]) => ({ file, code }));
  },
);

it.each(examples)("an example in $file prints what its arrows show", async ({ code }) => {
  const shown = code.match(/(?<=\/\/ → ).*/g);
  const input = transformSync(code, { loader: "tsx", jsx: "automatic" }).code;
  expect(await run(process.execPath, ["--input-type=module"], { input })).toEqual({
    status: 0,
    stdout: `${shown.join("\n")}\n`,
    stderr: "",
  });
});

it("the manual names every check and every error code", () => {
  const manual = filesIn("docs", ".md").map(read).join("\n");
  const codes = read("src/errors.ts").match(/(?<=\| ")[\w-]+/g);
  expect([...CHECK_IDS, ...codes].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
