import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { defineConfig } from "tsup";

/** The folder of a package's file: `node_modules/@a/b` for `node_modules/@a/b/lib/c.js`. */
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const license = readdirSync(folder).find((file) => file.startsWith("LICENSE"));
  return `/*! ${name}\n${readFileSync(`${folder}/${license}`, "utf8")}*/\n`;
}

/** The bin and its runner bundle their packages, so that importers install none. */
const appendLicenses: Plugin = {
  name: "append-licenses",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile, outputFiles = [] }) => {
      for (const file of outputFiles) {
        const [, output] =
          Object.entries(metafile?.outputs ?? {}).find(([path]) => resolve(path) === file.path) ??
          [];
        const inputs = Object.keys(output?.inputs ?? {});
        const folders = new Set(inputs.flatMap((path) => path.match(PACKAGE_FOLDER) ?? []));
        file.contents = Buffer.from(file.text + [...folders].map(noticeOf).join(""));
      }
    });
  },
};

/** Gives `import text from "./file?raw"` the file's text, as vitest does. */
const rawImports: Plugin = {
  name: "raw-imports",
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace("?raw", "")),
      namespace: "raw",
    }));
    build.onLoad({ filter: /./, namespace: "raw" }, ({ path }) => ({
      contents: readFileSync(path),
      loader: "text",
    }));
  },
};

// The builds run side by side, so none can be left to clean up.
rmSync("dist", { recursive: true, force: true });

// Doc comments link to the manual from their own depth in src. The declarations that hold them
// are in dist, and tsup has no hook for the moment when they are written.
process.once("beforeExit", () => {
  const names = existsSync("dist") ? readdirSync("dist") : [];
  for (const path of names
    .filter((name) => /\.d\.c?ts$/.test(name))
    .map((name) => `dist/${name}`)) {
    writeFileSync(path, readFileSync(path, "utf8").replace(/\((?:\.\.\/)+docs\//g, "(../docs/"));
  }
});

export default defineConfig([
  {
    entry: { index: "src/games/index.ts", grading: "src/grading/index.ts" },
    // Without it, each CommonJS entry would get a GameError class of its own.
    splitting: true,
    // Rollup then writes the CommonJS, which keeps `??` and `?.` and is smaller.
    treeshake: true,
    format: ["esm", "cjs"],
    platform: "neutral",
    target: "es2022",
    dts: true,
    plugins: [
      {
        name: "keep-class-names",
        // esbuild renames a class that refers to itself to _Name, which then shows in every log.
        // Its own remedy, keepNames, would keep unused games in an application's bundle.
        renderChunk(code) {
          const renamed = code.match(/(?<=class )_[A-Z]\w+/g) ?? [];
          const restore = (word: string) => (renamed.includes(word) ? word.slice(1) : word);
          return { code: code.replace(/\b_[A-Z]\w+/g, restore) };
        },
      },
    ],
  },
  {
    entry: { cli: "src/cli/main.ts", "self-check": "src/cli/self-check.ts" },
    format: "esm",
    target: "node20",
    splitting: false,
    minify: true,
    esbuildPlugins: [rawImports, appendLicenses],
    // The bundled packages are CommonJS, and `require` Node's own modules.
    banner: {
      js: 'import * as nodeModule from "node:module";\nconst require = nodeModule.createRequire(import.meta.url);',
    },
    async onSuccess() {
      cpSync("src/run/java/probe", "dist/probe", { recursive: true });
      cpSync("src/classroom/assignment/templates", "dist/templates", { recursive: true });
    },
  },
  {
    entry: { "node-runner": "src/run/node/runner/main.ts" },
    format: "cjs",
    target: "node20",
    minify: true,
    esbuildPlugins: [appendLicenses],
    // Students' programs and their reports can show the names of its functions and classes.
    keepNames: true,
  },
]);
