// The tests and the instrumented source as one script, which runs without vitest's loader.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { buildSync } from "esbuild";
import * as vitest from "vitest";

const require = createRequire(import.meta.url);

/** Stryker's two helpers are inlined: one asks for a mutant's switch, and one marks a step. */
export function bundle(folders, stepFor) {
  const files = folders.flatMap((folder) =>
    readdirSync(folder)
      // The generated programs take too long to be graded again for every mutant.
      .filter((name) => name.endsWith(".test.ts") && name !== "variations.test.ts")
      .map((name) => `./${folder}/${name}`),
  );
  const contents = ["./test/support/setup.ts", ...files]
    .map((file) => `__describe("${file}", () => require("${file}"));`)
    .join("\n");
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    platform: "node",
    packages: "external",
    write: false,
  });
  return (
    outputFiles[0].text
      .replace(/stryMutAct_\w+\("(\d+)"\)/g, "(__active[$1] === 1)")
      .replace(/stryCov_\w+\(("[\d", ]+)\)/g, (_, ids) => stepFor(ids.replaceAll('"', "")))
      // esbuild renames a class that refers to itself, and some tests read the name.
      .replace(
        /= class _(\w+)[^{]*\{/g,
        '$& static { Object.defineProperty(this, "name", { value: "$1" }); }',
      )
  );
}

/** Evaluates a bundle, with these variables in scope, and returns its tests. */
export function load(script, scope) {
  const [tests, path] = [[], []];
  const withEach = (declare) =>
    Object.assign(declare, {
      each: (rows) => (title, body) => {
        for (const [at, row] of rows.entries()) {
          declare(`${title} (${at})`, () => body(...(rows.every(Array.isArray) ? row : [row])));
        }
      },
    });
  const it = withEach((title, run) => tests.push({ id: [...path, title].join(" > "), run }));
  const describe = withEach((title, body) => {
    path.push(title);
    body();
    path.pop();
  });
  const variables = {
    ...scope,
    __describe: describe,
    require: (name) => (name === "vitest" ? { ...vitest, it, describe } : require(name)),
  };
  new Function(...Object.keys(variables), script)(...Object.values(variables));
  // Shrinking a counterexample takes long, and nobody would read it.
  const fc = require("fast-check");
  fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });
  return tests;
}
