import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { expect, it } from "vitest";
import { CHECK_IDS } from "../../src/grading/checks";
import { run } from "../support/cli";
import { linksOf } from "../support/pages";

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

// test/package/first-visit.test.ts runs these.
const isTest = ({ code }) => code.includes('from "vitest"');

it.each(examples.filter((example) => !isTest(example)))(
  "an example in $file prints what its arrows show",
  async ({ code }) => {
    const shown = code.match(/(?<=\/\/ → ).*/g);
    const input = transformSync(code, { loader: "tsx" }).code;
    expect(await run(process.execPath, ["--input-type=module"], { input })).toEqual({
      status: 0,
      stdout: `${shown.join("\n")}\n`,
      stderr: "",
    });
  },
);

it("the manual names every check and every error code", () => {
  const manual = filesIn("docs", ".md").map(read).join("\n");
  const codes = read("src/games/errors.ts").match(/(?<=\| ")[\w-]+/g);
  expect([...CHECK_IDS, ...codes].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

it.each(["README.md", ...filesIn("docs", ".md")])(
  "%s starts each whole command with npx",
  (file) => {
    expect(read(file)).not.toMatch(/(^|\| |`)course-games (\w+ [^`]|dice|wheel|mole)/m);
  },
);

it("nothing links to a model solution, which the site would then publish", () => {
  const files = ["README.md", "CHANGELOG.md", ...filesIn("docs", ".md"), ...filesIn("src", ".ts")];
  expect(files.flatMap(linksOf).filter((link) => /(^|\/)examples\b/.test(link))).toEqual([]);
});

it.each(filesIn("docs", ".md"))("%s has its heading as its title on the site", (file) => {
  expect(read(file)).toMatch(/^---\ntitle: (.+)\n---\n\n# \1\n/);
});
