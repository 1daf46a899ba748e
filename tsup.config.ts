import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

/** Bundled into the bin, so that importers install no dependency. */
const BUNDLED = ["commander"];

const notices = BUNDLED.map(
  (name) => `/*! ${name}\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/`,
);

export default defineConfig([
  {
    entry: { index: "src/index.ts" },
    format: ["esm", "cjs"],
    platform: "neutral",
    target: "es2022",
    dts: true,
  },
  {
    entry: { cli: "src/cli/main.ts" },
    format: "esm",
    target: "node20",
    splitting: false,
    noExternal: BUNDLED,
    // The bundled packages are CommonJS, and `require` Node's own modules.
    banner: {
      js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);',
    },
    footer: { js: notices.join("\n") },
  },
]);
