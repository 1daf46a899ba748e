import { cpSync, readFileSync, rmSync } from "node:fs";
import { defineConfig } from "tsup";

/** Bundled into the bin and its runner, so that importers install no dependency. */
const BUNDLED = [
  "commander",
  "fflate",
  "yauzl",
  "pend",
  "csv-parse",
  "@exodus/bytes",
  "acorn",
  "acorn-walk",
  "sucrase",
  "lines-and-columns",
  "ts-interface-checker",
  "@jridgewell/gen-mapping",
  "@jridgewell/sourcemap-codec",
  "@jridgewell/trace-mapping",
  "@jridgewell/resolve-uri",
];

const notices = BUNDLED.map(
  (name) => `/*! ${name}\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/`,
);

// The builds run side by side, so none can be left to clean up.
rmSync("dist", { recursive: true, force: true });

export default defineConfig([
  {
    entry: { index: "src/index.ts", grading: "src/grading/index.ts" },
    // Without it, each CommonJS entry would get a GameError class of its own.
    splitting: true,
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
    entry: { cli: "src/cli/main.ts" },
    format: "esm",
    target: "node20",
    splitting: false,
    minify: true,
    noExternal: BUNDLED,
    // The bundled packages are CommonJS, and `require` Node's own modules.
    banner: {
      js: 'import * as nodeModule from "node:module";\nconst require = nodeModule.createRequire(import.meta.url);',
    },
    // The runner goes wherever the bin goes, so these stand for both.
    footer: { js: notices.join("\n") },
    async onSuccess() {
      cpSync("src/java/probe", "dist/probe", { recursive: true });
      cpSync("src/classroom/assignment/templates", "dist/templates", { recursive: true });
    },
  },
  {
    entry: { "node-runner": "src/node/runner/main.ts" },
    format: "cjs",
    target: "node20",
    minify: true,
    // Students' programs and their reports can show the names of its functions and classes.
    keepNames: true,
  },
]);
